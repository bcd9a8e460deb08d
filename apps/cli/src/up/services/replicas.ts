import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { natsPermissions, type BusIdentity, type NatsLogin, type ServiceName } from '@windlass/bus';
import { freePort, randomSecret, StartFailed } from '@windlass/sandbox';
import type { UpOptions } from '../command.ts';
import { readPlugins } from './plugins.ts';

/** What a service may be given, beyond the bus. */
export type Facility = 'kubernetes' | 'cache' | 'workDir' | 'apiPort' | 'sources';

interface Service {
  uses: Facility[];
  count: (options: UpOptions) => number;
}

const SERVICES: Record<ServiceName, Service> = {
  'repo-server': { uses: ['cache', 'workDir', 'sources'], count: ({ repoServers }) => repoServers },
  'app-controller': { uses: ['kubernetes', 'cache'], count: ({ controllers }) => controllers },
  'appset-controller': { uses: ['kubernetes', 'cache'], count: ({ appsetControllers }) => appsetControllers },
  notifications: { uses: ['kubernetes'], count: ({ notifiers }) => notifiers },
  'api-server': { uses: ['kubernetes', 'cache', 'apiPort'], count: ({ apiServers }) => apiServers },
};

export type Login = NatsLogin & { password: string };

/** One process of a service. */
export interface Replica {
  service: string;
  /** The same at every start, so that it takes back what it held. */
  name: string;
  bundle: string;
  login: Login;
  uses: Facility[];
  env: NodeJS.ProcessEnv;
  /** Where it serves the API, if it does. */
  apiPort?: number;
}

export async function planReplicas(options: UpOptions): Promise<Replica[]> {
  const plugins = await readPlugins(options.plugin ?? []);
  const services = (Object.keys(SERVICES) as ServiceName[]).flatMap((service) => {
    const { uses, count } = SERVICES[service];
    const env = uses.includes('sources') ? { WINDLASS_PLUGINS: plugins.map(({ name }) => name).join() } : {};
    const login = newLogin(service);
    return Array.from({ length: count(options) }, (_, index) => replica(service, index, { login, uses, env }));
  });
  // A sidecar runs users' code, so it gets no cluster, no cache, and a login for its own plugin's subjects only.
  const sidecars = plugins.map(({ name, file }, index) => {
    const login = newLogin({ plugin: name });
    return replica('cmp-sidecar', index, { login, uses: ['workDir'], env: { WINDLASS_PLUGIN_FILE: file } });
  });
  for (const [index, server] of services.filter(({ uses }) => uses.includes('apiPort')).entries()) {
    server.apiPort = index === 0 ? options.port : await freePort();
  }
  return [...services, ...sidecars];
}

export function newLogin(identity: BusIdentity): Login {
  return { ...natsPermissions(identity), password: randomSecret() };
}

function replica(service: string, index: number, rest: Pick<Replica, 'login' | 'uses' | 'env'>): Replica {
  // From the command line's dist folder, in a checkout and in an installed package alike.
  const bundle = fileURLToPath(new URL(`../../${service}/dist/main.js`, import.meta.url));
  if (!existsSync(bundle))
    throw new StartFailed(`${service} is not built: ${bundle} is missing. Run \`npm run build\`.`);
  return { service, name: `${service}-${index}`, bundle, ...rest };
}
