import type { ApplicationSet } from '@windlass/model';
import { path, type Query, useCanI } from '../api/index.ts';
import { useSession } from '../session/session.ts';

export interface SetProps {
  set: ApplicationSet;
}

export function addressOf({ namespace, name }: { namespace?: string; name: string }): { route: string; query: Query } {
  return { route: path`/api/v1/applicationsets/${name}`, query: { appsetNamespace: namespace } };
}

export function useMayOn({ metadata, spec }: ApplicationSet, action: string): boolean {
  const isElsewhere = metadata.namespace !== useSession().settings.controllerNamespace;
  const object = [spec.template.spec.project, ...(isElsewhere ? [metadata.namespace] : []), metadata.name];
  return useCanI('applicationsets', action, object.join('/'));
}
