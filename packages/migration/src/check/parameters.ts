// The keys of argocd-cmd-params-cm.
import { ownField } from '@windlass/manifest';
import { different, same, unsupported, type Examiner, type Remark } from '../findings.ts';
import { HYDRATOR, OFF, ON, OURS, remarkFor, remarkForUnread, type KeyRule } from './key-rules.ts';
import { READ_PARAMETERS, type ParameterType } from './read-parameters.ts';

const CONFIG_MAP = 'argocd-cmd-params-cm';

/** Argo CD falls back on its default, so an installation may well hold a malformed value. */
const FORMS: Record<ParameterType, [form: RegExp, expected: string]> = {
  switch: [/^(true|t|1|false|f|0)$/i, 'true or false'],
  number: [/^-?\d+(\.\d+)?$/, 'a number'],
  text: [/^/, 'text'],
};

/** Keys that Windlass reads, and takes otherwise. */
export const READ_OTHERWISE: readonly KeyRule[] = [
  ['windlass.*', OURS],
  [
    '*.log.level',
    unsupported('the service does not start with this level'),
    /^(?!(trace|debug|info|warn(ing)?|error)$)/i,
  ],
  ['*.log.format', different('logs are always JSON'), /^(?!json$)./],
  ['server.tls.minversion', unsupported('api-server does not start with a version below 1.2'), /^1\.[01]$/],
  ['reposerver.parallelism.limit', different('it means two tools for each core, and not no limit'), /^(0|-\d+)$/],
  ['reposerver.allow.oob.symlinks', different('links out of a repository may exist, but none is followed'), ON],
  ['applicationsetcontroller.scm.root.ca.path', different('mount the file in appset-controller and api-server')],
  ['controller.repo.server.timeout.seconds', different('it limits only the run of a plugin')],
];

const OVER_NATS = different("Windlass's services reach each other over NATS, so there is nothing to set");
const TUNING = different('it tunes a part that Windlass does not have, so there is nothing to set');

/** Keys of Argo CD that Windlass does not read. The first row that fits counts. */
export const UNREAD: readonly KeyRule[] = [
  ['{hydrator.enabled,server.enable.proxy.extension,*.profile.enabled,*.debug}', same('it is off'), OFF],
  ['hydrator.enabled', HYDRATOR],
  ['server.enable.proxy.extension', unsupported('Windlass has no proxy extensions')],
  ['*.profile.enabled', unsupported("Windlass does not serve Go's profiles")],
  ['applicationsetcontroller.debug', different('set applicationsetcontroller.log.level to debug')],
  ['{commit.server,commitserver.*,controller.hydration.processors}', different('Windlass has no commit server')],
  ['{dexserver.*,server.dex.server*}', different('Windlass bundles no Dex, so there is nothing to set')],
  ['redis.{server,db,compression}', different("Windlass's chart sets up a Redis of its own")],
  ['{repo.server,*.repo.server.*,*.grpc.enable.txt.service.config}', OVER_NATS],
  ['reposerver.{listen.address,disable.tls,client.ca.path,tls.*,grpc.max.size}', OVER_NATS],
  ['*.metrics.listen.address', different('metrics are served on every address of the pod')],
  ['server.tls.{ciphers,maxversion}', unsupported("api-server offers Node's ciphers, up to TLS 1.3")],
  ['server.staticassets', different('the UI is served from the image alone')],
  ['server.{x.frame.options,content.security.policy}', different('the UI has a fixed policy, and cannot be framed')],
  ['log.format.timestamp', different('the time in a log line has a fixed form')],
  ['controller.metrics.cache.expiration', different('a series goes when its application does')],
  ['controller.sharding.algorithm', different('clusters are placed on replicas by their measured load')],
  ['controller.ignore.normalizer.jq.timeout', different('a jq expression has a fixed time limit')],
  ['controller.self.heal.backoff.cooldown.seconds', different("self-heal's back-off has no such setting")],
  ['applicationsetcontroller.enable.leader.election', different('the replicas always elect a leader')],
  ['applicationsetcontroller.enable.git.submodule', different('reposerver.enable.git.submodule decides for sets too')],
  ['reposerver.enable.builtin.git.config', different("git always runs with Windlass's own configuration")],
  ['reposerver.helm.user.agent', unsupported('charts are fetched under a fixed user agent')],
  ['reposerver.streamed.manifest.max.*', different('an upload has fixed limits')],
  ['{*.k8s.*,*.k8sclient.*,*.cache.*,*.webhook.*,server.http.cookie.maxnumber}', TUNING],
  ['{controller.operation.processors,notificationscontroller.processors.count}', TUNING],
  ['reposerver.git.lsremote.parallelism.limit', TUNING],
];

export const parameters: Examiner = ({ configMaps }) =>
  Object.entries(configMaps.get(CONFIG_MAP) ?? {}).map(([key, value]) => ({
    kind: 'setting',
    name: key,
    place: CONFIG_MAP,
    remarks: remarksOn(key, value.trim()),
  }));

function remarksOn(key: string, value: string): Remark[] {
  const type = ownField(READ_PARAMETERS, key);
  if (!type) return remarkForUnread(UNREAD, key, value);
  if (!value) return [];
  const [form, expected] = FORMS[type];
  if (!form.test(value)) return [unsupported(`the service that reads it does not start unless it is ${expected}`)];
  return remarkFor(READ_OTHERWISE, key, value);
}
