// `npm run bench`: delivers a fleet of applications, and prints what each step took.
import { randomBytes } from 'node:crypto';
import { messageOf } from '@windlass/model';
import { Teardown } from '@windlass/sandbox';
import { readOptions } from './options.ts';
import { Rig } from './rig.ts';
import { firstSync, STEPS } from './steps.ts';
import { localSubject, runningSubject } from './subject.ts';
import { mebibytes } from './usage.ts';

async function bench(options, teardown) {
  const run = `bench-${randomBytes(3).toString('hex')}`;
  const subject = await (options.server ? runningSubject : localSubject)(run, teardown, options);
  const watching = new AbortController();
  teardown.add({ stop: () => watching.abort() });
  const rig = new Rig(subject, run, options);
  await rig.prepare(watching.signal);

  const memory = { mibAtStart: mebibytes(subject.pids()), mibAtPeak: 0 };
  const sample = () => (memory.mibAtPeak = Math.max(memory.mibAtPeak, mebibytes(subject.pids())));
  const sampler = setInterval(sample, 1000);
  teardown.add({ stop: () => clearInterval(sampler) });
  const results = {};
  const record = (step, figures = {}) => {
    // Without the subject's processes these would read as zero.
    const isKnown = ([name]) => subject.pids().length > 0 || !/^(cpu|mib|percent)/.test(name);
    const shown = Object.entries(figures)
      .filter(isKnown)
      .map(([name, value]) => [name, Number(value.toPrecision(3))]);
    if (shown.length === 0) return;
    results[step] = Object.fromEntries(shown);
    if (!options.json) console.log(step.padEnd(11), shown.map((pair) => pair.join(' ')).join(', '));
  };
  record('first sync', await firstSync(rig));
  for (const step of options.steps) record(step, await STEPS[step](rig));
  record('memory', memory);
  if (options.json) console.log(JSON.stringify(results));
}

const teardown = new Teardown();
const interrupted = new Promise((_, reject) => process.once('SIGINT', () => reject(new Error('interrupted'))));
try {
  await Promise.race([bench(readOptions(), teardown), interrupted]);
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
}
await teardown.stop();
process.exit();
