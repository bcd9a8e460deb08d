import { ApplicationDelivery } from '@windlass/model';
import { APPLICATION, Empty, message, method, naming } from '../application-service.ts';
import { onApplication } from '../permissions.ts';

export const GetDelivery = method('GetDelivery', {
  route: { verb: 'GET', path: `${APPLICATION}/delivery` },
  input: message('ApplicationDeliveryQuery', { ...naming(2) }),
  output: ApplicationDelivery,
  permission: onApplication(['get']),
});

export const ReleasePin = method('ReleasePin', {
  route: { verb: 'DELETE', path: `${APPLICATION}/pin` },
  input: message('ApplicationReleasePinRequest', { ...naming(2) }),
  output: Empty,
  changes: true,
  permission: onApplication(['get', 'sync']),
});
