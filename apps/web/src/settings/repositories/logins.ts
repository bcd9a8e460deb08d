import type { ControlSpecs } from '../../form/controls.tsx';

/** The ways to log in to a repository, with the fields of each. */
export const LOGINS = {
  https: {
    label: 'Password or token',
    specs: {
      username: { label: 'Username' },
      password: { label: 'Password', as: 'password' },
      bearerToken: { label: 'Bearer token', as: 'password', hint: 'In place of a username and password.' },
      forceHttpBasicAuth: { label: 'Force basic authentication', as: 'flag' },
    },
  },
  ssh: { label: 'SSH key', specs: { sshPrivateKey: { label: 'Private key', as: 'area' } } },
  github: {
    label: 'GitHub App',
    specs: {
      githubAppID: { label: 'App ID', as: 'number', required: true },
      githubAppInstallationID: { label: 'Installation ID', as: 'number' },
      githubAppEnterpriseBaseUrl: { label: 'GitHub Enterprise API URL', wide: true },
      githubAppPrivateKey: { label: 'Private key', as: 'area' },
    },
  },
  google: { label: 'Google service account', specs: { gcpServiceAccountKey: { label: 'Key, as JSON', as: 'area' } } },
  azure: {
    label: 'Azure',
    specs: {
      useAzureWorkloadIdentity: { label: 'Use the workload identity', as: 'flag' },
      azureServicePrincipalTenantId: { label: 'Tenant ID' },
      azureServicePrincipalClientId: { label: 'Client ID' },
      azureServicePrincipalClientSecret: { label: 'Client secret', as: 'password' },
    },
  },
} satisfies Record<string, { label: string; specs: ControlSpecs }>;

export type Login = keyof typeof LOGINS;

/** Without what was typed for a way that was then left, which would be stored unseen. */
export function withOnly<Draft extends object>(login: Login, draft: Draft): Partial<Draft> {
  const others = Object.entries(LOGINS).flatMap(([name, { specs }]) => (name === login ? [] : Object.keys(specs)));
  return Object.fromEntries(Object.entries(draft).filter(([key]) => !others.includes(key))) as Partial<Draft>;
}
