// Random commits, drift and faults. SOAK_SEED replays the same steps, though not their timing; SOAK_STEPS says how many.
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from '@jest/globals';
import fc from 'fast-check';
import { Fleet, FOLDERS } from '../testing/fleet.ts';

const SEED = Number(process.env.SOAK_SEED ?? 1);
const STEPS = Number(process.env.SOAK_STEPS ?? 30);
const STEP_MS = 400;
const MOST_FAULTS_AT_ONCE = 3;

const SERVICES = ['app-controller', 'repo-server', 'api-server', 'appset-controller'];

const folder = fc.constantFrom(...FOLDERS);
const step = fc.oneof(
  { weight: 4, arbitrary: fc.record({ commit: folder, adds: fc.nat(2), removes: fc.nat(2), announces: fc.boolean() }) },
  { weight: 2, arbitrary: fc.record({ drift: folder, deletes: fc.boolean() }) },
  { weight: 2, arbitrary: fault(fc.constantFrom(...SERVICES, 'app-controller'), 'stop') },
  { weight: 1, arbitrary: fault(fc.constantFrom('nats', 'all of nats', 'redis')) },
);

function fault(part, ...more) {
  const how = fc.constantFrom('kill', 'pause', 'partition', ...more);
  return fc.record({ part, how, replica: fc.nat(5), lastsSteps: fc.integer({ min: 1, max: 30 }) });
}

function victimsOf(site, { part, replica }) {
  if (part === 'all of nats') return site.nats;
  const all = { nats: site.nats, redis: [site.redis] }[part] ?? site.replicas(part);
  return [all[replica % all.length]];
}

/** The faults that are in force. A victim suffers one at a time. */
class Faults {
  #active = [];

  async begin(victims, how, until) {
    const names = victims.map(({ name }) => name);
    const isTaken = this.#active.some((fault) => fault.names.some((name) => names.includes(name)));
    if (isTaken || this.#active.length >= MOST_FAULTS_AT_ONCE) return;
    this.#active.push({ names, until, ends: await Promise.all(victims.map((victim) => victim[how]())) });
  }

  async endThoseDue(now) {
    const due = this.#active.filter(({ until }) => until <= now);
    this.#active = this.#active.filter((fault) => !due.includes(fault));
    await Promise.all(due.flatMap(({ ends }) => ends.map((end) => end())));
  }
}

export function soak(it) {
  it(
    `deletes nothing wrongly, runs no hook twice and converges, after ${STEPS} steps of the seed ${SEED}`,
    async (t) => {
      const fleet = await Fleet.deploy(t);
      const faults = new Faults();
      const steps = fc.sample(fc.noBias(step), { seed: SEED, numRuns: STEPS });
      try {
        for (const [now, next] of steps.entries()) {
          if (next.commit) await fleet.commit(next.commit, next);
          else if (next.drift) await fleet.drift(next.drift, next);
          else await faults.begin(victimsOf(t.site, next), next.how, now + next.lastsSteps);
          await Promise.all([sleep(STEP_MS), fleet.finishHooks(), faults.endThoseDue(now)]);
        }
      } finally {
        await faults.endThoseDue(Infinity);
      }
      await fleet.converges();

      const { deletions, hookRuns } = await fleet.history();
      expect(deletions.filter(({ wasRight }) => !wasRight)).toEqual([]);
      expect(hookRuns.filter((run, at) => hookRuns.indexOf(run) !== at)).toEqual([]);
      expect(hookRuns.length).toBeGreaterThan(2 * FOLDERS.length);
      const isOfFleet = ({ objectRef }) => objectRef.resource === 'applications' && objectRef.name.startsWith(t.name);
      expect((await t.site.hubWrites()).filter(isOfFleet).filter(({ verb }) => verb === 'delete')).toEqual([]);
      if (process.env.SOAK_STEPS)
        console.log(`${deletions.length} deletions and ${hookRuns.length} hook runs were right`);
    },
    300_000 + STEPS * 5000,
  );
}
