import { matchesLabelSelector, parseLabelSelector } from '@windlass/go-syntax';
import type { Application, Hold, LabelSelector } from '@windlass/model';
import { qualified } from '../naming.ts';

/** What a hold is on. There is one hold for each. */
export type HoldTarget = Pick<Hold, 'application' | 'appNamespace' | 'selector' | 'cluster' | 'server' | 'projects'>;

interface SelectorHold {
  readonly hold: Hold;
  readonly selector: LabelSelector;
  readonly matched: ReadonlySet<string>;
}

/** The stored holds, arranged so that asking about an application passes over those on other applications and clusters. */
export class Holds {
  /** By the application's qualified name, or by the server. */
  readonly #direct = new Map<string, Hold>();
  readonly #bySelector: SelectorHold[] = [];

  /** Throws if a selector is malformed. */
  constructor(readonly all: readonly Hold[]) {
    for (const hold of all) {
      const { selector, applications } = hold;
      if (!selector) this.#direct.set(identityOf(hold), hold);
      else this.#bySelector.push({ hold, selector: parseLabelSelector(selector), matched: new Set(applications) });
    }
  }

  /** Those in force, the one that ends last first. `server` is that of the application's cluster, if it has one. */
  on({ metadata, spec }: Application, server: string | undefined, now: number): Hold[] {
    if (this.all.length === 0) return [];
    const targets = [{ application: metadata.name, appNamespace: metadata.namespace }, { server }];
    const direct = targets.flatMap((target) => this.#direct.get(identityOf(target)) ?? []);
    const selecting = this.#bySelector.filter(
      ({ hold: { projects }, selector, matched }) =>
        (!projects?.length || projects.includes(spec.project || 'default')) &&
        (matched.has(qualified(metadata)) || matchesLabelSelector(selector, metadata.labels)),
    );
    return [...direct, ...selecting.map(({ hold }) => hold)]
      .filter((hold) => isInForce(hold, now))
      .sort((a, b) => endOf(b) - endOf(a));
  }
}

export function endOf({ until }: Hold): number {
  return Date.parse(until);
}

export function isInForce(hold: Hold, now: number): boolean {
  return now < endOf(hold);
}

/** The same for two targets that mean the same. */
export function identityOf({ application, appNamespace = '', selector, server, projects = [] }: HoldTarget): string {
  if (application) return `application ${qualified({ namespace: appNamespace, name: application })}`;
  return selector ? `selector ${canonicalSelector(selector)} in ${projects.toSorted().join()}` : `cluster ${server}`;
}

export function canonicalSelector(text: string): string {
  const terms = parseLabelSelector(text).matchExpressions ?? [];
  const written = terms.map(({ key, operator, values = [] }) => `${key} ${operator} (${values.toSorted().join()})`);
  return [...new Set(written)].sort().join();
}

export function describeTarget({ application, selector, cluster }: HoldTarget): string {
  if (application) return `application ${application}`;
  return selector ? `selector ${selector}` : `cluster ${cluster}`;
}

export function describeHold(hold: Hold): string {
  const through = hold.application ? '' : ` (${describeTarget(hold)})`;
  return `Held by ${hold.owner} until ${hold.until}${through}: ${hold.reason}`;
}
