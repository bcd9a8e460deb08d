import { IN_CLUSTER } from '@windlass/model';

/** An installation that holds only `parts`. `configMaps` and `secretKeys` may be plain objects. */
export function inventory({ configMaps = {}, secretKeys = {}, ...parts } = {}) {
  const lists = ['settings', 'clusters', 'repositories', 'templates', 'otherSecrets', 'notifications', 'applications'];
  const more = ['applicationSets', 'projects', 'holds', 'pins', 'containers', 'forbidden'];
  return {
    namespace: 'argocd',
    ...Object.fromEntries([...lists, ...more].map((name) => [name, []])),
    configMaps: new Map(Object.entries(configMaps)),
    secretKeys: new Map(Object.entries(secretKeys)),
    ...parts,
  };
}

export function application(source = {}, { metadata = {}, spec = {}, status = undefined } = {}) {
  return {
    metadata: { namespace: 'argocd', name: 'shop', ...metadata },
    spec: {
      project: 'default',
      source: { repoURL: 'https://git.example.com/team-b/shop', path: '.', ...source },
      destination: { server: IN_CLUSTER },
      ...spec,
    },
    status,
  };
}

export const applicationSet = (name, generators, spec = {}) => ({
  metadata: { namespace: 'argocd', name },
  spec: { generators, template: {}, ...spec },
});

export const setting = (key, value, isRead = true) => ({ key, value, isRead, invalid: [], ignored: [] });
export const secret = (name, value) => ({ name, value, invalid: [], ignored: [] });
