import { Injectable } from '@nestjs/common';
import { isOwnedBy } from '@windlass/application-sets';
import { ApplicationStore } from '@windlass/applications';
import { Bus } from '@windlass/bus';
import { generateApplications, generatorSettings, SetStore, writeRules } from '@windlass/generators';
import type { Surroundings, WriteRules } from '@windlass/generators';
import { KubeClient } from '@windlass/kube';
import { fieldAt, jsonEqual } from '@windlass/manifest';
import { Failure, redactUrl, type Application, type ApplicationSet } from '@windlass/model';
import { asObject, describeChange, follows, generatorsOf, isSameRepository } from '@windlass/plan';
import { objectionToRunning, outcome, setEffects, type Outcome, type SetEffect } from '@windlass/plan';
import { ScriptRunner } from '@windlass/scripts';
import { Runtime } from '@windlass/service';
import { Installation } from '@windlass/settings';
import { isTemplated, projectsWrittenIn } from '../application-sets/permissions.ts';
import { Refusal } from '../methods/refusal.ts';
import { Children } from './children.ts';
import { failed, mayReach, notPlanned, type Inquiry } from './inquiry.ts';

/** Runs a set's generators on both sides of a merge, as its controller would. */
@Injectable()
export class SetPlans {
  readonly #surroundings: Surroundings;
  readonly #rules: WriteRules;

  constructor(
    private readonly sets: SetStore,
    private readonly applications: ApplicationStore,
    private readonly children: Children,
    private readonly installation: Installation,
    private readonly jq: ScriptRunner,
    kube: KubeClient,
    bus: Bus,
    runtime: Runtime,
  ) {
    this.#surroundings = { kube, bus, installation, settings: generatorSettings(runtime) };
    this.#rules = writeRules(runtime);
  }

  /**
   * The sets whose Git generators may read the repository. One that the caller may not get still counts for the sake of
   * its applications, unless the branch could choose their project, and so have its template shown.
   */
  async concerned(readable: readonly Application[], { merge, reader }: Inquiry): Promise<ApplicationSet[]> {
    await this.sets.ready;
    const reads = (generator: unknown): boolean => {
      const repoURL = String(fieldAt(generator, 'repoURL'));
      return isTemplated(repoURL) || isSameRepository({ repoURL }, merge.repoURL);
    };
    const isOpen = (set: ApplicationSet): boolean =>
      reader.mayGetSet(set) ||
      (!set.spec.templatePatch &&
        !projectsWrittenIn(set).some(isTemplated) &&
        readable.some((app) => isOwnedBy(app, set)));
    return this.sets
      .list()
      .filter((set) => !set.metadata.deletionTimestamp && generatorsOf(set, 'git').some(reads) && isOpen(set));
  }

  async plan(
    before: ApplicationSet | undefined,
    after: ApplicationSet | undefined,
    inquiry: Inquiry,
  ): Promise<Outcome> {
    const set = after ?? before;
    if (!set) return outcome();
    const isWritten = !!after && !jsonEqual(before?.spec, after.spec);
    const objection = isWritten && objectionTo(before, after, inquiry);
    if (objection) return notPlanned(objection);
    try {
      const [earlier, wanted = []] = await Promise.all([
        before && after && this.#generate(before, 'base', inquiry, false),
        after && this.#generate(after, 'merged', inquiry, isWritten),
      ]);
      if (wanted instanceof Failure)
        return isWritten || !isSameFault(earlier, wanted)
          ? failed(wanted)
          : notPlanned(`it fails already: ${wanted.message}`);
      const existing = this.applications.list().filter(({ metadata }) => metadata.namespace === set.metadata.namespace);
      const facts = {
        set,
        isDeleted: !after,
        earlier: earlier instanceof Failure ? undefined : earlier,
        wanted,
        existing,
      };
      return this.#outcomeOf(await setEffects({ ...facts, ...this.#rules, jq: this.jq }), inquiry);
    } catch (error) {
      return failed(error);
    }
  }

  #generate(
    set: ApplicationSet,
    at: 'base' | 'merged',
    inquiry: Inquiry,
    isWritten: boolean,
  ): Promise<Application[] | Failure> {
    const { merge, signal } = inquiry;
    const resolve = (
      { repoURL, revision }: { repoURL: string; revision: string },
      project: string,
    ): string | undefined => {
      if (isWritten && !mayReach(inquiry, repoURL, project))
        throw new Refusal('PermissionDenied', `you may not get the repository ${redactUrl(repoURL)}`);
      return follows({ repoURL, targetRevision: revision }, merge) ? merge[at] : undefined;
    };
    return generateApplications(set, this.#surroundings, { signal, resolve }).catch((error: unknown) => {
      if (error instanceof Failure) return error;
      throw error;
    });
  }

  #outcomeOf(all: readonly SetEffect[], { reader }: Inquiry): Outcome {
    const effects = all.filter(({ before, after }) => [before, after].every((app) => !app || reader.mayGet(app)));
    const made = effects.filter(({ warning, error }) => !warning && !error);
    const marks = {
      instanceName: '',
      namespace: '',
      tracking: this.installation.settings.tracking,
      maskedAnnotations: [],
    };
    return outcome({
      changes: made.flatMap(({ before, after, note }) => {
        const change = describeChange(before && asObject(before), after && asObject(after), marks);
        return change ? { ...change, note } : [];
      }),
      warnings: effects.flatMap(({ warning }) => warning ?? []),
      errors: effects.flatMap(({ error }) => error ?? []),
      next: made.flatMap(({ before, after, note }) => {
        const app = after ?? before;
        return app
          ? { kind: 'Application' as const, name: this.children.nameOf(app.metadata), before, after, note }
          : [];
      }),
    });
  }
}

function objectionTo(
  before: ApplicationSet | undefined,
  after: ApplicationSet,
  { reader }: Inquiry,
): string | undefined {
  if (![before, after].every((set) => !set || reader.mayGetSet(set))) return 'you may not get this ApplicationSet';
  return objectionToRunning(before, after, { mayReadClusters: reader.mayGetClusters() });
}

/** An outage says nothing of either side. */
function isSameFault(earlier: unknown, later: Failure): boolean {
  const isOutage = later.cause instanceof Failure && ['Unavailable', 'DeadlineExceeded'].includes(later.cause.code);
  return !isOutage && earlier instanceof Failure && earlier.message === later.message;
}
