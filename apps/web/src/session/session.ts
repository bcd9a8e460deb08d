import { createContext, use } from 'react';
import { type Loadable, useApi } from '../api/index.ts';

export interface User {
  loggedIn?: boolean;
  username?: string;
  iss?: string;
  groups?: string[];
}

export interface Settings {
  url?: string;
  oidcConfig?: { name?: string };
  userLoginsDisabled?: boolean;
  passwordPattern?: string;
  /** Given only to those who may use the API, so it shows whether a visitor without a login may. */
  controllerNamespace?: string;
  appsInAnyNamespaceEnabled?: boolean;
  execEnabled?: boolean;
  syncWithReplaceAllowed?: boolean;
  impersonationEnabled?: boolean;
  statusBadgeEnabled?: boolean;
  statusBadgeRootUrl?: string;
  kustomizeVersions?: string[];
  /** The plugins that argocd-cm still declares. They never run. */
  configManagementPlugins?: { name: string }[];
  help?: { chatUrl?: string; chatText?: string };
  uiCssURL?: string;
  uiBannerContent?: string;
  uiBannerURL?: string;
  uiBannerPermanent?: boolean;
  uiBannerPosition?: string;
}

export interface Session {
  user: User;
  settings: Settings;
}

const FRESH_MS = 10_000;

export const SessionContext = createContext<Session>({ user: {}, settings: {} });

export function useSession(): Session {
  return use(SessionContext);
}

export function useSettings(): Loadable<Settings> {
  return useApi('/api/v1/settings', { freshMs: FRESH_MS });
}

export function useUser(): Loadable<User> {
  return useApi('/api/v1/session/userinfo', { freshMs: FRESH_MS });
}
