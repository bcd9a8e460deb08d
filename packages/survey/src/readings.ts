// Puts settings and Secrets to the very code that would use them, so that a verdict cannot drift from the product.
import { parseJsonIfValid } from '@windlass/manifest';
import type { Inventory, ReadSecret, ReadSetting } from '@windlass/migration';
import { Hold, Pin } from '@windlass/model';
import { Configuration } from '@windlass/notification-rules';
import { NOTIFIERS } from '@windlass/notifiers';
import { decodedData, InvalidSetting, isReadKey, READERS, SECRET_TYPE_LABEL, Settings } from '@windlass/settings';
import type { DataObject, SecretType, ValueByType } from '@windlass/settings';

/** Each key is read by itself, so that whatever is found wrong is wrong with that key. */
export function readSettings(data: Record<string, string>): ReadSetting[] {
  return Object.entries(data).map(([key, value]) => {
    const problems = new Settings({ [key]: value }).problems();
    const messages = (areInvalid: boolean): string[] =>
      problems
        .filter((problem) => problem instanceof InvalidSetting === areInvalid)
        .map(({ message }) => message.replace(`argocd-cm: ${key}: `, ''));
    return { key, value, isRead: isReadKey(key), invalid: messages(true), ignored: messages(false) };
  });
}

export function readSecrets(
  secrets: readonly DataObject[],
): Pick<Inventory, 'clusters' | 'repositories' | 'templates' | 'otherSecrets'> {
  const typeOf = ({ metadata }: DataObject): string => metadata.labels?.[SECRET_TYPE_LABEL] ?? '';
  const all = <Type extends SecretType>(type: Type): ReadSecret<ValueByType[Type]>[] =>
    secrets
      .filter((secret) => typeOf(secret) === type)
      .map((secret) => {
        const { value, invalid, ignored } = READERS[type](secret);
        const { name } = secret.metadata;
        const textOf = ({ message }: Error): string => message.replace(`Secret ${name}: `, '');
        return { name, value, invalid: invalid ? [textOf(invalid)] : [], ignored: ignored.map(textOf) };
      });
  const others = secrets.filter((secret) => !Object.hasOwn(READERS, typeOf(secret)));
  return {
    clusters: all('cluster'),
    repositories: all('repository'),
    templates: all('repo-creds'),
    otherSecrets: others.map((secret) => ({ name: secret.metadata.name, type: typeOf(secret) })),
  };
}

/** A malformed record has no effect under Windlass either. */
export function readRecords(secrets: readonly DataObject[]): Pick<Inventory, 'holds' | 'pins'> {
  const records = secrets.map(decodedData);
  return {
    holds: records.flatMap(({ hold = '' }) => Hold.safeParse(parseJsonIfValid(hold)).data ?? []),
    pins: records.flatMap(({ pin = '' }) => Pin.safeParse(parseJsonIfValid(pin)).data ?? []),
  };
}

export function readNotifications(data: Record<string, string>, secret: DataObject | undefined): Configuration {
  const entries = Object.entries(secret?.data ?? {}).map(([key, text]) => [key, Buffer.from(text, 'base64')] as const);
  return new Configuration({ data, secret: Object.fromEntries(entries) }, NOTIFIERS);
}
