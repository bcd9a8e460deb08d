import { Injectable } from '@nestjs/common';
import { findAffected, planApplication } from '@windlass/bus';
import { jsonEqual } from '@windlass/manifest';
import { redactUrl, sourcesOf, type Application } from '@windlass/model';
import { outcome, type Outcome } from '@windlass/plan';
import { Installation } from '@windlass/settings';
import { refTo } from '../applications/application-finder.ts';
import { Owners } from '../applications/owners.ts';
import { Children } from './children.ts';
import { failed, mayReach, notPlanned, type Inquiry } from './inquiry.ts';

const MOVED = 'it moves to another cluster, and its objects in the present one are not deleted';

/** Asks the app-controller replicas what a merge does to their applications. */
@Injectable()
export class ApplicationPlans {
  constructor(
    private readonly owners: Owners,
    private readonly children: Children,
    private readonly installation: Installation,
  ) {}

  /** One request to each owner. Where that fails, all of its applications may be affected. */
  async affectedAmong(apps: Application[], paths: string[] | undefined, inquiry: Inquiry): Promise<Application[]> {
    const { merge, signal } = inquiry;
    const byOwner = new Map<string | undefined, [Application, ...Application[]]>();
    for (const app of apps) {
      const owner = this.owners.ownerOf(app);
      if (!byOwner.get(owner)?.push(app)) byOwner.set(owner, [app]);
    }
    const found = [...byOwner.values()].map(async (owned) => {
      const request = { merge, paths, apps: owned.map(refTo) };
      const reply = await this.owners.ask(owned[0], findAffected, request, signal).catch(() => request);
      const names = new Set(reply.apps.map((ref) => this.children.nameOf(ref)));
      return owned.filter(({ metadata }) => names.has(this.children.nameOf(metadata)));
    });
    return (await Promise.all(found)).flat();
  }

  async plan(before: Application | undefined, after: Application | undefined, inquiry: Inquiry): Promise<Outcome> {
    const app = after ?? before;
    if (!app) return outcome();
    try {
      const objection = objectionTo(before, after, inquiry);
      if (objection) return notPlanned(objection);
      const isMoved = !!after && this.#serverOf(after) !== this.#presentServerOf(before ?? after);
      const request = {
        merge: inquiry.merge,
        before: before && !isMoved ? refTo(before) : undefined,
        after: after && { metadata: after.metadata, spec: after.spec },
      };
      const { changes, warnings, children } = await this.owners.ask(app, planApplication, request, inquiry.signal);
      const next = children.flatMap((child) => this.children.transitionsOf(child));
      return outcome({
        changes,
        warnings: isMoved && before?.status?.resources ? [MOVED, ...warnings] : warnings,
        next,
      });
    } catch (error) {
      return failed(error, app.spec.project || 'default');
    }
  }

  #serverOf({ spec }: Application): string {
    return this.installation.clusterFor(spec.destination).server;
  }

  /** The merge may be what mends a destination. */
  #presentServerOf(app: Application): string | undefined {
    try {
      return this.#serverOf(app);
    } catch {
      return undefined;
    }
  }
}

/** One source can read files of another, so a change to any calls for the right to read them all. */
function objectionTo(
  before: Application | undefined,
  after: Application | undefined,
  inquiry: Inquiry,
): string | undefined {
  if (!inquiry.reader.mayGetBoth(before, after)) return 'you may not get this application';
  if (!after) return undefined;
  const project = after.spec.project || 'default';
  const sources = sourcesOf(after.spec);
  if (before && (before.spec.project || 'default') === project && jsonEqual(sourcesOf(before.spec), sources))
    return undefined;
  const closed = sources.find(({ repoURL }) => !mayReach(inquiry, repoURL, project));
  return closed && `its sources change, and you may not get the repository ${redactUrl(closed.repoURL)}`;
}
