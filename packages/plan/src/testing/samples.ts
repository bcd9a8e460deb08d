import { stampTracking } from '@windlass/manifest';

export const TRACKING = { method: 'annotation+label', labelKey: 'app.kubernetes.io/instance' };

export const marksOf = (name) => ({ instanceName: name, namespace: name, tracking: TRACKING, maskedAnnotations: [] });

export function object(kind, name, fields = {}, annotations = undefined) {
  const apiVersion = kind === 'CustomResourceDefinition' ? 'apiextensions.k8s.io/v1' : 'v1';
  return { apiVersion, kind, metadata: { name, uid: `uid-${name}`, annotations }, ...fields };
}

/** As the application of that name, whose destination has that name too, would apply it. */
export function placedIn(app, { metadata: { uid, ...metadata }, ...rest }) {
  const placed = { ...rest, metadata: { namespace: app, ...metadata } };
  return stampTracking(placed, { instanceName: app, destinationNamespace: app }, TRACKING);
}

export function application(name, spec = {}, metadata = {}) {
  const source = { repoURL: 'https://git.example.com/fleet.git', path: name };
  return {
    metadata: { name, namespace: 'argocd', ...metadata },
    spec: { project: 'default', source, destination: { name: 'in-cluster' }, ...spec },
  };
}

export function entry(action, name, more = {}) {
  const diff = '@@ -1,1 +1,1 @@\n-old\n+new';
  return { action, group: '', kind: 'ConfigMap', name, namespaces: ['shop'], apps: ['shop'], diff, notes: [], ...more };
}

export function planWith(parts) {
  const commits = { base: 'a'.repeat(40), head: 'b'.repeat(40) };
  return { repo: 'r', revision: 'change', into: 'main', ...commits, changes: [], errors: [], warnings: [], ...parts };
}
