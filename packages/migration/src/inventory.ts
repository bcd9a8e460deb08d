import type {
  Application,
  ApplicationSet,
  AppProject,
  Cluster,
  Hold,
  Pin,
  RepoCreds,
  Repository,
} from '@windlass/model';
import type { Configuration } from '@windlass/notification-rules';

export type Data = Readonly<Record<string, string>>;

/** What the code that would use a setting or a Secret makes of it. */
export interface Reading {
  /** Why it cannot be used. */
  invalid: string[];
  /** The parts of it that have no effect. */
  ignored: string[];
}

export interface ReadSetting extends Reading {
  key: string;
  value: string;
  /** Whether any service reads that key. */
  isRead: boolean;
}

export interface ReadSecret<Value> extends Reading {
  name: string;
  value: Value;
}

export interface Container {
  name: string;
  command?: string[];
  args?: string[];
  env?: { name: string; value?: string }[];
}

/** An installation, as it was at one moment. Of Secrets it holds only what a verdict needs. */
export interface Inventory {
  namespace: string;
  /** The data of every ConfigMap in the namespace, by name. */
  configMaps: ReadonlyMap<string, Data>;
  /** The keys of argocd-cm. */
  settings: readonly ReadSetting[];
  /** The keys that some Secrets of fixed names have, by name. */
  secretKeys: ReadonlyMap<string, string[]>;
  clusters: readonly ReadSecret<Cluster>[];
  repositories: readonly ReadSecret<Repository>[];
  templates: readonly ReadSecret<RepoCreds>[];
  /** Secrets that are labelled with any other type. */
  otherSecrets: readonly { name: string; type: string }[];
  notifications: readonly { namespace: string; data: Data; configuration: Configuration }[];
  applications: readonly Application[];
  applicationSets: readonly ApplicationSet[];
  projects: readonly AppProject[];
  holds: readonly Hold[];
  pins: readonly Pin[];
  /** Those of the namespace's pods. */
  containers: readonly Container[];
  /** What the reader had no right to read. */
  forbidden: readonly string[];
}

/** As a person names it: with its namespace only where that is not the control plane's. */
export function nameIn(
  { namespace }: Pick<Inventory, 'namespace'>,
  { metadata }: { metadata: { namespace?: string; name: string } },
): string {
  return (metadata.namespace ?? namespace) === namespace ? metadata.name : `${metadata.namespace}/${metadata.name}`;
}
