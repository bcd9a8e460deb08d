import { hostname } from 'node:os';
import { z } from 'zod';
import { param, parseConfiguration } from './params.ts';

const port = z.coerce.number().int().min(0).max(65_535);

const Environment = z.object({
  WINDLASS_NAMESPACE: z.string().default('argocd'),
  WINDLASS_REPLICA: z.string().default(hostname),
  WINDLASS_PARAMS_DIR: z.string().optional(),
  WINDLASS_NATS_URL: z.string('it must be set'),
  WINDLASS_NATS_USER: z.string().optional(),
  WINDLASS_NATS_PASSWORD: z.string().optional(),
  WINDLASS_NATS_CA_FILE: z.string().optional(),
  WINDLASS_REDIS_URL: z.string().optional(),
  WINDLASS_REDIS_USER: z.string().optional(),
  WINDLASS_REDIS_CA_FILE: z.string().optional(),
  WINDLASS_REDIS_PASSWORD: z.string().optional(),
  WINDLASS_CACHE_KEYS: param.list(),
  WINDLASS_LISTEN_HOST: z.string().optional(),
  WINDLASS_METRICS_PORT: port.optional(),
});
export type Environment = z.infer<typeof Environment>;

/** Takes the secrets out of `variables` as it reads them, so that no child process inherits them. */
export function takeEnvironment(variables: NodeJS.ProcessEnv): Environment {
  const environment = parseConfiguration('the environment', variables, Environment);
  delete variables.WINDLASS_NATS_PASSWORD;
  delete variables.WINDLASS_REDIS_PASSWORD;
  delete variables.WINDLASS_CACHE_KEYS;
  return environment;
}
