import type { ObjectMeta } from '../kubernetes/metadata.ts';

/** The name that marks an application's objects. It is unique across the namespaces that hold applications. */
export function instanceNameOf(
  app: { metadata: Pick<ObjectMeta, 'name' | 'namespace'> },
  controlNamespace: string,
): string {
  const { name, namespace } = app.metadata;
  return !namespace || namespace === controlNamespace ? name : `${namespace}_${name}`;
}

export function fromInstanceName(instanceName: string, controlNamespace: string): { namespace: string; name: string } {
  const [name = '', namespace = controlNamespace] = instanceName.split('_').reverse();
  return { namespace, name };
}
