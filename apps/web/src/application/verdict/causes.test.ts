import { describe, expect, it } from '@jest/globals';
import { resourcesOf } from '../resources/resource.ts';
import { application, listed, node } from '../testing/applications.ts';
import { explain } from './causes.ts';

const [OLD, NEW] = ['a', 'b'].map((digit) => digit.repeat(40));
const [EARLIER, LATER] = ['2030-01-01T00:00:00Z', '2030-01-01T00:05:00Z'];
const { source } = application().spec;
const automated = { syncPolicy: { automated: {} } };
const state = (phase, fields = {}) => ({ phase, startedAt: EARLIER, operation: { sync: {} }, ...fields });
const outOfSync = (revision, resources = [listed('ConfigMap', 'flags', { status: 'OutOfSync' })]) => ({
  sync: { status: 'OutOfSync', revision },
  history: [{ id: 0, revision: OLD, source }],
  resources,
});
const leftover = listed('Secret', 'old', { status: 'OutOfSync', requiresPruning: true });
const held = {
  resources: [{ ...leftover, requiresDeletionConfirmation: true }],
  operationState: state('Running', { message: 'waiting for confirmation to prune Secret shop/old' }),
};
const hook = (hookPhase) => ({
  resources: [listed('Job', 'check', { hookType: 'PostSync', syncPhase: 'PostSync', hookPhase })],
});
const denied = { canSync: true, activeWindows: [{ kind: 'deny' }] };
const MANUAL = 'ConfigMap flags differs from the source, and automated sync is off.';

function verdictOn({ windows, nodes, ...parts }) {
  const app = application(parts);
  return explain({ app, windows, resources: resourcesOf(app, { nodes }) });
}

describe('the sentence at the top', () => {
  it.each([
    [
      'Everything is healthy and matches aaaaaaa.',
      { status: { sync: { status: 'Synced', revision: OLD }, resources: [listed('Service', 'web')] } },
    ],
    ['The source holds no manifests, so there is nothing to deploy.', {}],
    ['Waiting for a comparison with the cluster.', { status: { sync: undefined, health: undefined } }],
    [
      'This application has never been synced, and automated sync is off.',
      { status: { ...outOfSync(NEW), history: [], health: { status: 'Missing' } } },
    ],
    [MANUAL, { status: outOfSync(NEW) }],
    [MANUAL, { spec: { source: { ...source, path: 'next' } }, status: outOfSync(OLD) }],
    [MANUAL, { status: outOfSync(NEW), windows: denied }],
    [
      'ConfigMap flags has changed in the cluster since the last sync, and self-heal is off.',
      { spec: automated, status: outOfSync(OLD) },
    ],
    [
      'Secret old is no longer in the source, and can be pruned.',
      { spec: automated, status: outOfSync(NEW, [leftover]) },
    ],
    [
      'Changes wait, because a sync window forbids automated syncs now.',
      { spec: automated, status: outOfSync(NEW), windows: denied },
    ],
    ['A sync was requested, and waits for the controller.', { operation: { sync: {} } }],
    [
      'The sync waits for Job check, a PostSync hook, to finish.',
      { status: { operationState: state('Running', { syncResult: hook('Running') }) } },
    ],
    [
      'The sync failed, and will be tried again.',
      { status: { operationState: state('Running', { finishedAt: LATER }) } },
    ],
    [
      'The last sync failed at Job check, and automated sync waits for a new commit.',
      { spec: automated, status: { operationState: state('Failed', { syncResult: hook('Failed') }) } },
    ],
    [
      'The last sync was terminated.',
      { status: { ...outOfSync(NEW), operationState: state('Failed', { message: 'Operation terminated' }) } },
    ],
    ['The sync waits for somebody to confirm that 1 resource may be deleted.', { status: held }],
    [
      'A sync is running.',
      { metadata: { annotations: { 'argocd.argoproj.io/deletion-approved': LATER } }, status: held },
    ],
    ['The application is being deleted.', { metadata: { deletionTimestamp: LATER } }],
    [
      'The manifests or the cluster could not be read, so nothing is applied or pruned.',
      { status: { conditions: [{ type: 'ComparisonError', message: 'no such path' }] } },
    ],
  ])('%s (%#)', (sentence, parts) => {
    expect(verdictOn(parts).sentence).toBe(sentence);
  });

  it('leads to the failing pod of a rollout that is still progressing', () => {
    const web = node('Deployment', 'web', { health: 'Progressing' });
    const set = node('ReplicaSet', 'web-1', { parents: [web] });
    const info = [{ name: 'Status Reason', value: 'ImagePullBackOff' }];
    const nodes = [
      web,
      set,
      node('Pod', 'another', { health: 'Degraded' }),
      node('Pod', 'web-1-x', { parents: [set], health: 'Degraded', message: 'no such image', info }),
    ];
    const status = { ...outOfSync(NEW, [listed('Deployment', 'web')]), health: { status: 'Progressing' } };
    expect(verdictOn({ status, nodes })).toEqual({
      tone: 'danger',
      sentence: 'Deployment web is not ready yet: its pod web-1-x reports ImagePullBackOff.',
      detail: 'no such image',
      next: { label: 'Open the Pod', params: { node: '/Pod/shop/web-1-x/0' } },
    });
  });
});
