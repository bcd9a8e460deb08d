// What the kubelet works out for a container before it starts one.
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

export const expand = (text, variables) => text.replace(/\$\((\w+)\)/g, (whole, name) => variables[name] ?? whole);

/** `cluster` has the pod's namespace in view. */
export async function environmentOf(cluster, { env }, podName = 'pod') {
  const variables = {};
  for (const { name, value = '', valueFrom: { secretKeyRef, fieldRef } = {} } of env) {
    if (secretKeyRef) variables[name] = atob((await cluster.get('Secret', secretKeyRef.name)).data[secretKeyRef.key]);
    else variables[name] = fieldRef ? { 'metadata.name': podName }[fieldRef.fieldPath] : expand(value, variables);
  }
  return variables;
}

/** The files of a volume, by name. */
async function filesOf(cluster, { configMap, secret, projected }) {
  if (projected) return Object.assign({}, ...(await Promise.all(projected.sources.map((s) => filesOf(cluster, s)))));
  const source = configMap ?? secret;
  if (!source) return {};
  const name = source.name ?? source.secretName;
  const object = await cluster.get(secret ? 'Secret' : 'ConfigMap', name);
  if (!object && !source.optional) throw new Error(`the pod would wait for ${name}`);
  const isChosen = ([key]) => source.items?.some((item) => item.key === key) ?? true;
  const entries = Object.entries(object?.data ?? {}).filter(isChosen);
  return Object.fromEntries(entries.map(([key, value]) => [key, secret ? atob(value) : value]));
}

/** Writes the container's volumes under `root`, with `adapt` applied to what comes from a ConfigMap. */
export async function mountVolumes(cluster, { volumes }, { volumeMounts = [] }, root, adapt) {
  for (const { name, mountPath } of volumeMounts) {
    const volume = volumes.find((candidate) => candidate.name === name);
    await mkdir(join(root, mountPath), { recursive: true });
    for (const [file, text] of Object.entries(await filesOf(cluster, volume))) {
      await writeFile(join(root, mountPath, file), volume.secret ? text : adapt(text));
    }
  }
}
