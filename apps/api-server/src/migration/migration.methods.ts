import { MigrationCheck, ShadowReport, WriterStatus } from '@windlass/model';
import { boolean, messagesIn, optional } from '@windlass/model/wire';
import type { Right } from '../access/access.ts';
import { signedIn, type Permission } from '../access/permission.ts';
import { methodsOf } from '../methods/method.ts';

const message = messagesIn('migration');
const method = methodsOf('migration.MigrationService');

/** The replies tell of the whole installation, its settings too, and of those only an administrator may know. */
const ADMINISTRATORS_RIGHTS: Right[] = [
  ['applications', 'get', '*/*'],
  ['applicationsets', 'get', '*/*'],
  ['projects', 'get', '*'],
  ['repositories', 'get', '*'],
  ['clusters', 'get', '*'],
  ['accounts', 'update', '*'],
];

const administrators: Permission<unknown, undefined> = {
  check(_input, { access }) {
    for (const right of ADMINISTRATORS_RIGHTS) access.require(...right);
    return undefined;
  },
};

export const Status = method('Status', {
  route: { verb: 'GET', path: '/api/v1/migration/status' },
  input: message('StatusRequest', {}),
  output: WriterStatus,
  permission: signedIn,
});

export const Check = method('Check', {
  route: { verb: 'GET', path: '/api/v1/migration/check' },
  input: message('CheckRequest', { back: optional(1, boolean) }),
  output: MigrationCheck,
  permission: administrators,
});

export const Shadow = method('Shadow', {
  route: { verb: 'GET', path: '/api/v1/migration/shadow' },
  input: message('ShadowRequest', {}),
  output: ShadowReport,
  permission: administrators,
});
