import { type ComponentType, lazy } from 'react';
import { NotFound } from './shell/not-found.tsx';

/** Loads a screen's code when it is first shown. */
export function screen<Name extends string>(
  load: () => Promise<Record<Name, ComponentType>>,
  name: Name,
): ComponentType {
  return lazy<ComponentType>(async () => ({ default: (await load())[name] }));
}

const Application = screen(() => import('./application/application-screen.tsx'), 'ApplicationScreen');
const Logs = screen(() => import('./application/logs/logs-screen.tsx'), 'LogsScreen');

/** The paths are Argo CD's, since command-line output and notifications link to them. */
export const ROUTES: Record<string, ComponentType> = {
  '/applications': screen(() => import('./fleet/fleet-screen.tsx'), 'FleetScreen'),

  '/applications/:name': Application,
  '/applications/:namespace/:name': Application,
  '/applications/:name/:namespace/:container/logs': Logs,
  '/applications/:appNamespace/:name/:namespace/:container/logs': Logs,

  '/applicationsets/*': NotFound,
  '/settings/*': NotFound,
  '/audit': NotFound,

  '/plan': screen(() => import('./plan/plan-screen.tsx'), 'PlanScreen'),

  '/user-info': screen(() => import('./session/user-screen.tsx'), 'UserScreen'),
  '/help': screen(() => import('./help/help-screen.tsx'), 'HelpScreen'),
};
