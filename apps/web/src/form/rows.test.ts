import { describe, expect, it } from '@jest/globals';
import { ENTRIES, listOf, PLAIN_ANNOTATIONS, recordsOf, subscriptionsOf } from './rows.ts';

const annotations = {
  team: 'shop',
  'notifications.argoproj.io/subscribe.on-deployed.slack': 'a;b',
  'notifications.argoproj.io/subscribe.email': '',
};
const subscriptions = subscriptionsOf([], []);

describe('rows of the form', () => {
  it.each([
    [listOf('File'), ['a.yaml', 'b.yaml']],
    [recordsOf({ key: 'name' }, { key: 'count' }), [{ name: 'web', count: 2, unknown: { kept: true } }]],
    [ENTRIES, JSON.parse('{"__proto__": "plain", "constructor": ""}')],
    [PLAIN_ANNOTATIONS, annotations],
    [subscriptions, annotations],
  ])('write back what they have read (%#)', ({ read, write }, value) => {
    expect(write(read(value), value)).toEqual(value);
  });

  it('share the annotations between two tables', () => {
    expect(subscriptions.read(annotations)).toEqual([
      { service: 'slack', trigger: 'on-deployed', value: 'a;b' },
      { service: 'email', trigger: '', value: '' },
    ]);
    expect(subscriptions.write([], annotations)).toEqual({ team: 'shop' });
    expect(PLAIN_ANNOTATIONS.write([], { team: 'shop' })).toBeUndefined();
  });
});
