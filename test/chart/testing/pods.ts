// Runs a release's pods as processes of this machine. Each has its rendered command, environment and volumes, and a
// token of its own ServiceAccount. Only the places differ: paths move under a folder, and addresses to loopback.
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { freePort, LOOPBACK, probePort, Supervisor } from '@windlass/sandbox';
import { environmentOf, expand, mountVolumes } from './containers.ts';

const COMPONENT = 'app.kubernetes.io/component';

/** What keeps Redis off this machine's other addresses. NATS is told so in its file, and a service by a variable. */
const FLAGS = { redis: ['--bind', LOOPBACK] };

export class Pods {
  /** How each process ended that was not asked to. */
  readonly deaths = [];
  #pods = [];
  #services = [];
  readonly #supervisor = new Supervisor({
    signal: new AbortController().signal,
    onDeath: ({ name }, ending) => this.deaths.push(`${name} ${ending}`),
    onRestart: () => undefined,
  });

  constructor(
    private readonly site,
    private readonly cluster,
  ) {}

  /** Resolves once every pod passes its readiness probe. */
  async start() {
    const workloads = [...(await this.cluster.list('Deployment')), ...(await this.cluster.list('StatefulSet'))];
    this.#services = await this.cluster.list('Service');
    this.#pods = await Promise.all(workloads.flatMap(replicasOf).map(withPorts));
    await Promise.all(this.#pods.map((pod) => this.#run(pod)));
  }

  stop = () => this.#supervisor.stop();

  of = (component) => this.#pods.filter(({ labels }) => labels[COMPONENT] === component);

  /** Where a `HOST:PORT` of the cluster's network is on this machine. */
  addressOf(host, port) {
    const [first, second] = host.split('.');
    const isMember = this.#services.some(({ metadata, spec }) => metadata.name === second && spec.clusterIP === 'None');
    const { spec } = this.#services.find(({ metadata }) => metadata.name === (isMember ? second : first));
    const isSelected = ({ labels }) => Object.entries(spec.selector).every(([key, value]) => labels[key] === value);
    const pod = this.#pods.filter(isSelected).find(({ name }) => !isMember || name === first);
    const { targetPort } = spec.ports.find((candidate) => candidate.port === Number(port));
    return `${LOOPBACK}:${pod.ports[targetPort]}`;
  }

  async #run(pod) {
    const { name, spec, container } = pod;
    const root = join(this.site.dir, this.cluster.namespace, name);
    const adapt = (text) => this.#adapt(pod, root, text);
    await mkdir(root, { recursive: true });
    await mountVolumes(this.cluster, spec, container, root, adapt);
    const variables = await environmentOf(this.cluster, container, name);
    const [program, ...args] = (container.command ?? container.args).map((word) => adapt(expand(word, variables)));
    const env = {
      ...Object.fromEntries(Object.entries(variables).map(([key, value]) => [key, adapt(value)])),
      PATH: process.env.PATH,
      WINDLASS_LISTEN_HOST: LOOPBACK,
      KUBECONFIG: spec.automountServiceAccountToken
        ? await this.site.kubeconfigOf(this.cluster.namespace, spec.serviceAccountName)
        : undefined,
    };
    args.push(...(FLAGS[pod.labels[COMPONENT]] ?? []));
    const log = join(root, 'log');
    pod.process = await this.#supervisor.launch({ name, program, args, env, log, probe: () => probe(pod) });
  }

  #adapt({ container: { volumeMounts = [] }, ports }, root, text) {
    const mounts = new RegExp(`(?<=^|[\\s"])(?=(${volumeMounts.map(({ mountPath }) => mountPath).join('|')})\\b)`, 'g');
    return (volumeMounts.length > 0 ? text.replace(mounts, root) : text)
      .replace(/^\d+$/, (port) => ports[port] ?? port)
      .replace(/(?<=:\/\/|@)([a-z][a-z\d.-]*):(\d+)(?=$|[,"])/g, (_, host, port) => this.addressOf(host, port))
      .replace(/^( *)port: (\d+)$/gm, (_, indent, port) => `${indent}listen: "${LOOPBACK}:${ports[port]}"`)
      .replace(/(?<=^http_port: )\d+$/m, (port) => ports[port]);
  }
}

function replicasOf({ metadata, spec: { replicas, template } }) {
  const pod = { labels: template.metadata.labels, spec: template.spec, container: template.spec.containers[0] };
  return Array.from({ length: replicas }, (_, index) => ({ ...pod, name: `${metadata.name}-${index}` }));
}

/** Gives each of its ports a free one, to be looked up by name or by number. */
async function withPorts(pod) {
  const ports = {};
  for (const { name, containerPort } of pod.container.ports) ports[name] = ports[containerPort] = await freePort();
  return { ...pod, ports };
}

async function probe({ container: { readinessProbe }, ports }) {
  const { httpGet, tcpSocket } = readinessProbe;
  if (tcpSocket) return probePort(ports[tcpSocket.port]);
  const url = `http://${LOOPBACK}:${ports[httpGet.port]}${httpGet.path}`;
  const response = await fetch(url, { headers: { connection: 'close' } });
  const text = await response.text();
  if (!response.ok) throw new Error(text);
}
