import { readFile, writeFile } from 'node:fs/promises';
import { pathToFileURL } from 'node:url';
import { startReceiver } from '@windlass/notifiers/testing';
import { Link } from './link.ts';

/** Puts a link of its own between each replica and NATS, Redis and the hub's API server, and can delay its start. */
export class Switchboard {
  #links = [];
  readonly #holds = new Map();
  #receiver;

  /** Resolves to the variables that make the services of a `windlass up` report here. */
  async start() {
    this.#receiver = await startReceiver(async ({ json }) => ({ body: await this.#detoursFor(json) }));
    const detour = pathToFileURL('test/faults/testing/detour.js');
    return { NODE_OPTIONS: `--import=${detour}`, TEST_SWITCHBOARD: this.#receiver.url };
  }

  linksFrom = (replica) => this.#links.filter(({ from }) => from === replica).map(({ link }) => link);

  /** `server` is `hub`, `redis`, or a node such as `nats-0`. */
  linksTo = (server) => this.#links.filter(({ to }) => to === server).map(({ link }) => link);

  /** Keeps the replica's next process from starting, until the function that this returns is called. */
  hold(replica) {
    let release;
    this.#holds.set(replica, new Promise((resolve) => (release = resolve)));
    return release;
  }

  stop() {
    this.#receiver.stop();
    for (const { link } of this.#links) link.stop();
  }

  async #detoursFor({ WINDLASS_REPLICA: replica, WINDLASS_NATS_URL: nats, WINDLASS_REDIS_URL: redis, KUBECONFIG }) {
    await this.#holds.get(replica);
    const nodes = nats.split(',').map((url, index) => this.#detour(replica, `nats-${index}`, url));
    return {
      WINDLASS_NATS_URL: (await Promise.all(nodes)).join(),
      WINDLASS_REDIS_URL: redis && (await this.#detour(replica, 'redis', redis)),
      KUBECONFIG: KUBECONFIG && (await this.#kubeconfigFor(replica, KUBECONFIG)),
    };
  }

  async #kubeconfigFor(replica, original) {
    const kubeconfig = JSON.parse(await readFile(original, 'utf8'));
    const [{ cluster }] = kubeconfig.clusters;
    cluster.server = await this.#detour(replica, 'hub', cluster.server);
    await writeFile(`${original}-${replica}`, JSON.stringify(kubeconfig));
    return `${original}-${replica}`;
  }

  async #detour(from, to, url) {
    const earlier = this.#links.find((entry) => entry.from === from && entry.to === to);
    const link = earlier?.link ?? (await Link.to(url));
    if (!earlier) this.#links.push({ from, to, link });
    return link.url;
  }
}
