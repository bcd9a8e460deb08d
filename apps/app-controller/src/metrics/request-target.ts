import type { KubeRequest } from '@windlass/kube';

const WRITES: Record<string, string> = { POST: 'Create', PUT: 'Update', PATCH: 'Patch', DELETE: 'Delete' };
const RESOURCE_PATH = /^\/(?:api|apis\/[^/]+)\/[^/]+(?:\/namespaces\/([^/]+))?\/([^/]+)(\/.+)?$/;

export interface RequestTarget {
  verb: string;
  /** In the plural, as in the path. Empty for what is no resource, such as discovery. */
  resource: string;
  namespace: string;
}

/** What a request does, in the words of Argo CD's labels. It never holds the name of an object. */
export function targetOf({ method, path, query }: KubeRequest): RequestTarget {
  const [, namespace = '', resource = '', name] = RESOURCE_PATH.exec(path) ?? [];
  const read = query?.watch ? 'Watch' : resource && !name ? 'List' : 'Get';
  return { verb: WRITES[method] ?? read, resource, namespace };
}
