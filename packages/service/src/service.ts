import type { Server } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { type DynamicModule, type INestMicroservice, Module, type Type } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import type { MicroserviceOptions } from '@nestjs/microservices';
import { Bus, BusConnection, BusServer } from '@windlass/bus';
import { Cache } from '@windlass/cache';
import { z } from 'zod';
import { type ComponentName, COMPONENTS } from './components.ts';
import type { Environment } from './environment.ts';
import { Log, LogLevel } from './log.ts';
import { busMetrics, Metrics, processMetrics, redisMetrics } from './metrics.ts';
import { nestLogger } from './nest-logger.ts';
import { serveProbes } from './probes.ts';
import { Runtime } from './runtime.ts';
import { startSpanExport } from './span-export.ts';

export interface ServiceDefinition {
  name: ComponentName;
  module: Type | DynamicModule;
  /** Where it answers addressed requests, if not at its replica's name. Replicas at one address share the work. */
  address?: string;
}

// Together well within the 30 s that Kubernetes allows a pod by default.
const DRAIN_MS = 15_000;
const SHUTDOWN_HOOKS_MS = 10_000;

@Module({})
class ServiceModule {}

/** One service's process: its Nest application, and what that is given. */
export class Service {
  readonly log: Log;
  readonly #runtime: Runtime;
  readonly #metrics = new Metrics();
  readonly #cache: Cache;
  readonly #connection: BusConnection;
  #probes?: Server;
  #application?: INestMicroservice;
  #stopSpanExport?: () => Promise<void>;
  #phase: 'starting' | 'running' | 'stopping' = 'starting';

  constructor(
    private readonly definition: ServiceDefinition,
    private readonly environment: Environment,
  ) {
    this.#runtime = new Runtime(environment);
    this.log = this.#openLog();
    this.#cache = this.#openCache();
    const { WINDLASS_NATS_URL: url, WINDLASS_NATS_USER: user, WINDLASS_NATS_PASSWORD: password } = environment;
    const caFile = environment.WINDLASS_NATS_CA_FILE;
    this.#connection = new BusConnection({ url, user: user ?? definition.name, password, caFile }, this.log);
    processMetrics(this.#metrics, definition.name, this.#connection);
  }

  get isStopping(): boolean {
    return this.#phase === 'stopping';
  }

  /** The probes answer from the first moment, since providers may wait long for Kubernetes, and NATS may be down. */
  async start(): Promise<void> {
    const { name, address = this.#runtime.replica } = this.definition;
    this.#probes = await serveProbes({
      host: this.#runtime.listenHost,
      port: this.environment.WINDLASS_METRICS_PORT ?? COMPONENTS[name].metricsPort,
      metrics: this.#metrics,
      notReady: () => this.#notReady(),
      onError: (error) => this.log.warn({ error }, 'a scrape or a probe was cut short'),
    });
    this.#stopSpanExport = await startSpanExport(name, this.#runtime, this.log);
    const strategy = new BusServer({ connection: this.#connection, cache: this.#cache, log: this.log, address });
    this.#runtime.onDrain(() => strategy.drain());
    // eslint-disable-next-line @typescript-eslint/no-unsafe-class-instance-assignment -- Nest declares its plain options as a class
    this.#application = await NestFactory.createMicroservice<MicroserviceOptions>(this.#rootModule(), {
      strategy,
      logger: false,
      abortOnError: false,
    });
    // Only from here on: an error of the start reaches our caller, who logs it.
    this.#application.useLogger(nestLogger(this.log));
    await this.#application.listen();
    if (this.isStopping) return;
    this.#phase = 'running';
    this.log.info({ replica: this.#runtime.replica }, 'started');
  }

  async stop(): Promise<void> {
    this.#phase = 'stopping';
    this.log.info({}, 'stopping');
    await this.#runtime.stop(sleep(DRAIN_MS, null, { ref: false }));
    await Promise.race([this.#application?.close(), sleep(SHUTDOWN_HOOKS_MS, null, { ref: false })]);
    await this.#connection.close();
    this.#cache.close();
    await this.#stopSpanExport?.();
    this.#probes?.close();
  }

  #notReady(): string | undefined {
    if (!this.#connection.isConnected) return 'not connected to NATS';
    return this.#phase === 'running' ? undefined : this.#phase;
  }

  #rootModule(): DynamicModule {
    const providers = [
      { provide: Bus, useValue: new Bus(this.#connection, this.#cache, busMetrics(this.#metrics)) },
      { provide: BusConnection, useValue: this.#connection },
      { provide: Cache, useValue: this.#cache },
      { provide: Log, useValue: this.log },
      { provide: Metrics, useValue: this.#metrics },
      { provide: Runtime, useValue: this.#runtime },
    ];
    const exports = providers.map(({ provide }) => provide);
    return { module: ServiceModule, global: true, imports: [this.definition.module], providers, exports };
  }

  #openLog(): Log {
    const { name } = this.definition;
    const [levelKey, formatKey] = ['level', 'format'].map((key) => `${COMPONENTS[name].paramPrefix}.log.${key}`) as [
      string,
      string,
    ];
    const log = new Log(name, this.#runtime.params(z.object({ [levelKey]: LogLevel }))[levelKey] ?? 'info');
    const format = this.#runtime.params(z.object({ [formatKey]: z.string().default('json') }))[formatKey];
    if (format !== 'json') log.warn({}, `${formatKey} is not supported: logs are always JSON`);
    return log;
  }

  #openCache(): Cache {
    const { WINDLASS_REDIS_URL: url, WINDLASS_REDIS_PASSWORD: password, WINDLASS_CACHE_KEYS: keys } = this.environment;
    const { redis } = COMPONENTS[this.definition.name];
    if (!url || !redis) return new Cache();
    return new Cache({
      url,
      user: this.environment.WINDLASS_REDIS_USER,
      password,
      caFile: this.environment.WINDLASS_REDIS_CA_FILE,
      keys,
      onRequest: redisMetrics(this.#metrics, redis),
      onAvailability: (error) => {
        if (error) this.log.warn({ error }, 'working without Redis');
        else this.log.info({}, 'connected to Redis');
      },
    });
  }
}
