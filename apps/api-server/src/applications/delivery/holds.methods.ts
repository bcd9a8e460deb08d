import { Hold } from '@windlass/model';
import { messagesIn, optional, string, written } from '@windlass/model/wire';
import { z } from 'zod';
import { signedIn } from '../../access/permission.ts';
import { methodsOf } from '../../methods/method.ts';
import { onHoldTarget } from './hold-permissions.ts';

const message = messagesIn('hold');
const method = methodsOf('hold.HoldService');
const HOLDS = '/api/v1/holds';

/** One of `name`, `selector` and `cluster`. */
const target = {
  name: optional(1, string),
  appNamespace: optional(2, string),
  /** That of the application, or the only one in which the selector counts. */
  project: optional(3, string),
  selector: optional(4, string),
  /** A name or a server. */
  cluster: optional(5, string),
};

/** In a reply, a hold's `applications` are those that it holds now and that the caller may see. */
const HoldList = message('HoldList', { items: written(1, z.array(Hold)) });

export const ListHolds = method('List', {
  route: { verb: 'GET', path: HOLDS },
  input: message('HoldListQuery', {}),
  output: HoldList,
  permission: signedIn,
});

export const PlaceHold = method('Place', {
  route: { verb: 'POST', path: HOLDS, body: '*' },
  input: message('HoldPlaceRequest', { ...target, duration: optional(6, string), reason: optional(7, string) }),
  output: Hold,
  changes: true,
  permission: onHoldTarget('place'),
});

export const ReleaseHold = method('Release', {
  route: { verb: 'DELETE', path: HOLDS },
  input: message('HoldReleaseRequest', target),
  output: HoldList,
  changes: true,
  permission: onHoldTarget('release'),
});
