import type { Application, ApplicationTree } from '@windlass/model';
import { createContext, use } from 'react';
import { path, useApi, useCanI, type Loadable, type Query } from '../api/index.ts';
import type { ReadOptions } from '../api/use-api.ts';
import { useSession } from '../session/session.ts';
import type { Facts } from './verdict/verdict.ts';

export interface Shown extends Facts {
  readonly tree: Loadable<ApplicationTree>;
}

export const ApplicationContext = createContext<Shown | undefined>(undefined);

/** The application that the page shows, as it is now. */
export function useApplication(): Shown {
  const shown = use(ApplicationContext);
  if (!shown) throw new Error('this belongs on the page of an application');
  return shown;
}

/** Where the API has an application. Every request needs the query too. */
export function addressOf({ metadata }: Pick<Application, 'metadata'>): { route: string; query: Query } {
  return { route: path`/api/v1/applications/${metadata.name}`, query: { appNamespace: metadata.namespace } };
}

/** Reads a route below the application's own. An undefined one waits. */
export function useApplicationApi<Data>(below: string | undefined, options: ReadOptions = {}): Loadable<Data> {
  const { route, query } = addressOf(useApplication().app);
  return useApi(below === undefined ? undefined : route + below, { ...options, query: { ...query, ...options.query } });
}

/** Whether the user may do this to the application. */
export function useMay(action: string, resource = 'applications'): boolean {
  const { metadata, spec } = useApplication().app;
  const isElsewhere = metadata.namespace !== useSession().settings.controllerNamespace;
  const object = [spec.project || 'default', ...(isElsewhere ? [metadata.namespace] : []), metadata.name];
  return useCanI(resource, action, object.join('/'));
}
