import { Injectable } from '@nestjs/common';
import { setNameOf } from '@windlass/application-sets';
import { ApplicationStore } from '@windlass/applications';
import type { SetRef } from '@windlass/generators';
import type { Application } from '@windlass/model';
import { keyOf } from '../scheduling/set-key.ts';

function setKeyOf(app: Application): string | undefined {
  const name = setNameOf(app);
  return name && keyOf({ namespace: app.metadata.namespace, name });
}

/** The Applications that each set controls, including those that are being deleted. */
@Injectable()
export class OwnedApplications {
  /** Until this resolves, every set seems to own nothing. */
  readonly known: Promise<unknown>;
  readonly #bySet = new Map<string, Map<string, Application>>();

  constructor(applications: ApplicationStore) {
    this.known = applications.ready;
    for (const app of applications.list()) this.#add(app);
    applications.onChange((current, previous) => {
      if (previous) this.#remove(previous);
      if (current) this.#add(current);
    });
  }

  of(set: SetRef): Application[] {
    return [...(this.#bySet.get(keyOf(set))?.values() ?? [])];
  }

  #add(app: Application): void {
    const key = setKeyOf(app);
    if (key) this.#bySet.set(key, (this.#bySet.get(key) ?? new Map<string, Application>()).set(app.metadata.name, app));
  }

  #remove(app: Application): void {
    const key = setKeyOf(app) ?? '';
    this.#bySet.get(key)?.delete(app.metadata.name);
    if (this.#bySet.get(key)?.size === 0) this.#bySet.delete(key);
  }
}
