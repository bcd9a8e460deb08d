import { setTimeout as sleep } from 'node:timers/promises';
import { isNewerVersion } from '@windlass/kube';
import { cpuSeconds } from './usage.ts';

const SAMPLES = 5;
/** Longer than the default reconciliation period with its jitter, so that every application has its look. */
const IDLE_SECONDS = 180;

const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/** Always another service, since self-heal backs off for one that drifts again. */
function nextService({ workload: { services } }) {
  services.push(services.shift());
  return services.at(-1);
}

async function sampled(once) {
  const results = [];
  for (let sample = 0; sample < SAMPLES; sample++) results.push(await once());
  return Object.fromEntries(Object.keys(results[0]).map((key) => [key, median(results.map((result) => result[key]))]));
}

async function timed(work) {
  const started = performance.now();
  await work();
  return (performance.now() - started) / 1000;
}

async function driftAndRepair(rig, service = nextService(rig)) {
  const { metadata } = await rig.target.patch('ConfigMap', service.name, { data: { setting: 'by hand' } });
  await rig.until('a repair', () => {
    const live = rig.live(service);
    return (
      isNewerVersion(live.metadata.resourceVersion, metadata.resourceVersion) && live.data.setting === service.setting
    );
  });
}

export function firstSync(rig) {
  return rig.measure(async () => {
    await rig.createApplications();
    await rig.until('the first syncs', () => rig.unsettled.size === 0);
  });
}

/** Each resolves to its figures, or to nothing where the subject does not allow it. */
export const STEPS = {
  commit: (rig) =>
    sampled(async () => {
      const service = nextService(rig);
      service.setting += ' changed';
      await rig.commit(rig.workload.filesOf(service));
      return rig.measure(async () => {
        await rig.announce();
        await rig.until('the commit', () => rig.live(service).data.setting === service.setting);
      });
    }),

  drift: (rig) => sampled(() => rig.measure(() => driftAndRepair(rig))),

  /** A commit to every application. A quarter of the way through, one that has it already drifts. */
  async rollout(rig) {
    const { workload } = rig;
    workload.release += ' more';
    await rig.commit(workload.allFiles());
    const waiting = new Map(workload.services.map((service) => [service.name, service]));
    const done = [];
    const stopListening = rig.configMaps.onChange(({ metadata: { name }, data }) => {
      if (data.release !== workload.release || !waiting.has(name)) return;
      done.push(waiting.get(name));
      waiting.delete(name);
    });
    let driftSeconds;
    const figures = await rig.measure(async () => {
      await rig.announce();
      await rig.until('a part of the rollout', () => done.length >= waiting.size / 3);
      driftSeconds = await timed(() => driftAndRepair(rig, done[Math.floor(done.length / 2)]));
      await rig.until('the rollout', () => waiting.size === 0 && rig.unsettled.size === 0);
    });
    stopListening();
    return { ...figures, driftSeconds };
  },

  list: ({ subject: { api }, run }) =>
    sampled(async () => ({
      seconds: await timed(async () => {
        const { status, text } = await api.get(`/api/v1/applications?selector=bench%3D${run}`);
        if (status !== 200) throw new Error(`the list was refused with status ${status}: ${text}`);
      }),
    })),

  async scrape({ subject: { stack } }) {
    if (!stack) return undefined;
    return sampled(async () => ({ seconds: await timed(() => stack.metrics('app-controller')) }));
  },

  /** The first period brings each status up to the last commit. The second is the idle one. */
  async idle(rig) {
    await sleep(IDLE_SECONDS * 1000);
    const [cpu, writes] = [cpuSeconds(rig.subject.pids()), rig.writes];
    await sleep(IDLE_SECONDS * 1000);
    return {
      percentOfACore: (100 * (cpuSeconds(rig.subject.pids()) - cpu)) / IDLE_SECONDS,
      writes: rig.writes - writes,
    };
  },

  /** From SIGKILL of the controller to a drift repaired, and how many other ConfigMaps were written. */
  async restart(rig) {
    const controller = rig.subject.stack?.processes('app-controller')[0];
    if (!controller) return undefined;
    const service = nextService(rig);
    let rewritten = 0;
    const stopListening = rig.configMaps.onChange(
      ({ metadata }) => (rewritten += Number(metadata.name !== service.name)),
    );
    process.kill(controller.pid, 'SIGKILL');
    const { seconds } = await rig.measure(() => driftAndRepair(rig, service));
    stopListening();
    return { seconds, rewritten };
  },
};
