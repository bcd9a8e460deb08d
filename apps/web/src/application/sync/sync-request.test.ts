import { describe, expect, it } from '@jest/globals';
import { resourcesOf } from '../resources/resource.ts';
import { application, listed, node } from '../testing/applications.ts';
import { withOption } from './sync-options.ts';
import { firstChoice, prunedAt, syncRequestOf } from './sync-request.ts';

const app = application({
  spec: { syncPolicy: { syncOptions: ['Replace=false', 'Own=1'], retry: { limit: 2 } } },
  status: {
    resources: [
      ...['kept', 'dropped', 'missing'].map((name) => listed('ConfigMap', name)),
      listed('Job', 'hook', { hook: true }),
    ],
  },
});
const resources = resourcesOf(app, {
  nodes: [node('ConfigMap', 'kept'), node('ConfigMap', 'dropped'), node('Job', 'hook'), node('Pod', 'child')],
});

describe('a sync request', () => {
  it("is a full sync with the application's own options, unless something is changed", () => {
    expect(syncRequestOf(firstChoice(app), resources)).toEqual({
      prune: false,
      dryRun: false,
      strategy: { hook: { force: false } },
      syncOptions: { items: ['Replace=false', 'Own=1'] },
      retryStrategy: { limit: 2 },
    });
  });

  it('says all that was chosen, and keeps the options that have no control', () => {
    const first = firstChoice(app);
    const choice = {
      ...first,
      revisions: ['', 'v2'],
      applyOnly: true,
      force: true,
      retry: undefined,
      options: withOption(first.options, 'Replace', 'true'),
      only: new Set(['/ConfigMap/shop/kept']),
    };
    expect(syncRequestOf(choice, resources)).toEqual({
      revisions: ['v2'],
      sourcePositions: [2],
      prune: false,
      dryRun: false,
      strategy: { apply: { force: true } },
      syncOptions: { items: ['Own=1', 'Replace=true'] },
      retryStrategy: {},
      resources: [{ group: '', kind: 'ConfigMap', namespace: 'shop', name: 'kept' }],
    });
  });

  it('prunes at another revision only what is live, managed and not wanted there', () => {
    expect(prunedAt(resources, new Set(['/ConfigMap/shop/kept'])).map(({ name }) => name)).toEqual(['dropped']);
  });
});
