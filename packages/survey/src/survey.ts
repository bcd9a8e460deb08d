import { RESOURCES, type KubeClient } from '@windlass/kube';
import { SECRETS_BY_NAME, type Container, type Inventory } from '@windlass/migration';
import { Failure, RECORD_LABEL, type Application, type ApplicationSet, type AppProject } from '@windlass/model';
import { CONFIG_MAP_NAME, SECRET_NAME } from '@windlass/notification-rules';
import { OBJECT_NAMES, SECRET_TYPE_LABEL, type DataObject } from '@windlass/settings';
import { Reader } from './reader.ts';
import { readNotifications, readRecords, readSecrets, readSettings } from './readings.ts';

class NoInstallation extends Failure {
  readonly reason = 'NoInstallation';
  readonly code = 'FailedPrecondition';
}

/** Reads the installation in a namespace, Argo CD's or Windlass's. It needs the right to list, and no other. */
export async function survey(client: KubeClient, namespace: string, signal?: AbortSignal): Promise<Inventory> {
  const listed = await client.list<DataObject>(RESOURCES.configMap, { namespace, signal });
  const configMaps = new Map(listed.map(({ metadata, data = {} }) => [metadata.name, data]));
  const settings = configMaps.get(OBJECT_NAMES.settings);
  if (!settings) throw new NoInstallation(`the namespace ${namespace} holds no installation: it has no argocd-cm`);

  const reader = new Reader(client, signal);
  const params = configMaps.get('argocd-cmd-params-cm') ?? {};
  const namespacesIn = (key: string): string[] => [
    namespace,
    ...(params[key] ?? '').split(',').flatMap((item) => item.trim() || []),
  ];
  const [applications, applicationSets, projects, secrets, records, secretKeys, pods] = await Promise.all([
    reader.across<Application>(RESOURCES.application, namespacesIn('application.namespaces')),
    reader.across<ApplicationSet>(RESOURCES.applicationSet, namespacesIn('applicationsetcontroller.namespaces')),
    reader.list<AppProject>(RESOURCES.appProject, { namespace }),
    reader.list<DataObject>(RESOURCES.secret, { namespace, labelSelector: SECRET_TYPE_LABEL }),
    reader.list<DataObject>(RESOURCES.secret, { namespace, labelSelector: RECORD_LABEL }),
    secretKeysIn(reader, namespace),
    reader.list<{ spec: { containers: Container[] } }>(RESOURCES.pod, { namespace }),
  ]);
  const isSelfService = /^(true|t|1)$/i.test(params['notificationscontroller.selfservice.enabled']?.trim() ?? '');
  const tenants = isSelfService ? applications.map(({ metadata }) => metadata.namespace) : [];
  const notifications = await Promise.all(
    [...new Set([namespace, ...tenants])].map((home) => notificationsIn(reader, home)),
  );
  return {
    namespace,
    configMaps,
    settings: readSettings(settings),
    secretKeys,
    ...readSecrets(secrets),
    notifications,
    applications,
    applicationSets,
    projects,
    ...readRecords(records),
    containers: pods.flatMap(({ spec }) => spec.containers),
    forbidden: [...reader.forbidden],
  };
}

async function secretKeysIn(reader: Reader, namespace: string): Promise<Inventory['secretKeys']> {
  const names = Object.values(SECRETS_BY_NAME);
  const secrets = await Promise.all(names.map((name) => reader.named<DataObject>(RESOURCES.secret, namespace, name)));
  return new Map(secrets.flatMap((secret) => (secret ? [[secret.metadata.name, Object.keys(secret.data ?? {})]] : [])));
}

async function notificationsIn(reader: Reader, namespace: string): Promise<Inventory['notifications'][number]> {
  const [configMap, secret] = await Promise.all([
    reader.named<DataObject>(RESOURCES.configMap, namespace, CONFIG_MAP_NAME),
    reader.named<DataObject>(RESOURCES.secret, namespace, SECRET_NAME),
  ]);
  const data = configMap?.data ?? {};
  return { namespace, data, configuration: readNotifications(data, secret) };
}
