import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { NO_ASSIGNMENT, readAssignment, seatAt, writeAssignment } from './assignment.ts';
import { nextAssignment } from './handover.ts';
import { clusterIdOf, eachSlot, slotOf } from './slots.ts';
import { fleet } from './testing/fleet.ts';

const member = (name, epoch = 0, claim = name) => ({ name, claim, epoch });
const clusters = fleet({ a: 10, b: 10 });
const next = (current, members, facts = {}) =>
  nextAssignment({ current, members, clusters, mayBalance: true, ...facts });
const seats = (assignment) => Object.fromEntries([...assignment.seats].map(([id, [seat]]) => [id, seat]));
const alone = next(NO_ASSIGNMENT, [member('x')]);

describe('a handover', () => {
  const asked = next(alone, [member('x', 1), member('y', 1)]);

  it('takes a cluster from its owner, and gives it away only once that one has confirmed', () => {
    expect(seats(asked)).toEqual({ a: { owner: 'x', leaving: { to: 'y', since: 2 } }, b: { owner: 'x' } });
    expect(next(asked, [member('x', 1), member('y', 2)])).toBeUndefined();
    expect(seats(next(asked, [member('x', 2), member('y', 1)]))).toEqual({ a: { owner: 'y' }, b: { owner: 'x' } });
  });

  it.each([
    ['the owner has gone', 'y'],
    ['the next owner has gone', 'x'],
  ])('ends at once when %s', (_, owner) => {
    expect(seats(next(asked, [member(owner, 1)]))).toEqual({ a: { owner }, b: { owner } });
  });

  it('leaves a restarted replica what it had, under its new claim', () => {
    expect(next(alone, [member('x', 0, 'again')])).toEqual({ ...alone, epoch: 2, claims: new Map([['x', 'again']]) });
  });

  it('forgets a removed cluster only once its owner has let go', () => {
    const facts = { clusters: fleet({ a: 10 }) };
    const removed = next(alone, [member('x', 1)], facts);
    expect(seats(removed).b).toEqual({ owner: 'x', leaving: { since: 2 } });
    expect(seats(next(removed, [member('x', 2)], facts))).toEqual({ a: { owner: 'x' } });
  });

  it('does not replace a lost assignment while anybody may still follow it', () => {
    expect(next(NO_ASSIGNMENT, [member('x'), member('y', 7)])).toBeUndefined();
  });

  it('never lets two act on a slot, however late they hear, and ends with one owner for each', () => {
    const name = fc.constantFrom('x', 'y', 'z');
    const sizes = fc.dictionary(fc.constantFrom('a', 'b', 'c'), fc.nat(30), { noNullPrototype: true });
    const step = fc.record({
      act: fc.constantFrom('join', 'leave', 'hear', 'hear', 'write', 'write', 'resize'),
      name,
      sizes,
    });
    const property = fc.property(fc.array(step, { minLength: 25, maxLength: 40 }), (steps) => {
      const world = new World();
      for (const { act, ...details } of steps) {
        world[act](details);
        expect(Math.max(0, ...world.actors(['a', 'b', 'c']))).toBeLessThanOrEqual(1);
      }
      world.join({ name: 'x' });
      for (let round = 0; round < 6; round++) {
        world.write();
        for (const name of world.members.keys()) world.hear({ name }, Infinity);
      }
      expect(world.actors(world.clusters.map(({ id }) => id)).every((count) => count === 1)).toBe(true);
    });
    fc.assert(property, { seed: 4, numRuns: 25 });
  });
});

/** Replicas that each follow some past assignment, and a coordinator that stores through the real format. */
class World {
  history = [NO_ASSIGNMENT];
  members = new Map();
  clusters = fleet({ a: 50, b: 5 });
  claims = 0;

  join = ({ name }) => this.members.set(name, member(name, 0, `claim ${this.claims++}`));
  leave = ({ name }) => this.members.delete(name);
  resize = ({ sizes }) => (this.clusters = fleet(sizes));

  hear({ name }, epochs = 1) {
    const hearer = this.members.get(name);
    if (hearer) hearer.epoch = Math.min(hearer.epoch + epochs, this.history.length - 1);
  }

  write() {
    const written = next(this.history.at(-1), [...this.members.values()], { clusters: this.clusters });
    if (written) this.history.push(readAssignment(writeAssignment(written)));
  }

  actors(ids) {
    const acts = ({ name, claim, epoch }, place) => {
      const seat = seatAt(this.history[epoch], place);
      return this.history[epoch].claims.get(name) === claim && seat?.owner === name && !seat.leaving;
    };
    const members = [...this.members.values()];
    return ids.flatMap((cluster) => eachSlot((slot) => members.filter((each) => acts(each, { cluster, slot })).length));
  }
}

describe('the stored form', () => {
  it('is the same in every release', () => {
    const text = '{"format":1,"epoch":1,"claims":[["x","x"]],"holdings":[{"owner":"x","parts":["a","b"]}]}';
    expect([writeAssignment(alone), readAssignment(text)]).toEqual([text, alone]);
    expect([clusterIdOf('https://kubernetes.default.svc'), slotOf({ namespace: 'argocd', name: 'shop' })]).toEqual([
      'FxDOeg1N_A20',
      119,
    ]);
  });

  it('holds 10,000 clusters in an annotation', () => {
    const many = new Map(
      Array.from({ length: 10_000 }, (_, i) => [clusterIdOf(`${i}`), [{ owner: `replica-${i % 50}` }]]),
    );
    expect(writeAssignment({ ...alone, seats: many }).length).toBeLessThan(256 * 1024);
  });

  it('refuses a split cluster with a slot missing', () => {
    const text = writeAssignment({ ...alone, seats: new Map([['a', eachSlot(() => ({ owner: 'x' }))]]) });
    expect(() => readAssignment(text.replace('"a/5",', ''))).toThrow('the slots of the cluster a are incomplete');
  });
});
