import { createHmac } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Informer, RESOURCES } from '@windlass/kube';
import { configMap } from '../../support/objects.ts';
import { cpuSeconds } from './usage.ts';
import { Workload } from './workload.ts';

const AT_ONCE = 16;
const PATIENCE_MS = 3_600_000;
/** Less than this share of a core, for a second, counts as quiet. */
const QUIET = 0.06;

/** Drives a subject with the workload, and sees the results through watches on the cluster. */
export class Rig {
  /** Applications that are not Synced with a finished operation. */
  unsettled = new Set();
  /** How often an Application has been written. */
  writes = 0;
  #onChange;

  constructor(
    readonly subject,
    readonly run,
    readonly options,
  ) {
    this.workload = new Workload(options.apps, options.tools);
    this.target = subject.control.in(run);
  }

  async prepare(signal) {
    const { control, repo } = this.subject;
    const { files, objects } = this.options;
    await control.createNamespace(this.run);
    await repo.git('switch', '--create', this.run);
    const filler = Array.from({ length: files }, (_, i) => [`other/${i % 300}/${i}.txt`, `${i}\n`]);
    await this.commit({ ...this.workload.allFiles(), ...Object.fromEntries(filler) });
    const unmanaged = (i) => configMap(`unmanaged-${i}`, { text: 'x'.repeat(500) }, { labels: { unmanaged: 'yes' } });
    await inParallel(Array(objects).keys(), (i) => this.target.create(unmanaged(i)));

    const watch = (resource, selection) =>
      new Informer(control.client, resource, { ...selection, signal, onError: console.error });
    this.configMaps = watch(RESOURCES.configMap, { namespace: this.run, labelSelector: '!unmanaged' });
    this.configMaps.onChange(() => this.#onChange?.());
    const applications = watch(RESOURCES.application, {
      namespace: control.namespace,
      labelSelector: `bench=${this.run}`,
    });
    applications.onChange((app) => app && this.#sawApplication(app));
    await Promise.all([this.configMaps.ready, applications.ready]);
  }

  createApplications() {
    const { control, repo } = this.subject;
    const applications = this.workload.services.map((service) =>
      this.workload.applicationOf(service, repo.url, this.run),
    );
    for (const { metadata } of applications) this.unsettled.add(metadata.name);
    return inParallel(applications.values(), (application) => control.create(application));
  }

  async commit(write) {
    await this.subject.repo.commit({ write });
    await this.subject.publish();
  }

  /** Sends the webhook of the last commit, as GitHub would. */
  async announce() {
    const { api, repo } = this.subject;
    const push = {
      ref: `refs/heads/${this.run}`,
      after: repo.head,
      repository: { html_url: repo.url.replace(/\.git$/, '') },
    };
    const signature = createHmac('sha256', process.env.WEBHOOK_SECRET ?? '')
      .update(JSON.stringify(push))
      .digest('hex');
    const headers = { 'x-github-event': 'push', 'x-hub-signature-256': `sha256=${signature}` };
    const { status, text } = await api.as(undefined).post('/api/webhook', push, headers);
    if (status !== 200) throw new Error(`the webhook was refused with status ${status}: ${text}`);
  }

  live({ name }) {
    return this.configMaps.get(this.run, name);
  }

  /** Checks after each event of the watches, so the time is not rounded to a polling period. */
  async until(what, isMet) {
    const earlier = this.#onChange;
    let timer;
    await new Promise((resolve, reject) => {
      timer = setTimeout(() => reject(new Error(`gave up waiting for ${what}`)), PATIENCE_MS);
      this.#onChange = () => isMet() && resolve(undefined);
      this.#onChange();
    }).finally(() => {
      clearTimeout(timer);
      this.#onChange = earlier;
    });
  }

  /** The time that `work` takes, and the CPU that the subject uses until it is quiet again. */
  async measure(work) {
    const cpu = () => cpuSeconds(this.subject.pids());
    const [started, cpuBefore] = [performance.now(), cpu()];
    await work();
    const seconds = (performance.now() - started) / 1000;
    await this.until('all applications to be Synced', () => this.unsettled.size === 0);
    for (let last = -1; cpu() - last > QUIET; await sleep(1000)) last = cpu();
    return { seconds, cpu: cpu() - cpuBefore };
  }

  #sawApplication({ metadata: { name }, operation, status }) {
    this.writes++;
    if (operation || status?.sync?.status !== 'Synced' || !status.operationState?.finishedAt) this.unsettled.add(name);
    else this.unsettled.delete(name);
    this.#onChange?.();
  }
}

async function inParallel(iterator, work) {
  const worker = async () => {
    for (const item of iterator) await work(item);
  };
  await Promise.all(Array.from({ length: AT_ONCE }, worker));
}
