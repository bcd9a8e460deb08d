import { hasStatus, type ApiResource, type KubeClient } from '@windlass/kube';
import { describeRef, groupKindOf, refOf, type KubeObject } from '@windlass/manifest';
import { Failure, FINALIZERS } from '@windlass/model';
import { isNamespace, type Propagation } from '@windlass/sync';
import type { Scope } from '../admission/admission.ts';
import type { ClusterView } from '../clusters/cluster-view.ts';
import { clientFor } from '../compare/identity.ts';
import { sendApply, type ApplyRequest } from './apply-request.ts';

/** The cluster had moved on from what a write was planned for. The view has caught up, so planning again will do. */
export class Outdated extends Failure {
  readonly reason = 'Outdated';
  readonly code = 'Unavailable';
}

export class KindNotServed extends Failure {
  readonly reason = 'KindNotServed';
  readonly code = 'FailedPrecondition';

  constructor({ apiVersion, kind }: KubeObject) {
    super(`the cluster does not serve the kind ${kind} in ${apiVersion}: make sure that its CRD is installed`);
  }
}

/** One application's writes to its cluster. Every reply goes into the live view before the caller hears of it. */
export class ClusterWriter {
  constructor(
    readonly scope: Scope,
    readonly view: ClusterView,
  ) {}

  get client(): KubeClient {
    return clientFor(this.scope, this.view);
  }

  resourceOf(object: KubeObject): ApiResource {
    const resource = this.view.apis(this.scope.key).resourceFor(object);
    if (!resource) throw new KindNotServed(object);
    return resource;
  }

  async send(desired: KubeObject, request: Exclude<ApplyRequest, { kind: 'unchanged' }>): Promise<KubeObject> {
    try {
      return this.#absorb(await sendApply(this.client, this.resourceOf(desired), refOf(desired), request));
    } catch (error) {
      const raced = request.kind === 'create' ? [409] : request.kind === 'server-side' ? [] : [404, 409];
      throw hasStatus(error, ...raced) ? await this.#catchUp(desired) : error;
    }
  }

  /** Changes the live object outside of any apply. The patch must hold its own precondition. */
  async edit(live: KubeObject, patch: unknown[], client = this.client): Promise<KubeObject> {
    try {
      return this.#absorb(await client.patch(this.resourceOf(live), refOf(live), { type: 'json', body: patch }));
    } catch (error) {
      throw hasStatus(error, 404, 409) ? await this.#catchUp(live) : error;
    }
  }

  /**
   * Deletes this very object and no successor of the same name. With `asSeen`, only if it has not changed either:
   * another application may have taken it over a moment ago.
   */
  async delete(live: KubeObject, propagation: Propagation, { asSeen = false } = {}): Promise<void> {
    const { uid, resourceVersion, deletionTimestamp } = live.metadata;
    if (deletionTimestamp) return;
    try {
      const options = { uid, propagation, resourceVersion: asSeen ? resourceVersion : undefined };
      const remaining = await this.client.delete(this.resourceOf(live), refOf(live), options);
      if (remaining?.metadata.deletionTimestamp) this.#absorb(remaining);
      else this.view.remove(live, this.scope.key);
    } catch (error) {
      throw hasStatus(error, 409) ? await this.#catchUp(live) : error;
    }
  }

  /** Takes our finalizer off a hook. That is bookkeeping of our own, so it needs none of the project's rights. */
  async release(hook: KubeObject): Promise<KubeObject> {
    const { finalizers = [], resourceVersion } = hook.metadata;
    const patch = [
      { op: 'replace', path: '/metadata/resourceVersion', value: resourceVersion },
      { op: 'add', path: '/metadata/finalizers', value: finalizers.filter((name) => name !== FINALIZERS.hook) },
    ];
    return this.edit(hook, patch, this.view.clientOf(this.scope.key));
  }

  #absorb(reply: KubeObject): KubeObject {
    const { deletionTimestamp, deletionGracePeriodSeconds, finalizers } = reply.metadata;
    const isGone =
      deletionTimestamp && !finalizers?.length && !deletionGracePeriodSeconds && !isNamespace(refOf(reply));
    if (isGone) this.view.remove(reply, this.scope.key);
    else this.view.put(reply, this.scope.key);
    return reply;
  }

  async #catchUp(object: KubeObject): Promise<Outdated> {
    const ref = refOf(object);
    const seen = await this.view.read(ref);
    const resource = this.view.apis(this.scope.key).preferred(groupKindOf(object)) ?? this.resourceOf(object);
    const current = await this.view.clientOf(this.scope.key).get(resource, ref);
    if (current) this.view.put(current, this.scope.key);
    else if (seen) this.view.remove(seen, this.scope.key);
    return new Outdated(`${describeRef(ref)} keeps changing while it is being written`);
  }
}
