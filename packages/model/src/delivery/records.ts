// Holds and pins are Secrets in the control-plane namespace, where whatever rewrites an Application cannot reach them.
// As ConfigMaps they would need a right for api-server that also reaches the settings, and a pin may hold Helm values.
import { z } from 'zod';
import { ApplicationSource } from '../source/source.ts';
import { messagesIn, optional, required } from '../wire/message.ts';
import { int64, string, strings, Time } from '../wire/scalars.ts';

const message = messagesIn('delivery');

/** The label of such a Secret. Its value, `hold` or `pin`, is also the key under which the record is, as JSON. */
export const RECORD_LABEL = 'windlass.dev/record';

/** Stops the syncs of one application, of those that a selector matches, or of those of a cluster. */
export const Hold = message('Hold', {
  application: optional(1, string),
  appNamespace: optional(2, string),
  selector: optional(3, string),
  /** The cluster's name when the hold was placed. It is `server` that counts. */
  cluster: optional(4, string),
  server: optional(5, string),
  /** The project of the application, or the only projects in which a selector counts. */
  projects: optional(6, strings),
  /** As `namespace/name`. What a selector matched when the hold was placed stays held, whatever its labels become. */
  applications: optional(7, strings),
  owner: required(8, string),
  reason: required(9, string),
  since: required(10, Time),
  until: required(11, Time),
});
export type Hold = z.infer<typeof Hold>;

/** Sources, each at one revision. */
export const Version = message('Version', {
  sources: required(1, z.array(ApplicationSource)),
  revisions: required(2, strings),
});
export type Version = z.infer<typeof Version>;

/** Keeps an application at an earlier version. */
export const Pin = message('Pin', {
  /** The operations that serve the pin carry it in their `info`. */
  id: required(1, string),
  application: required(2, string),
  appNamespace: required(3, string),
  historyId: required(4, int64),
  to: required(5, Version),
  /** What the application has gone back from. The pin ends when its sources render anything else. */
  from: required(6, Version),
  /** Absent after an automatic rollback. */
  owner: optional(7, string),
  /** What set off an automatic rollback. */
  cause: optional(8, string),
  since: required(9, Time),
  /** When the last operation before the pin started. */
  after: optional(10, Time),
});
export type Pin = z.infer<typeof Pin>;

export const RECORDS = { hold: Hold, pin: Pin };
