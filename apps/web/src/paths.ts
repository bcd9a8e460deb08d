import type { ObjectMeta } from '@windlass/model';
import { path } from './api/index.ts';

export function applicationPage({ namespace, name }: { namespace?: string; name: ObjectMeta['name'] }): string {
  return namespace ? path`/applications/${namespace}/${name}` : path`/applications/${name}`;
}
