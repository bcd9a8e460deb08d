import type { GroupKind, Tracking } from '@windlass/manifest';
import { Failure, type ToolSettings } from '@windlass/model';
import type { GlobalProject, ResourceFilter } from '@windlass/policy';
import { Customizations, type Customization } from '../customizations/customizations.ts';
import type { Entries } from '../customizations/entry.ts';
import { attempt, once } from '../values/outcome.ts';
import { recordOf } from '../values/text.ts';
import { KeyReader } from './key-reader.ts';
import * as sections from './sections.ts';
import { reportUnreadKeys } from './unread-keys.ts';

/**
 * One reading of argocd-cm, which never changes. Each part is parsed when first asked for and is the same object from
 * then on. A malformed key throws InvalidSetting from the parts that need it, and from no other.
 */
export class Settings {
  readonly raw: Readonly<Record<string, string>>;
  readonly #keys: KeyReader;
  readonly #customizations: Customizations;

  readonly #parts = {
    tracking: this.#part(sections.readTracking),
    resourceFilter: this.#part(sections.readResourceFilter),
    tools: this.#part(sections.readTools),
    reconciliation: this.#part(sections.readReconciliation),
    impersonation: this.#part(sections.readImpersonation),
    compareOptions: this.#part(sections.readCompareOptions),
    globalProjects: this.#part(sections.readGlobalProjects),
    isEventLabel: this.#part(sections.readEventLabelFilter),
    respectRbac: this.#part((keys) => keys.choice('resource.respectRBAC', ['off', 'normal', 'strict'])),
    maskedAnnotations: this.#part((keys) => keys.list('resource.sensitive.mask.annotations')),
    healthFallback: this.#part((keys) => keys.flag('windlass.health.fallback', false)),
    ignoreResourceUpdatesEnabled: this.#part((keys) => keys.flag('resource.ignoreResourceUpdatesEnabled', true)),
    revisionSyncNeedsOverride: this.#part((keys) =>
      keys.flag('application.sync.requireOverridePrivilegeForRevisionSync', false),
    ),
    inClusterEnabled: this.#part((keys) => keys.flag('cluster.inClusterEnabled', true)),
  };

  /** `mounted` holds the scripts of the customizations folder. */
  constructor(data: Record<string, string> = {}, mounted: Entries = new Map()) {
    this.raw = recordOf(Object.entries(data));
    this.#keys = new KeyReader(this.raw);
    this.#customizations = new Customizations(this.#keys, mounted, this.#parts.compareOptions);
  }

  get tracking(): Tracking {
    return this.#parts.tracking();
  }

  get resourceFilter(): ResourceFilter {
    return this.#parts.resourceFilter();
  }

  get tools(): ToolSettings {
    return this.#parts.tools();
  }

  get reconciliation(): sections.Reconciliation {
    return this.#parts.reconciliation();
  }

  get impersonation(): sections.Impersonation {
    return this.#parts.impersonation();
  }

  get compareOptions(): sections.CompareOptions {
    return this.#parts.compareOptions();
  }

  get globalProjects(): GlobalProject[] {
    return this.#parts.globalProjects();
  }

  get respectRbac(): 'off' | 'normal' | 'strict' {
    return this.#parts.respectRbac();
  }

  get maskedAnnotations(): string[] {
    return this.#parts.maskedAnnotations();
  }

  get healthFallback(): boolean {
    return this.#parts.healthFallback();
  }

  get ignoreResourceUpdatesEnabled(): boolean {
    return this.#parts.ignoreResourceUpdatesEnabled();
  }

  get revisionSyncNeedsOverride(): boolean {
    return this.#parts.revisionSyncNeedsOverride();
  }

  get inClusterEnabled(): boolean {
    return this.#parts.inClusterEnabled();
  }

  /** Those of an application's labels that its Events carry. */
  eventLabels(labels: Record<string, string> = {}): Record<string, string> {
    return Object.fromEntries(Object.entries(labels).filter(([label]) => this.#parts.isEventLabel()(label)));
  }

  get resourceOverrides(): Customizations['overrides'] {
    return this.#customizations.overrides;
  }

  customizationFor(groupKind: GroupKind): Customization {
    return this.#customizations.for(groupKind);
  }

  /** Everything that is malformed or has no effect, so that an operator hears of it before an application does. */
  readonly problems = once((): Failure[] => {
    const outcomes = Object.values<() => unknown>(this.#parts).map(attempt);
    const malformed = [...outcomes.filter((outcome) => outcome instanceof Failure), ...this.#customizations.problems()];
    reportUnreadKeys(this.#keys);
    return [...malformed, ...this.#keys.ignored];
  });

  #part<T>(read: (keys: KeyReader) => T): () => T {
    return once(() => read(this.#keys));
  }
}
