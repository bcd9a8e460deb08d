import { migrateFieldManager, planApply, replacementOf, respectIgnoredFields, type Jq } from '@windlass/diff';
import { hasStatus, Listeners } from '@windlass/kube';
import { fieldAt, jsonEqual, refOf, type KubeObject } from '@windlass/manifest';
import { ANNOTATIONS, type SyncOperation } from '@windlass/model';
import { applyMethodOf, isCrd, isNamespace, optionOf, type ApplyMethod } from '@windlass/sync';
import { compareRulesFor } from '../compare/compare-rules.ts';
import type { ClusterWriter } from './cluster-writer.ts';

export interface Applied {
  /** As kubectl reports it: `deployment.apps/web configured`. */
  readonly message: string;
  /** Absent if there was nothing to send. */
  readonly reply?: KubeObject;
}

type Verb = 'created' | 'configured' | 'unchanged' | 'replaced' | 'serverside-applied';

/** Tells of each object that is being applied, and of the kubectl command that would do the same. */
export const applies = new Listeners<[command: string, applying: Promise<unknown>]>((error) =>
  process.emitWarning(String(error)),
);

/** Brings one object to its desired state, in the way that the options of a sync ask for. */
export class Applier {
  constructor(
    private readonly writer: ClusterWriter,
    private readonly sync: SyncOperation,
    private readonly jq: Jq,
  ) {}

  async apply(written: KubeObject, live: KubeObject | undefined): Promise<Applied> {
    const { app, settings } = this.writer.scope;
    const replaceKind = settings.customizationFor(refOf(written)).replace;
    const specOptions = app.spec.syncPolicy?.syncOptions ?? [];
    const method = applyMethodOf({ desired: written, live, replaceKind, specOptions, sync: this.sync });
    const desired = live ? await this.#withIgnoredFields(written, live) : written;
    const command = method.by !== 'replace' ? 'apply' : live ? 'replace' : 'create';
    const applying = live ? this.#update(desired, live, method) : this.#create(desired, method);
    applies.tell(command, applying);
    const [verb, reply] = await applying;
    return { message: describe(desired, verb), reply };
  }

  async #create(desired: KubeObject, { by }: ApplyMethod): Promise<[Verb, KubeObject?]> {
    if (by === 'server-side-apply')
      return ['serverside-applied', await this.writer.send(desired, { kind: 'server-side', body: desired })];
    const plan = planApply({ desired });
    return ['created', plan.kind === 'unchanged' ? undefined : await this.writer.send(desired, plan)];
  }

  async #update(desired: KubeObject, live: KubeObject, method: ApplyMethod): Promise<[Verb, KubeObject?]> {
    // Deleting either of these would take everything in it along.
    const mayRecreate = !isCrd(refOf(desired)) && !isNamespace(refOf(desired));
    const isForced = method.force && mayRecreate;
    if (
      (isForced && method.by === 'replace') ||
      (method.by !== 'server-side-apply' && bindsAnotherRole(desired, live))
    ) {
      return this.#recreate(desired, live, method);
    }
    try {
      return await this.#updateInPlace(desired, live, method);
    } catch (error) {
      if (isForced && hasStatus(error, 422)) return this.#recreate(desired, live, method);
      throw error;
    }
  }

  async #updateInPlace(desired: KubeObject, live: KubeObject, { by }: ApplyMethod): Promise<[Verb, KubeObject?]> {
    const { writer } = this;
    if (by === 'replace')
      return ['replaced', await writer.send(desired, { kind: 'replace', body: replacementOf(desired, live) })];
    if (by === 'server-side-apply') {
      await this.#takeOverFields(live);
      return ['serverside-applied', await writer.send(desired, { kind: 'server-side', body: desired })];
    }
    const plan = planApply({ desired, live, schema: await writer.view.schemas.of(desired) });
    return plan.kind === 'unchanged' ? ['unchanged'] : ['configured', await writer.send(desired, plan)];
  }

  async #recreate(desired: KubeObject, live: KubeObject, method: ApplyMethod): Promise<[Verb, KubeObject?]> {
    await this.#assertCreatable(desired);
    await this.writer.delete(live, 'Background');
    const [, reply] = await this.#create(desired, method.by === 'replace' ? method : { ...method, by: 'apply' });
    return ['replaced', reply];
  }

  /** An object is deleted only for a successor that the server will accept. It validates before it looks at the name. */
  async #assertCreatable(desired: KubeObject): Promise<void> {
    try {
      await this.writer.client.create(this.writer.resourceOf(desired), replacementOf(desired), { dryRun: true });
    } catch (error) {
      const isInItsOwnWay =
        hasStatus(error, 409) || (hasStatus(error, 403, 422) && /already allocated|exceeded quota/.test(error.message));
      if (!isInItsOwnWay) throw error;
    }
  }

  async #takeOverFields(live: KubeObject): Promise<void> {
    if (optionOf(this.sync.syncOptions, 'ClientSideApplyMigration') === 'false') return;
    const { annotations } = this.writer.scope.app.metadata;
    const patch = migrateFieldManager(
      live,
      annotations?.[ANNOTATIONS.clientSideApplyMigrationManager] || 'kubectl-client-side-apply',
    );
    if (patch) await this.writer.edit(live, patch);
  }

  async #withIgnoredFields(desired: KubeObject, live: KubeObject): Promise<KubeObject> {
    if (optionOf(this.sync.syncOptions, 'RespectIgnoreDifferences') !== 'true') return desired;
    const { scope, view } = this.writer;
    const rules = compareRulesFor(refOf(desired), scope);
    return respectIgnoredFields({ desired, live, rules, schema: await view.schemas.of(desired) }, this.jq);
  }
}

export function describe(object: KubeObject, verb: string): string {
  const { group, kind, name } = refOf(object);
  return `${kind.toLowerCase()}${group && `.${group}`}/${name} ${verb}`;
}

/** A binding's `roleRef` can't be changed, only made anew. */
function bindsAnotherRole(desired: KubeObject, live: KubeObject): boolean {
  const roleOf = ({ roleRef }: KubeObject): unknown[] => [fieldAt(roleRef, 'kind'), fieldAt(roleRef, 'name')];
  return (
    desired.apiVersion === 'rbac.authorization.k8s.io/v1' &&
    desired.kind.endsWith('Binding') &&
    !jsonEqual(roleOf(desired), roleOf(live))
  );
}
