import { Injectable } from '@nestjs/common';
import { ApplicationStore, type ApplicationRef } from '@windlass/applications';
import type { OutputOf, planApplication } from '@windlass/bus';
import { SetStore } from '@windlass/generators';
import { applyMergePatch, createMergePatch, parseJson, refOf, type KubeObject } from '@windlass/manifest';
import { Application, ApplicationSet } from '@windlass/model';
import type { Transition } from '@windlass/plan';
import { Runtime } from '@windlass/service';
import type { z } from 'zod';
import { ApplicationFinder } from '../applications/application-finder.ts';
import { Refusal } from '../methods/refusal.ts';

type Child = OutputOf<typeof planApplication>['children'][number];

/** From the manifests in a parent to the Applications and ApplicationSets that they would make. */
@Injectable()
export class Children {
  constructor(
    private readonly applications: ApplicationStore,
    private readonly sets: SetStore,
    private readonly finder: ApplicationFinder,
    private readonly runtime: Runtime,
  ) {}

  nameOf({ namespace, name }: ApplicationRef): string {
    return namespace === this.runtime.namespace ? name : `${namespace}/${name}`;
  }

  /** None for one that this installation would not act on. Throws for one that Kubernetes would refuse. */
  transitionsOf(child: Child): Transition[] {
    const [from, to] = [child.before, child.after].map((text) =>
      text ? (parseJson(text) as unknown as KubeObject) : undefined,
    );
    const manifest = to ?? from;
    if (!manifest || !this.#isWatched(refOf(manifest))) return [];
    const ref = refOf(manifest);
    const applied = <Resource>(schema: z.ZodType<Resource>, live: Resource | undefined): Resource | undefined =>
      to && checked(schema, live ? applyMergePatch(live, createMergePatch(from ?? {}, to)) : to, to);
    const common = { name: this.nameOf(ref), note: child.note };
    const [app, set] = [this.applications.get(ref), this.sets.get(ref)];
    const transition: Transition =
      manifest.kind === 'Application'
        ? { kind: 'Application', ...common, before: app, after: applied(Application, app) }
        : { kind: 'ApplicationSet', ...common, before: set, after: applied(ApplicationSet, set) };
    return (transition.before ?? transition.after) ? [transition] : [];
  }

  #isWatched({ name, namespace }: ApplicationRef): boolean {
    try {
      return !!this.finder.refOf(name, namespace);
    } catch {
      return false;
    }
  }
}

function checked<Resource>(schema: z.ZodType<Resource>, value: unknown, { kind, metadata }: KubeObject): Resource {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const problems = result.error.issues.slice(0, 3).map(({ path, message }) => `${path.join('.')}: ${message}`);
  throw new Refusal('InvalidArgument', `the ${kind} ${metadata.name} is invalid: ${problems.join('; ')}`);
}
