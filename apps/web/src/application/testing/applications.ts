// Applications and their trees, as the API sends them.

export function application({ metadata, spec, status, operation } = {}) {
  return {
    metadata: { name: 'shop', namespace: 'argocd', ...metadata },
    spec: {
      project: 'default',
      source: { repoURL: 'https://git.example.com/shop.git', path: '.' },
      destination: { server: 'https://kubernetes.default.svc', namespace: 'shop' },
      ...spec,
    },
    status: { sync: { status: 'Synced' }, health: { status: 'Healthy' }, ...status },
    operation,
  };
}

/** An entry of `status.resources`. */
export function listed(kind, name, fields = {}) {
  return { version: 'v1', kind, namespace: 'shop', name, status: 'Synced', ...fields };
}

/** A node of the tree. `parents` are nodes too, and `health` is a status. */
export function node(kind, name, { parents, health, message, ...fields } = {}) {
  return {
    version: 'v1',
    kind,
    namespace: 'shop',
    name,
    uid: `${kind}-${name}`,
    parentRefs: parents,
    health: health && { status: health, message },
    ...fields,
  };
}
