import { generateApplications, generatorSettings } from '../index.ts';

const DEFAULTS = generatorSettings({ params: (schema) => schema.parse({}) });

export const TOKEN = 'token-canary';
export const tokenRef = { secretName: 'login', key: 'token' };

export function secret(name, values, labels = {}) {
  const data = Object.fromEntries(Object.entries(values).map(([key, value]) => [key, btoa(value)]));
  return { kind: 'Secret', metadata: { name, labels }, data };
}

/** The parameter sets that generators give, read back from the Applications. `objects` stand in for Kubernetes. */
export async function generate(
  generators,
  { objects = [secret('login', { token: `${TOKEN}\n` })], settings, spec, namespace = 'argocd', ...options } = {},
) {
  const template = {
    metadata: { name: 'app', annotations: { all: '{{ toJson . }}' } },
    spec: { project: 'default', destination: {} },
  };
  const set = {
    metadata: { name: 'shop', namespace },
    spec: { goTemplate: true, generators: [generators].flat(), template, ...spec },
  };
  const list = async ({ kind }) => objects.filter((object) => object.kind === kind);
  const get = async (resource, { name }) => (await list(resource)).find(({ metadata }) => metadata.name === name);
  const surroundings = {
    kube: { get, list },
    installation: { namespace: 'argocd' },
    settings: { ...DEFAULTS, ...settings },
  };
  const apps = await generateApplications(set, surroundings, { signal: new AbortController().signal, ...options });
  return apps.map(({ metadata }) => JSON.parse(metadata.annotations.all));
}
