import { afterEach, beforeEach, expect, it } from '@jest/globals';
import { setImmediate as settle } from 'node:timers/promises';
import { Lane } from './lane.ts';
import { Shift } from './shift.ts';

const configuration = {};
const verdict = (slot, fires, oncePer = '') => ({
  slot,
  key: oncePer + slot,
  fires,
  oncePer,
  configuration,
  service: {},
});

let lane, shift, arrived, recorded, refuses;

beforeEach(() => {
  [arrived, recorded, refuses] = [[], new Set(), () => false];
  shift = new Shift(
    () => true,
    (error) => arrived.push(error),
  );
  const deliver = async ({ key }) => {
    if (refuses(key)) throw new Error('refused');
    arrived.push(key);
  };
  lane = new Lane({ shift, ledger: recorded, onRound: () => undefined, courier: { deliver, quietMs: () => 0 } });
});
afterEach(() => shift.end());

async function update(...verdicts) {
  lane.update(verdicts);
  await settle();
}

it('delivers in order after an outage, and records only what still fires', async () => {
  refuses = () => true;
  await update(verdict('running', true), verdict('done', false));
  refuses = () => false;
  await update(verdict('running', false), verdict('done', true));
  expect([arrived, [...recorded], lane.isIdle]).toEqual([['running', 'done'], ['done'], true]);
});

it('lets a message pass one that is refused, which stays due once', async () => {
  refuses = (key) => key === 'bad';
  await update(verdict('bad', true), verdict('good', true));
  await update(verdict('bad', true), verdict('good', true));
  expect([arrived, lane.size]).toEqual([['good'], 1]);
});

it('delivers and records each value of oncePer, though a later one has replaced it', async () => {
  refuses = () => true;
  for (const revision of ['1', '2', '1']) await update(verdict('out', true, revision));
  refuses = () => false;
  await update(verdict('out', true, '3'));
  expect(arrived).toEqual(['1out', '2out', '3out']);
  expect([...recorded]).toEqual(arrived);
});

it('drops what is due when the subscription is withdrawn', async () => {
  refuses = () => true;
  await update(verdict('old', true));
  refuses = () => false;
  await update(verdict('new', true));
  expect(arrived).toEqual(['new']);
});
