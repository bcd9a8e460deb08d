import { Injectable } from '@nestjs/common';
import { isOwnedBy } from '@windlass/application-sets';
import { ApplicationStore } from '@windlass/applications';
import { SetStore, writeRules, type WriteRules } from '@windlass/generators';
import { fieldAt, jsonEqual } from '@windlass/manifest';
import { Failure, type Application, type ApplicationSet } from '@windlass/model';
import { asObject, describeChange, generatorsOf, isSameRepository, objectionToRunning } from '@windlass/plan';
import { outcome, setEffects, type Outcome, type SetEffect, type Transition } from '@windlass/plan';
import { ScriptRunner } from '@windlass/scripts';
import { Runtime } from '@windlass/service';
import { Installation } from '@windlass/settings';
import { isTemplated, projectsWrittenIn } from '../application-sets/permissions.ts';
import { Children } from './children.ts';
import { failed, notPlanned, type Inquiry } from './inquiry.ts';
import { SetGenerations, type Generation } from './set-generations.ts';

type Side = ApplicationSet | undefined;

/** What a merge has ApplicationSets do to their Applications. */
@Injectable()
export class SetPlans {
  readonly #rules: WriteRules;

  constructor(
    private readonly sets: SetStore,
    private readonly applications: ApplicationStore,
    private readonly generations: SetGenerations,
    private readonly children: Children,
    private readonly installation: Installation,
    private readonly jq: ScriptRunner,
    runtime: Runtime,
  ) {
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
      (!projectsWrittenIn(set).some(isTemplated) && readable.some((app) => isOwnedBy(app, set)));
    return this.sets
      .list()
      .filter((set) => !set.metadata.deletionTimestamp && generatorsOf(set, 'git').some(reads) && isOpen(set));
  }

  async plan(before: Side, after: Side, inquiry: Inquiry): Promise<Outcome> {
    const set = after ?? before;
    if (!set) return outcome();
    const objection = after && objectionTo(before, after, inquiry);
    if (objection) return notPlanned(objection);
    try {
      const { earlier, wanted = [] } = after ? await this.generations.of(before, after, inquiry) : {};
      if (wanted instanceof Failure)
        return isSameFault(earlier, wanted) ? notPlanned(`it fails already: ${wanted.message}`) : failed(wanted);
      const effects = await setEffects({
        ...{ ...this.#rules, jq: this.jq, set, isDeleted: !after, wanted },
        earlier: earlier instanceof Failure ? undefined : earlier,
        existing: this.applications.list().filter(({ metadata }) => metadata.namespace === set.metadata.namespace),
      });
      return this.#outcomeOf(effects.filter(({ before, after }) => inquiry.reader.mayGetBoth(before, after)));
    } catch (error) {
      return failed(error);
    }
  }

  #outcomeOf(effects: readonly SetEffect[]): Outcome {
    const made = effects.filter(({ warning, error }) => !warning && !error);
    const { tracking } = this.installation.settings;
    const marks = { instanceName: '', namespace: '', tracking, maskedAnnotations: [] };
    return outcome({
      changes: made.flatMap(({ before, after, note }) => {
        const change = describeChange(before && asObject(before), after && asObject(after), marks);
        return change ? { ...change, note } : [];
      }),
      warnings: effects.flatMap(({ warning }) => warning ?? []),
      errors: effects.flatMap(({ error }) => error ?? []),
      next: made.flatMap(({ before, after, note }): Transition[] => {
        const app = after ?? before;
        return app ? [{ kind: 'Application', name: this.children.nameOf(app.metadata), before, after, note }] : [];
      }),
    });
  }
}

function objectionTo(before: Side, after: ApplicationSet, { reader }: Inquiry): string | undefined {
  const isHidden = [before, after].some((set) => set && !reader.mayGetSet(set));
  if (isHidden && !jsonEqual(before?.spec, after.spec)) return 'you may not get this ApplicationSet';
  return objectionToRunning(before, after, { mayReadClusters: reader.mayGetClusters() });
}

/** An outage says nothing of either side. */
function isSameFault(earlier: Generation | undefined, later: Failure): boolean {
  const isOutage = later.cause instanceof Failure && ['Unavailable', 'DeadlineExceeded'].includes(later.cause.code);
  return !isOutage && earlier instanceof Failure && earlier.message === later.message;
}
