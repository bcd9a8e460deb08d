import { z } from 'zod';
import { messagesIn, optional, pointer, required } from '../wire/message.ts';
import { boolean, string } from '../wire/scalars.ts';
import { Hold, Pin } from './records.ts';

const message = messagesIn('delivery');

/** Of one that the caller may not see, there is only the name. */
export const RelatedApplication = message('RelatedApplication', {
  name: required(1, string),
  namespace: required(2, string),
  /** Follows the name in a sentence, as in "is Progressing". */
  state: optional(3, string),
  ready: optional(4, boolean),
});
export type RelatedApplication = z.infer<typeof RelatedApplication>;

/** What may keep an application from following Git. */
export const ApplicationDelivery = message('ApplicationDelivery', {
  holds: optional(1, z.array(Hold)),
  pin: pointer(2, Pin),
  dependencies: optional(3, z.array(RelatedApplication)),
  dependents: optional(4, z.array(RelatedApplication)),
});
export type ApplicationDelivery = z.infer<typeof ApplicationDelivery>;
