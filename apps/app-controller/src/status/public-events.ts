import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { ApplicationStore } from '@windlass/applications';
import { BusConnection, EventWriter } from '@windlass/bus';
import type { Application } from '@windlass/model';
import { Log, Runtime } from '@windlass/service';
import { Ownership } from '../ownership/ownership.ts';
import { deploymentOf, occurrencesBetween } from './occurrences.ts';

/** Tells outside programs of each application's life. It follows the store, so it tells only what Kubernetes has kept. */
@Injectable()
export class PublicEvents implements OnApplicationShutdown {
  readonly #writer: EventWriter;
  /** The last deployment of each application, by its UID. */
  readonly #deployments = new Map<string | undefined, string>();

  constructor(
    apps: ApplicationStore,
    connection: BusConnection,
    runtime: Runtime,
    log: Log,
    private readonly ownership: Ownership,
  ) {
    this.#writer = new EventWriter({
      connection,
      log,
      stream: 'applications',
      source: `/windlass/${runtime.namespace}`,
    });
    apps.onChange((current, previous) => {
      if (current && previous && current.metadata.uid === previous.metadata.uid) this.#changed(previous, current);
      else if (previous) this.#deployments.delete(previous.metadata.uid);
    });
  }

  onApplicationShutdown(): Promise<void> {
    return this.#writer.close();
  }

  #changed(before: Application, after: Application): void {
    const { uid } = after.metadata;
    const occurrences = this.ownership.owns(after) ? occurrencesBetween(before, after, this.#deployments.get(uid)) : [];
    for (const occurrence of occurrences) this.#writer.publish(occurrence);
    const deployment = deploymentOf(after) ?? deploymentOf(before);
    if (deployment !== undefined) this.#deployments.set(uid, deployment);
  }
}
