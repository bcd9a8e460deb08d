import { withoutIgnoredUpdates, type Jq } from '@windlass/diff';
import type { Priority } from '@windlass/kube';
import { jsonEqual } from '@windlass/manifest';
import type { Settings } from '@windlass/settings';
import type { AppKey } from '../queue/app-key.ts';
import { TOPICS, type Followers } from './followers.ts';
import type { LiveEntry } from './live-entry.ts';
import type { LiveIndex } from './live-index.ts';

export type Wake = (app: AppKey, priority: Priority) => void;

interface Dependencies {
  readonly index: LiveIndex;
  readonly followers: Followers;
  readonly settings: () => Settings;
  readonly jq: Jq;
  readonly wake: Wake;
  /** The application that a tracking mark names, if it is this replica's. */
  readonly appNamed: (instanceName: string) => AppKey[];
}

/** Wakes the applications that a change concerns, and no others. */
export class ChangeRouter {
  constructor(private readonly dependencies: Dependencies) {}

  /** `writer` made the change itself, and needs no telling. */
  route(before: LiveEntry | undefined, after: LiveEntry | undefined, writer?: AppKey): void {
    const { index, followers } = this.dependencies;
    const entry = after ?? before;
    if (!entry) return;
    const wake = (apps: Iterable<AppKey>, priority: Priority): void => {
      for (const app of apps) if (app !== writer) this.dependencies.wake(app, priority);
    };

    const managers = new Set([before, after].flatMap((version) => (version ? this.#managersOf(version) : [])));
    if (writer) managers.delete(writer);
    if (managers.size > 0) void this.#matters(before, after).then((matters) => matters && wake(managers, 'urgent'));

    if (entry.parents.length > 0 && !jsonEqual(summaryOf(before), summaryOf(after))) {
      wake(
        index.ancestorsOf(entry).flatMap((ancestor) => this.#managersOf(ancestor)),
        'normal',
      );
    }
    if (entry.parents.length === 0 && (!before || !after || before.owner?.instanceName !== after.owner?.instanceName)) {
      wake(followers.of(TOPICS.namespace(entry.ref.namespace)), 'normal');
    }
  }

  #managersOf({ key, owner }: LiveEntry): AppKey[] {
    const { followers, appNamed } = this.dependencies;
    if (!owner) return [...followers.of(key)];
    const trackers = followers.of(TOPICS.trackedBy(owner.instanceName));
    // After a start, it may be long before an application has its first look and follows anything.
    return [...followers.of(key), ...(trackers.size > 0 ? trackers : appNamed(owner.instanceName))];
  }

  /** In doubt, a change matters. */
  async #matters(before: LiveEntry | undefined, after: LiveEntry | undefined): Promise<boolean> {
    if (!before?.body || !after?.body || before.uid !== after.uid || before.health?.status !== after.health?.status)
      return true;
    try {
      const settings = this.dependencies.settings();
      const { health, ignoreResourceUpdates: rules } = settings.customizationFor(after.ref);
      if (health || !settings.ignoreResourceUpdatesEnabled) return true;
      const { jq } = this.dependencies;
      return !jsonEqual(
        await withoutIgnoredUpdates(before.body, rules, jq),
        await withoutIgnoredUpdates(after.body, rules, jq),
      );
    } catch {
      return true;
    }
  }
}

/** What a descendant adds to its application's status. */
function summaryOf(entry: LiveEntry | undefined): string[] {
  return [...(entry?.details?.images ?? []), ...(entry?.details?.networkingInfo?.externalURLs ?? [])];
}
