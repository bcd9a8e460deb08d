import { describe, expect, it } from '@jest/globals';
import { automatedOperation, decideAutoSync } from '../index.ts';
import { application, running, STARTED } from '../testing/objects.ts';

const NOW = Date.parse(STARTED);
const ref = { group: '', kind: 'ConfigMap', namespace: 'shop', name: 'flags' };
const extraneous = [{ ref, extraneous: true }];
const app = (automated, rest = {}) => application({ syncPolicy: { automated } }, rest);
const healedBefore = (count) =>
  app(
    { selfHeal: true },
    { status: { operationState: running({ autoHealAttemptsCount: count }, { finishedAt: STARTED }) } },
  );

const drifted = {
  app: app({}),
  syncStatus: 'OutOfSync',
  differing: [{ ref, extraneous: false }],
  prunable: [],
  liveCount: 4,
  wantsNothing: false,
  namespaceMetadataChanged: false,
  backoff: { baseMs: 2000, factor: 3, capMs: 300_000, fixedMs: 0 },
  now: NOW,
};

describe('automated sync', () => {
  it.each([
    { reason: 'Manual', facts: { app: application() } },
    { reason: 'Manual', facts: { app: app({ enabled: false }) } },
    { reason: 'OperationInProgress', facts: { app: app({}, { operation: {} }) } },
    {
      reason: 'BeingDeleted',
      facts: { app: application({ syncPolicy: { automated: {} }, metadata: { deletionTimestamp: STARTED } }) },
    },
    { reason: 'Unknown', facts: { syncStatus: 'Unknown' } },
    { reason: 'WindowClosed', facts: { closedWindow: 'it is Friday' } },
    { reason: 'WindowClosed', facts: { closedWindow: 'it is Friday', isHeld: true } },
    { reason: 'Held', facts: { isHeld: true, awaited: {} } },
    { reason: 'Held', facts: { isHeld: true, isRollback: true } },
    { reason: 'WaitingForDependencies', facts: { awaited: {} } },
    { reason: 'NothingToApply', facts: { differing: extraneous } },
    { reason: 'AttemptFailed', facts: { app: app({ selfHeal: true }), attempt: 'failed' } },
    { reason: 'SelfHealOff', facts: { attempt: 'succeeded' } },
    { reason: 'WouldPruneEverything', facts: { app: app({ prune: true }), differing: extraneous, wantsNothing: true } },
  ])('leaves a drifted application alone: $reason', ({ reason, facts }) => {
    expect(decideAutoSync({ ...drifted, ...facts })).toMatchObject({ kind: 'skip', reason });
  });

  it.each([
    { why: 'the inputs are new', facts: {} },
    { why: 'there is something to prune', facts: { app: app({ prune: true }), differing: extraneous } },
    {
      why: 'it may be emptied',
      facts: { app: app({ prune: true, allowEmpty: true }), differing: extraneous, wantsNothing: true },
    },
    { why: "the namespace's metadata changed", facts: { differing: [], namespaceMetadataChanged: true } },
    { why: 'a commit comes during the back-off', facts: { app: healedBefore(5) } },
  ])('syncs when $why', ({ facts }) => {
    expect(decideAutoSync({ ...drifted, ...facts })).toEqual({ kind: 'sync' });
  });

  it.each([
    { limit: undefined, held: undefined },
    { limit: '2', held: undefined },
    { limit: '1', held: /2 of 4.*flags, .*other/ },
    { limit: '25%', held: /2 of 4/ },
    { limit: 'few', held: /not a count/ },
  ])('with max-deletions $limit, holds the pruning of two objects in four: $held', ({ limit, held }) => {
    const limited = application({
      syncPolicy: { automated: { prune: true } },
      metadata: { annotations: { 'windlass.dev/max-deletions': limit } },
    });
    const { condition } = decideAutoSync({ ...drifted, app: limited, prunable: [ref, { ...ref, name: 'other' }] });
    expect(condition).toEqual(held && { type: 'DeletionHeld', message: expect.stringMatching(held) });
  });

  it('repairs at once the first time, and then ever later', () => {
    const waits = [0, 1, 2, 3, 4, 5, 6].map(
      (count) => decideAutoSync({ ...drifted, app: healedBefore(count), attempt: 'succeeded' }).until,
    );
    expect(waits.map((until = NOW) => (until - NOW) / 1000)).toEqual([0, 2, 6, 18, 54, 162, 300]);
  });

  it('repairs only what differs, and counts the repairs in a row', () => {
    const facts = { ...drifted, app: healedBefore(2), attempt: 'succeeded', now: NOW + 6000 };
    expect(automatedOperation(facts.app, decideAutoSync(facts), { revision: 'abc' })).toEqual({
      initiatedBy: { automated: true },
      retry: { limit: 5 },
      sync: {
        revision: 'abc',
        autoHealAttemptsCount: 3,
        resources: [{ kind: 'ConfigMap', namespace: 'shop', name: 'flags' }],
      },
    });
  });
});
