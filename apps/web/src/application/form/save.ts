import { stringifyJson, type JsonObject } from '@windlass/manifest';
import type { Application } from '@windlass/model';
import { api, apiUrl } from '../../api/index.ts';
import { send } from '../../api/request.ts';
import { addressOf } from '../context.ts';
import { patchOf } from './draft.ts';
import { valueAt } from '../../form/values.ts';

/** Unless `validate` is false, the server refuses an application whose sources do not render. */
interface Saving {
  readonly validate?: boolean;
}

export function patchApplication(app: Application, patch: JsonObject, { validate }: Saving = {}): Promise<Application> {
  const { route, query } = addressOf(app);
  return api.patch(route, { ...query, validate, patchType: 'merge', patch: stringifyJson(patch) });
}

export async function saveEdit(
  app: Application,
  before: JsonObject,
  after: JsonObject,
  saving?: Saving,
): Promise<Application> {
  const patch = patchOf(before, after);
  if (['name', 'namespace'].some((key) => valueAt(patch, ['metadata', key]) !== undefined)) {
    throw new Error('The name and the namespace of an application cannot be changed.');
  }
  return patchApplication(app, patch, saving);
}

export async function createApplication(draft: JsonObject, { validate }: Saving): Promise<Application> {
  // Helm values may hold integers that JSON.stringify refuses.
  const request = { method: 'POST', headers: { 'content-type': 'application/json' }, body: stringifyJson(draft) };
  return (await (await send(apiUrl('/api/v1/applications', { validate }), request)).json()) as Application;
}
