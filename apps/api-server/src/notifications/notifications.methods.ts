import { NotificationCheck, NotificationRehearsal } from '@windlass/model';
import { messagesIn, optional, string } from '@windlass/model/wire';
import { z } from 'zod';
import { signedIn } from '../access/permission.ts';
import { APPLICATION, given, naming } from '../applications/application-service.ts';
import { onApplication } from '../applications/permissions.ts';
import { methodsOf, type Method } from '../methods/method.ts';

const method = methodsOf('notification.NotificationService');
const message = messagesIn('notification');

const NOTIFICATIONS = '/api/v1/notifications';

export interface Names {
  items?: { name: string }[];
}

function listOf(
  what: 'Trigger' | 'Service' | 'Template',
): Method<z.ZodObject, z.ZodObject<{ items: z.ZodOptional<z.ZodArray<z.ZodType<{ name: string }>>> }>> {
  return method(`List${what}s`, {
    route: { verb: 'GET', path: `${NOTIFICATIONS}/${what.toLowerCase()}s` },
    input: message(`${what}sListRequest`, {}),
    output: message(`${what}List`, { items: optional(1, z.array(message(what, { name: given(1, string) }))) }),
    permission: signedIn,
  });
}

export const ListTriggers = listOf('Trigger');
export const ListServices = listOf('Service');
export const ListTemplates = listOf('Template');

export const Check = method('Check', {
  route: { verb: 'GET', path: `${NOTIFICATIONS}/check` },
  input: message('CheckRequest', {}),
  output: NotificationCheck,
  permission: signedIn,
});

/** A team's own configuration is shown only to those who may see an application beside it. */
export const CheckForApplication = method('CheckForApplication', {
  route: { verb: 'GET', path: `${APPLICATION}/notifications/check` },
  input: message('ApplicationCheckRequest', { ...naming(2) }),
  output: NotificationCheck,
  permission: onApplication(['get']),
});

export const Test = method('Test', {
  route: { verb: 'GET', path: `${APPLICATION}/notifications/test` },
  input: message('TestRequest', { ...naming(2), trigger: given(4, string) }),
  output: NotificationRehearsal,
  permission: onApplication(['get']),
});
