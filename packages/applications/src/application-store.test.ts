import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, it } from '@jest/globals';
import { RESOURCES } from '@windlass/kube';
import { eventually } from '@windlass/sandbox/testing';
import { startApiServer } from '@windlass/settings/testing';
import { ApplicationStore } from './application-store.ts';

const SYNC = { sync: { revision: 'main' } };
let cluster, namespace, ref, stopping, errors;

beforeAll(async () => void (cluster = await startApiServer()));
afterAll(() => cluster?.stop());
beforeEach(async () => {
  namespace = await cluster.newNamespace();
  [ref, stopping, errors] = [{ namespace, name: 'app' }, new AbortController(), []];
});
afterEach(() => stopping.abort());

const application = (metadata = {}, rest = {}) => ({
  apiVersion: 'argoproj.io/v1alpha1',
  kind: 'Application',
  metadata: { ...ref, ...metadata },
  spec: { project: 'default', destination: {} },
  ...rest,
});
const labelled = (labels) => (app) => ({
  ...app,
  metadata: { ...app.metadata, labels: { ...app.metadata.labels, ...labels } },
});
const elsewhere = (body) => cluster.client.patch(RESOURCES.application, ref, { type: 'merge', body });

function open(client = cluster.client, otherNamespaces = []) {
  return ApplicationStore.open(client, {
    namespace,
    otherNamespaces,
    signal: stopping.signal,
    onError: (error) => errors.push(error),
  });
}

/** A store whose watch delivers nothing until `catchUp`, which resolves once it has. It notes its patches and changes. */
async function lagging() {
  const [client, patches, changes] = [cluster.client.guarded(() => {}), [], []];
  let release;
  const released = new Promise((resolve) => (release = resolve));
  client.stream = async function* (request) {
    await released;
    yield* cluster.client.stream(request);
  };
  client.patch = (...args) => (patches.push(args[2].body), cluster.client.patch(...args));
  client.guarded = () => client;
  const store = await open(client);
  store.onChange((current, previous) => (current ?? previous).metadata.name === ref.name && changes.push(current));
  const catchUp = async () => {
    release();
    const { metadata } = await cluster.client.create(RESOURCES.application, application({ name: 'marker' }));
    await eventually(() => expect(store.get(metadata)).toBeDefined());
  };
  return { store, patches, changes, catchUp };
}

describe('update', () => {
  it('sends only what changed, with the version that it saw, and nothing if nothing did', async () => {
    const { store, patches } = await lagging();
    const { metadata } = await store.create(application({ labels: { kept: 'a', dropped: 'b' } }));
    const updated = await store.update(ref, labelled({ dropped: undefined, added: 'c' }));
    expect(await store.update(ref, labelled({ added: 'c' }))).toBe(updated);
    expect(await store.update(ref, () => undefined)).toBe(store.get(ref));
    expect(patches).toEqual([
      { metadata: { labels: { dropped: null, added: 'c' }, resourceVersion: metadata.resourceVersion } },
    ]);
    expect(updated.metadata).not.toHaveProperty('managedFields');
  });

  it('stores and removes a null among Helm values, and keeps what was written meanwhile', async () => {
    const { store } = await lagging();
    await store.create(application({}, { operation: SYNC }));
    await elsewhere({ metadata: { labels: { theirs: 'a' } } });
    for (const valuesObject of [{ cpu: null }, { cpu: null, memory: 1 }, { memory: 1 }]) {
      const source = { repoURL: 'a', helm: { valuesObject } };
      const spec = { ...application().spec, source, sources: [source] };
      const updated = await store.update(ref, (app) => ({ ...app, spec, operation: undefined }));
      expect([updated.spec, updated.operation, updated.metadata.labels]).toEqual([spec, undefined, { theirs: 'a' }]);
    }
  });

  it("loses nobody's change when several race", async () => {
    const stores = await Promise.all([1, 2, 3].map(() => open()));
    await stores[0].create(application({ labels: { n: '0' } }));
    const increment = (app) => labelled({ n: String(Number(app.metadata.labels.n) + 1) })(app);
    await Promise.all([...stores, ...stores, ...stores].map((store) => store.update(ref, increment)));
    expect((await stores[0].read(ref)).metadata.labels.n).toBe('9');
  });

  it('finds that the application is gone, and does not create it', async () => {
    const { store } = await lagging();
    await store.create(application());
    await cluster.client.delete(RESOURCES.application, ref);
    expect([await store.update(ref, labelled({ a: 'b' })), store.get(ref)]).toEqual([undefined, undefined]);
  });

  it('writes nothing past a guard', async () => {
    const store = await open();
    const before = await store.create(application());
    const guarded = store.guarded(() => JSON.parse('{'));
    await expect(guarded.update(ref, labelled({ a: 'b' }))).rejects.toThrow(/JSON/);
    expect(await store.read(ref)).toBe(before);
  });
});

describe('with a watch that lags', () => {
  it('announces each version once, and never goes back', async () => {
    const { store, changes, catchUp } = await lagging();
    await store.create(application({ labels: { n: '1' } }));
    await elsewhere({ metadata: { labels: { n: 'unseen' } } });
    await store.update(ref, labelled({ n: '2' }));
    await elsewhere({ metadata: { labels: { n: '3' } } });
    await catchUp();
    await store.read(ref);
    expect(changes.map(({ metadata }) => metadata.labels.n)).toEqual(['1', 'unseen', '2', '3']);
  });

  it('does not revive a deleted application, and sees its namesake', async () => {
    const { store, changes, catchUp } = await lagging();
    const first = await store.create(application());
    await elsewhere({ metadata: { labels: { late: 'news' } } });
    await store.delete(ref);
    const second = await cluster.client.create(RESOURCES.application, application());
    await catchUp();
    expect(changes.map((app) => app?.metadata.uid)).toEqual([first.metadata.uid, undefined, second.metadata.uid]);
  });

  it('holds a deleted application until its last finalizer is removed', async () => {
    const { store, changes, catchUp } = await lagging();
    await store.create(application({ finalizers: ['example.com/hold'] }));
    await store.delete(ref);
    expect(store.get(ref).metadata.deletionTimestamp).toBeDefined();
    await expect(store.recordOperation(ref, SYNC)).rejects.toMatchObject({ reason: 'ApplicationBeingDeleted' });
    expect(
      await store.update(ref, (app) => ({ ...app, metadata: { ...app.metadata, finalizers: [] } })),
    ).toBeUndefined();
    await catchUp();
    expect(changes.map(Boolean)).toEqual([true, true, false]);
  });
});

describe('recordOperation', () => {
  it('admits one of several, and clears the last result', async () => {
    const store = await open();
    const operationState = { operation: SYNC, phase: 'Succeeded', startedAt: '2025-01-01T00:00:00Z' };
    await store.create(application({}, { status: { sync: { status: 'Synced' }, operationState } }));
    const results = await Promise.allSettled([1, 2, 3].map(() => store.recordOperation(ref, SYNC)));
    expect(results.flatMap(({ reason }) => reason?.message ?? [])).toEqual(
      Array(2).fill('another operation is already in progress'),
    );
    expect([store.get(ref).operation, store.get(ref).status]).toEqual([SYNC, { sync: { status: 'Synced' } }]);
  });

  it('does not refuse for an operation that only the cache still shows', async () => {
    const { store } = await lagging();
    await store.create(application({}, { operation: { sync: {} } }));
    await elsewhere({ operation: null });
    expect((await store.recordOperation(ref, SYNC)).operation).toEqual(SYNC);
    await expect(store.recordOperation({ namespace, name: 'none' }, SYNC)).rejects.toMatchObject({ code: 'NotFound' });
  });
});

describe('namespaces', () => {
  const namespacesOf = (store) =>
    store
      .list()
      .map(({ metadata }) => metadata.namespace)
      .sort();

  async function appsInThree() {
    const all = [namespace, await cluster.newNamespace(), await cluster.newNamespace()];
    for (const each of all) await cluster.client.create(RESOURCES.application, application({ namespace: each }));
    return all;
  }

  it('needs rights in its own alone, and neither reads nor writes another', async () => {
    const [, other] = await appsInThree();
    const store = await open(await cluster.confinedTo(namespace));
    expect([namespacesOf(store), await store.read({ ...ref, namespace: other }), errors]).toEqual([
      [namespace],
      undefined,
      [],
    ]);
    await expect(store.create(application({ namespace: other }))).rejects.toThrow(/application.namespaces/);
  });

  it('needs rights only in those that it names, and opens although one is forbidden', async () => {
    const [, allowed, forbidden] = await appsInThree();
    const store = await open(await cluster.confinedTo(namespace, allowed), [allowed, forbidden]);
    expect(namespacesOf(store)).toEqual([namespace, allowed].sort());
    expect(errors[0].message).toContain(forbidden);
  });

  it.each([(name) => `*${name}`, (name) => `/^${name}$/`])(
    'admits what a pattern matches, each once: %#',
    async (patternOf) => {
      const [, admitted] = await appsInThree();
      const store = await open(cluster.client, [patternOf(admitted), patternOf(namespace)]);
      expect(namespacesOf(store)).toEqual([namespace, admitted].sort());
    },
  );
});
