import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { loadsOf, pointsOf, sum } from './load.ts';
import { place } from './place.ts';
import { fleet, moved, tally } from './testing/fleet.ts';

const whole = (owners) => new Map(Object.entries(owners).map(([id, owner]) => [id, [owner]]));
const placed = (clusters, replicas, owners = new Map(), mayBalance = true) =>
  place({ clusters, replicas: [...replicas], owners, mayBalance });
const ownersOf = (owners, id) => [...new Set(owners.get(id))].sort().join('');
const equalClusters = (count) => fleet(Object.fromEntries(Array.from({ length: count }, (_, i) => [`c${i}`, 10])));

describe('placing clusters', () => {
  it.each([
    ['by load, not by number', { a: 30, b: 10, c: 10, d: 10 }, {}, { a: 'x', b: 'y', c: 'y', d: 'y' }],
    ['whole, while none is above a fair share', { a: 21, b: 20 }, {}, { a: 'x', b: 'y' }],
    ['evenly, while they have no applications', { a: 0, b: 0 }, {}, { a: 'x', b: 'y' }],
    ['together, if they share a pin', { a: 10, b: 10, c: 1 }, { a: 7, b: 7 }, { a: 'x', b: 'x', c: 'y' }],
    ['apart, if their pins differ', { a: 1, b: 1, c: 2 }, { a: 0, b: 2 }, { a: 'x', b: 'y', c: 'x' }],
    ['whole, if pinned, however heavy', { a: 100, b: 1 }, { a: 0 }, { a: 'x', b: 'y' }],
    ['split, if heavier than a fair share', { a: 100, b: 10 }, {}, { a: 'xy', b: 'x' }],
  ])('%s', (_, sizes, pins, expected) => {
    const owners = placed(fleet(sizes, pins), 'xy');
    expect(Object.fromEntries(Object.keys(sizes).map((id) => [id, ownersOf(owners, id)]))).toEqual(expected);
  });

  it('gives a split cluster no more owners than its load calls for', () => {
    const clusters = fleet({ big: 180, a: 80, b: 80, c: 80, d: 80 });
    expect(ownersOf(placed(clusters, 'vwxyz'), 'big')).toHaveLength(2);
  });

  it('joins a cluster again once it is light', () => {
    const split = placed(fleet({ a: 100, b: 10, c: 10 }), 'xy');
    expect(ownersOf(placed(fleet({ a: 100, b: 100, c: 100 }), 'xy', split), 'a')).toHaveLength(1);
  });

  it('gives a new replica its share, and moves nothing else', () => {
    const clusters = equalClusters(60);
    const before = placed(clusters, 'xyz');
    const after = placed(clusters, 'wxyz', before);
    const { w } = tally(clusters, after);
    expect([w >= 120 && w <= 150, moved(clusters, before, after)]).toEqual([true, w]);
  });

  it('leaves a small difference alone', () => {
    const owners = whole({ a: 'x', b: 'x', c: 'y' });
    expect(placed(fleet({ a: 50, b: 2, c: 46 }), 'xy', owners)).toEqual(owners);
  });

  it('moves nothing for load unless it may, and still honours a new pin', () => {
    const owners = whole({ a: 'x', b: 'x', c: 'x' });
    expect(placed(fleet({ a: 90, b: 9, c: 9 }), 'xy', owners, false)).toEqual(owners);
    const pinned = placed(fleet({ a: 90, b: 9, c: 9 }, { a: 1, b: 2 }), 'xy', owners, false);
    expect(pinned).toEqual(whole({ a: 'x', b: 'y', c: 'x' }));
  });

  it('counts what the owners measured', () => {
    const watching = { objects: 5000, eventsPerMinute: 1000 };
    const points = pointsOf([
      { ...watching, reconciliationsPerMinute: 30 },
      { ...watching, reconciliationsPerMinute: 10 },
    ]);
    const applications = [0, 1].map((slot) => ({ cluster: 'a', slot, resources: 5 }));
    const [load] = loadsOf({ clusters: [{ id: 'a' }], applications, measured: new Map([['a', points]]) });
    expect(load.points.slice(0, 3)).toEqual([135, 135, 0]);
  });

  it('owns everything, honours pins, stays near a fair share, and comes to rest', () => {
    const cluster = fc.record({
      size: fc.oneof(fc.nat(20), fc.nat(200)),
      pin: fc.option(fc.nat(3), { nil: undefined, freq: 2 }),
    });
    const property = fc.property(
      fc.array(cluster, { minLength: 1, maxLength: 12 }),
      fc.integer({ min: 1, max: 5 }),
      (all, count) => {
        const column = (key) => Object.fromEntries(all.map((each, i) => [`c${i}`, each[key]]));
        const [clusters, replicas] = [fleet(column('size'), column('pin')), 'vwxyz'.slice(0, count)];
        const start = whole(Object.fromEntries(clusters.map(({ id }) => [id, 'v'])));
        const owners = placed(clusters, replicas, placed(clusters, replicas, start));
        expect([...owners.values()].flat().every((owner) => replicas.includes(owner))).toBe(true);
        expect(moved(clusters, owners, placed(clusters, replicas, owners))).toBe(0);

        const pins = new Set(all.flatMap(({ pin }) => pin ?? []));
        const pairs = new Set(
          clusters.flatMap(({ id, pin }) => (pin === undefined ? [] : `${pin}${ownersOf(owners, id)}`)),
        );
        expect(pairs.size).toBe(pins.size);
        expect(new Set([...pairs].map((pair) => pair.slice(1))).size).toBe(Math.min(pins.size, count));
        const fairShare = sum(all.map(({ size }) => size)) / count;
        if (pins.size === 0)
          expect(Math.max(...Object.values(tally(clusters, owners)))).toBeLessThanOrEqual(2 * fairShare + 3);
      },
    );
    fc.assert(property, { seed: 9, numRuns: 40 });
  });
});
