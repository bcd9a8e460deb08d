import { matchesNamespacePattern } from '@windlass/go-syntax';
import { hasStatus, type ApiResource, type KubeClient } from '@windlass/kube';
import type { KubeObject } from '@windlass/manifest';

const [FORBIDDEN, NOT_SERVED] = [403, 404];
const PLAIN_NAMESPACE = /^[a-z\d-]+$/;

interface Selection {
  namespace?: string;
  labelSelector?: string;
  fieldSelector?: string;
}

/** Lists objects. What it may not read it notes, so that a check can say what it has missed. */
export class Reader {
  readonly forbidden = new Set<string>();

  constructor(
    private readonly client: KubeClient,
    private readonly signal?: AbortSignal,
  ) {}

  async list<T = KubeObject>(resource: ApiResource, selection: Selection): Promise<T[]> {
    try {
      return await this.client.list<T>(resource, { ...selection, signal: this.signal });
    } catch (error) {
      if (!hasStatus(error, FORBIDDEN, NOT_SERVED)) throw error;
      if (hasStatus(error, FORBIDDEN))
        this.forbidden.add(`${resource.plural} in ${selection.namespace ?? 'all namespaces'}`);
      return [];
    }
  }

  async named<T = KubeObject>(resource: ApiResource, namespace: string, name: string): Promise<T | undefined> {
    const [object] = await this.list<T>(resource, { namespace, fieldSelector: `metadata.name=${name}` });
    return object;
  }

  /** `namespaces` are names, globs or regular expressions. Only the last two need rights on the whole cluster. */
  async across<T extends { metadata: { namespace?: string } }>(
    resource: ApiResource,
    namespaces: readonly string[],
  ): Promise<T[]> {
    const names = new Set(namespaces.filter((pattern) => PLAIN_NAMESPACE.test(pattern)));
    const patterns = namespaces.filter((pattern) => !names.has(pattern));
    const [everywhere, ...byName] = await Promise.all([
      patterns.length > 0 ? this.list<T>(resource, {}) : [],
      ...[...names].map((namespace) => this.list<T>(resource, { namespace })),
    ]);
    const byPattern = everywhere.filter(
      ({ metadata: { namespace = '' } }) =>
        !names.has(namespace) && patterns.some((pattern) => matchesNamespacePattern(pattern, namespace)),
    );
    return [...byName.flat(), ...byPattern];
  }
}
