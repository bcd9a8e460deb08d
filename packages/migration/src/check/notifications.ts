// The keys of argocd-notifications-cm, judged by the code that would send by them.
import type { NotificationProblem } from '@windlass/model';
import { CONFIG_MAP_NAME, isNotificationKey, type Configuration } from '@windlass/notification-rules';
import { different, unsupported, type Examiner, type Remark } from '../findings.ts';

export const notifications: Examiner = (inventory) =>
  inventory.notifications.flatMap(({ namespace, data, configuration }) => {
    const place = namespace === inventory.namespace ? CONFIG_MAP_NAME : `${namespace}/${CONFIG_MAP_NAME}`;
    const { problems } = configuration;
    return [...new Set([...Object.keys(data), ...problems.map(({ key }) => key)])].map((key) => ({
      kind: key.startsWith('service.') ? 'notifier' : 'setting',
      name: key,
      place,
      remarks: problems.filter((problem) => problem.key === key).map((problem) => remarkOn(problem, configuration)),
    }));
  });

function remarkOn({ key, line, severity, message }: NotificationProblem, configuration: Configuration): Remark {
  const reason = `line ${line}: ${configuration.mask(message)}`;
  if (severity === 'fatal') return unsupported(`${reason}; nothing is sent until this is mended`);
  return severity === 'error' || !isNotificationKey(key) ? unsupported(reason) : different(reason);
}
