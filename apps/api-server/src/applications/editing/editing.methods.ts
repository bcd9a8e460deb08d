import { Application, ApplicationSpec } from '@windlass/model';
import { string } from '@windlass/model/wire';
import {
  APPLICATION,
  APPLICATIONS,
  flag,
  given,
  message,
  method,
  naming,
  text,
  textOrEmpty,
} from '../application-service.ts';
import { onApplication } from '../permissions.ts';

const mayUpdate = onApplication(['update']);

export const Update = method('Update', {
  route: { verb: 'PUT', path: `${APPLICATIONS}/:application.metadata.name`, body: 'application' },
  input: message('ApplicationUpdateRequest', {
    application: given(1, Application),
    validate: flag(2),
    project: text(3),
  }),
  output: Application,
  changes: true,
  permission: {
    check: ({ application: { metadata }, project }, context) =>
      mayUpdate.check({ name: metadata.name, appNamespace: metadata.namespace, project }, context),
  },
});

export const UpdateSpec = method('UpdateSpec', {
  route: { verb: 'PUT', path: `${APPLICATION}/spec`, body: 'spec' },
  input: message('ApplicationUpdateSpecRequest', { ...naming(4), spec: given(2, ApplicationSpec), validate: flag(3) }),
  output: ApplicationSpec,
  changes: true,
  permission: mayUpdate,
});

export const Patch = method('Patch', {
  route: { verb: 'PATCH', path: APPLICATION, body: '*' },
  input: message('ApplicationPatchRequest', {
    ...naming(5),
    patch: given(2, string),
    patchType: textOrEmpty(3),
    /** Ours. */
    validate: flag(1000),
  }),
  output: Application,
  changes: true,
  permission: onApplication(['get', 'update']),
});
