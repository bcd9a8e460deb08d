import { Injectable, type OnModuleInit } from '@nestjs/common';
import { KubeClient, Listeners } from '@windlass/kube';
import type { Configuration } from '@windlass/notification-rules';
import { Log, Runtime } from '@windlass/service';
import { NotificationMetrics } from '../metrics.ts';
import { Params } from '../params.ts';
import { watchConfiguration } from './watched-configuration.ts';

/** The central configuration, and with self-service that of each namespace in which an application has been seen. */
@Injectable()
export class Configurations implements OnModuleInit {
  readonly changes: Listeners<[configuration: Configuration]>;
  readonly #watches = new Map<string, Promise<void>>();
  readonly #current = new Map<string, Configuration>();
  #inUse?: Promise<void>;

  constructor(
    private readonly client: KubeClient,
    private readonly runtime: Runtime,
    private readonly params: Params,
    private readonly metrics: NotificationMetrics,
    private readonly log: Log,
  ) {
    this.changes = new Listeners((error) => log.error({ error }, 'cannot apply the configuration'));
  }

  onModuleInit(): Promise<void> {
    return this.#watch(this.runtime.namespace);
  }

  /** Those that apply to an application in that namespace, the central one first. */
  async for(appNamespace = this.runtime.namespace): Promise<Configuration[]> {
    const namespaces = [...new Set([this.runtime.namespace, ...(this.params.selfService ? [appNamespace] : [])])];
    await Promise.all(namespaces.map((namespace) => this.#watch(namespace)));
    return namespaces.flatMap((namespace) => this.#current.get(namespace) ?? []);
  }

  /** Resolves once anything could be sent. Until then there is no need to look at applications. */
  inUse(): Promise<void> {
    return (this.#inUse ??= new Promise((resolve) => {
      const check = (): void => {
        const { triggers, services } = this.#current.get(this.runtime.namespace) ?? {};
        if (this.params.selfService || triggers?.size || services?.size) resolve();
      };
      this.changes.add(check);
      check();
    }));
  }

  namespaceOf({ tenant }: Configuration): string {
    return tenant ?? this.runtime.namespace;
  }

  #watch(namespace: string): Promise<void> {
    const watch =
      this.#watches.get(namespace) ??
      watchConfiguration(this.client, {
        namespace,
        isCentral: namespace === this.runtime.namespace,
        signal: this.runtime.signal,
        onError: (error) => this.log.warn({ namespace, error }, 'cannot watch the configuration'),
        onRead: (configuration) => this.#adopt(namespace, configuration),
      });
    this.#watches.set(namespace, watch);
    return watch;
  }

  #adopt(namespace: string, configuration: Configuration): void {
    this.#current.set(namespace, configuration);
    for (const { key, line, severity, message } of configuration.problems) {
      this.log[severity === 'warning' ? 'warn' : 'error']({ namespace, key, line }, configuration.mask(message));
    }
    if (configuration.isDisabled) this.log.error({ namespace }, 'the configuration is disabled until it is mended');
    this.metrics.describe(this.#current);
    this.changes.tell(configuration);
  }
}
