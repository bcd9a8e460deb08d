import { expect, it } from '@jest/globals';
import { isRival } from './rivals.ts';

function pod(name, { labels = {}, container = {}, ready = 'True' } = {}) {
  return {
    metadata: { name: 'pod', labels: { 'app.kubernetes.io/name': name, ...labels } },
    spec: { containers: [container] },
    status: { conditions: [{ type: 'Ready', status: ready }] },
  };
}

const STOCK = 'argocd-application-controller';

it.each([
  ['of the install manifests', pod(STOCK), true],
  [
    'of a renamed Helm release',
    pod('cd-application-controller', { labels: { 'app.kubernetes.io/part-of': 'argocd' } }),
    true,
  ],
  ['of the operator', pod('openshift-gitops-application-controller', { container: { command: [STOCK] } }), true],
  ['that is not ready', pod(STOCK, { ready: 'False' }), false],
  ['that has no status yet', { ...pod(STOCK), status: undefined }, false],
  ["of Argo CD's server", pod('argocd-server', { labels: { 'app.kubernetes.io/part-of': 'argocd' } }), false],
  ['of another product', pod('kubevela-application-controller'), false],
  ['of our chart', pod('windlass', { labels: { 'app.kubernetes.io/component': 'app-controller' } }), false],
  ["of ours, with Argo CD's labels", pod(STOCK, { container: { env: [{ name: 'WINDLASS_NATS_URL' }] } }), false],
])('judges a pod %s', (_title, candidate, expected) => {
  expect(isRival(candidate)).toBe(expected);
});
