import { expect, it } from '@jest/globals';
import { lastChangedFirst } from './head-start.ts';

const VERSIONS = { old: '9', newer: '10', newest: '200' };
const index = {
  get: (key) => key.split('/').at(-1) in VERSIONS && { resourceVersion: VERSIONS[key.split('/').at(-1)] },
};
const app = (name, objects, status = 'Synced') => ({
  metadata: { name },
  status: { resources: objects.map((object) => ({ kind: 'ConfigMap', namespace: 'shop', name: object, status })) },
});

it('puts first the application that lost an object, then those whose objects changed last', () => {
  const apps = [
    app('quiet', ['old']),
    app('edited', ['old', 'newest']),
    app('never synced', ['absent'], 'OutOfSync'),
    app('robbed', ['old', 'absent']),
    app('in between', ['newer']),
    { metadata: { name: 'new' } },
  ];
  const names = lastChangedFirst(apps, index).map(({ metadata }) => metadata.name);
  expect(names).toEqual(['robbed', 'edited', 'in between', 'quiet']);
});
