import { readAuditLog, startControlPlane, Supervisor } from '@windlass/sandbox';
import { Cluster } from '../../support/index.ts';
import { Link } from './link.ts';
import { Server } from './victims.ts';

const ACCOUNT = { namespace: 'default', name: 'windlass' };
const USERNAME = `system:serviceaccount:${ACCOUNT.namespace}:${ACCOUNT.name}`;

/** A way to launch a control plane whose API server comes back when it is killed. `find` gives that process. */
export function supervision(teardown) {
  const quiet = () => undefined;
  const supervisor = teardown.add(
    new Supervisor({ signal: new AbortController().signal, onDeath: quiet, onRestart: quiet }),
  );
  const launched = new Map();
  return {
    launch: async (daemon) => launched.set(daemon.name, await supervisor.launch(daemon)).get(daemon.name),
    find: () => launched.get('kube-apiserver'),
  };
}

/** A managed cluster. Windlass reaches it over a link and under an account of its own, so its audit log tells who did what. */
export async function startTarget(dir, teardown) {
  const { launch, find } = supervision(teardown);
  const { kubeconfig, server, caData } = await startControlPlane({ dir, workloads: false, audit: true, launch });
  const cluster = new Cluster(kubeconfig);
  teardown.add({ stop: () => cluster.close() });
  const link = teardown.add(await Link.to(server));
  const config = { bearerToken: await administratorToken(cluster), tlsClientConfig: { caData } };
  return {
    cluster,
    victim: new Server('target', find, () => [link]),
    secret: {
      apiVersion: 'v1',
      kind: 'Secret',
      metadata: { name: 'target', labels: { 'argocd.argoproj.io/secret-type': 'cluster' } },
      stringData: { name: 'target', server: link.url, config: JSON.stringify(config) },
    },
    /** What Windlass has changed there, oldest first. */
    writes: async () => (await writesIn(dir)).filter(({ user }) => user.username === USERNAME),
  };
}

/** The requests that changed something in the control plane in `dir`. */
export async function writesIn(dir) {
  return (await readAuditLog(dir)).filter(
    ({ verb, requestURI, responseStatus }) =>
      /create|update|patch|delete/.test(verb) && responseStatus?.code < 300 && !requestURI.includes('dryRun'),
  );
}

async function administratorToken(cluster) {
  await cluster.create({ apiVersion: 'v1', kind: 'ServiceAccount', metadata: ACCOUNT });
  await cluster.create({
    apiVersion: 'rbac.authorization.k8s.io/v1',
    kind: 'ClusterRoleBinding',
    metadata: { name: ACCOUNT.name },
    roleRef: { kind: 'ClusterRole', name: 'cluster-admin' },
    subjects: [{ kind: 'ServiceAccount', ...ACCOUNT }],
  });
  const path = `/api/v1/namespaces/${ACCOUNT.namespace}/serviceaccounts/${ACCOUNT.name}/token`;
  const body = { spec: { expirationSeconds: 7 * 24 * 3600 } };
  return (await cluster.client.request({ method: 'POST', path, body })).status.token;
}
