import { type ComponentType, lazy } from 'react';
import { FleetScreen } from './fleet/fleet-screen.tsx';

/** Loads a screen's code when it is first shown. */
export function screen<Name extends string>(
  load: () => Promise<Record<Name, ComponentType>>,
  name: Name,
): ComponentType {
  return lazy<ComponentType>(async () => ({ default: (await load())[name] }));
}

const Application = screen(() => import('./application/application-screen.tsx'), 'ApplicationScreen');
const ApplicationSet = screen(() => import('./application-sets/set-screen.tsx'), 'SetScreen');
const Logs = screen(() => import('./application/logs/logs-screen.tsx'), 'LogsScreen');

/** The paths are Argo CD's, since command-line output and notifications link to them. */
export const ROUTES: Record<string, ComponentType> = {
  // Most visits start here, so its code comes with the shell's.
  '/applications': FleetScreen,

  '/applications/:name': Application,
  '/applications/:namespace/:name': Application,
  '/applications/:name/:namespace/:container/logs': Logs,
  '/applications/:appNamespace/:name/:namespace/:container/logs': Logs,

  '/applicationsets': screen(() => import('./application-sets/sets-screen.tsx'), 'SetsScreen'),
  '/applicationsets/:name': ApplicationSet,
  '/applicationsets/:namespace/:name': ApplicationSet,

  '/settings': screen(() => import('./settings/settings-screen.tsx'), 'SettingsScreen'),
  '/settings/repos': screen(() => import('./settings/repositories/repositories-screen.tsx'), 'RepositoriesScreen'),
  '/settings/certs': screen(() => import('./settings/trust/certificates-screen.tsx'), 'CertificatesScreen'),
  '/settings/gpgkeys': screen(() => import('./settings/trust/gpg-keys-screen.tsx'), 'GpgKeysScreen'),
  '/settings/clusters': screen(() => import('./settings/clusters/clusters-screen.tsx'), 'ClustersScreen'),
  '/settings/clusters/:server': screen(() => import('./settings/clusters/cluster-screen.tsx'), 'ClusterScreen'),
  '/settings/projects': screen(() => import('./settings/projects/projects-screen.tsx'), 'ProjectsScreen'),
  '/settings/projects/:name': screen(() => import('./settings/projects/project-screen.tsx'), 'ProjectScreen'),
  '/settings/accounts': screen(() => import('./settings/accounts/accounts-screen.tsx'), 'AccountsScreen'),
  '/settings/accounts/:name': screen(() => import('./settings/accounts/account-screen.tsx'), 'AccountScreen'),
  '/settings/plugins': screen(() => import('./settings/plugins-screen.tsx'), 'PluginsScreen'),
  '/settings/migration': screen(() => import('./migration/migration-screen.tsx'), 'MigrationScreen'),
  '/settings/appearance': screen(() => import('./settings/appearance-screen.tsx'), 'AppearanceScreen'),

  '/audit': screen(() => import('./audit/audit-screen.tsx'), 'AuditScreen'),

  '/holds': screen(() => import('./delivery/holds-screen.tsx'), 'HoldsScreen'),
  '/plan': screen(() => import('./plan/plan-screen.tsx'), 'PlanScreen'),

  '/user-info': screen(() => import('./session/user-screen.tsx'), 'UserScreen'),
  '/help': screen(() => import('./help/help-screen.tsx'), 'HelpScreen'),
};
