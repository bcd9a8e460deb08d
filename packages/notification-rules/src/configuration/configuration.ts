import type { NotificationProblem as Problem } from '@windlass/model';
import { Entry } from './entry.ts';
import { textMap } from './fields.ts';
import { addOldConfig, addOldNotifiers } from './obsolete.ts';
import { readService, type Service, type ServiceKinds } from './services.ts';
import { readDefaultTriggers, readSubscriptions, type GlobalSubscription, type Knows } from './subscriptions.ts';
import { readTemplate, type Template } from './templates.ts';
import { readTrigger, type Condition } from './triggers.ts';

export const CONFIG_MAP_NAME = 'argocd-notifications-cm';
export const SECRET_NAME = 'argocd-notifications-secret';

const KEY = /^((trigger|template|service|defaultTriggers)\..+|subscriptions|defaultTriggers|context|config\.yaml)$/;

/** Masking anything shorter would garble messages, and hide next to nothing. */
const SHORTEST_MASKED = 4;

export interface ConfigurationSource {
  data: Record<string, string>;
  secret: Record<string, Buffer>;
  /** The namespace of a team's own configuration. Absent for the central one. */
  tenant?: string;
}

/** One immutable reading of the ConfigMap and its Secret. Whatever is wrong with them is in `problems`. */
export class Configuration {
  readonly tenant?: string;
  readonly secret: Record<string, Buffer>;
  readonly problems: Problem[] = [];
  readonly isDisabled: boolean;
  readonly context: Record<string, string>;
  readonly templates: ReadonlyMap<string, Template>;
  readonly triggers: ReadonlyMap<string, Condition[]>;
  readonly services: ReadonlyMap<string, Service>;
  readonly subscriptions: GlobalSubscription[];
  readonly defaultTriggers: string[];
  readonly defaultTriggersByService: ReadonlyMap<string, string[]>;

  constructor(source: ConfigurationSource, kinds: ServiceKinds) {
    const entries = entriesOf(source, this.problems);
    const all = <T>(prefix: string, read: (entry: Entry, name: string) => T): Map<string, T> => {
      const keys = [...entries].filter(([key]) => key.startsWith(prefix));
      return new Map(keys.map(([key, entry]) => [key.slice(prefix.length), read(entry, key.slice(prefix.length))]));
    };
    const one = (key: string): Entry => entries.get(key) ?? Entry.parse(key, '', this.problems);
    const knows: Knows = (what, name) => this[`${what}s`].has(name);
    const services = all('service.', (entry, id) => readService(id, entry, kinds, source.secret));

    this.tenant = source.tenant;
    this.secret = source.secret;
    this.context = one('context').read(textMap) ?? {};
    this.services = new Map([...services.values()].map((service) => [service.name, service]));
    this.templates = all('template.', (entry) => readTemplate(entry, kinds));
    this.triggers = all('trigger.', (entry) => readTrigger(entry, (name) => this.templates.has(name)));
    this.subscriptions = readSubscriptions(one('subscriptions'), knows);
    this.defaultTriggers = readDefaultTriggers(one('defaultTriggers'), knows);
    this.defaultTriggersByService = all('defaultTriggers.', (entry) => readDefaultTriggers(entry, knows));
    this.problems.sort((a, b) => a.key.localeCompare(b.key) || a.line - b.line);
    this.isDisabled = this.problems.some(({ severity }) => severity === 'fatal');
  }

  /** The text without the Secret's values, for a log or a person. */
  mask(text: string): string {
    const values = Object.values(this.secret).map((value) => value.toString().trim());
    return values
      .filter(({ length }) => length >= SHORTEST_MASKED)
      .flatMap((value) => [value, encodeURIComponent(value), JSON.stringify(value).slice(1, -1)])
      .sort((a, b) => b.length - a.length)
      .reduce((masked, value) => masked.replaceAll(value, '***'), text);
  }
}

export function isNotificationKey(key: string): boolean {
  return KEY.test(key);
}

function entriesOf({ data, secret }: ConfigurationSource, problems: Problem[]): Map<string, Entry> {
  const entries = new Map<string, Entry>();
  for (const [key, yaml] of Object.entries(data)) {
    if (isNotificationKey(key)) entries.set(key, Entry.parse(key, yaml, problems));
    else problems.push({ key, line: 1, severity: 'warning', message: 'this key has no effect' });
  }
  const [oldConfig, oldNotifiers] = [entries.get('config.yaml'), secret['notifiers.yaml']];
  if (oldConfig) addOldConfig(entries, oldConfig);
  if (oldNotifiers) addOldNotifiers(entries, Entry.parse('notifiers.yaml', oldNotifiers.toString(), problems));
  return entries;
}
