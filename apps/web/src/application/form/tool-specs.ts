// The settings of each rendering tool: those that most people use, and the rest.
import type { ApplicationSource } from '@windlass/model';
import type { ControlSpecs } from '../../form/controls.tsx';
import { ENTRIES, listOf, recordsOf } from '../../form/rows.ts';
import type { Details } from './source-details.ts';

interface Offers {
  source: ApplicationSource;
  details?: Details;
  kustomizeVersions?: string[];
  plugins?: string[];
}

const NAME = { key: 'name', label: 'Name' };
const VALUE = { key: 'value', label: 'Value' };
const VARIABLES = recordsOf(NAME, VALUE, { key: 'code', label: 'Code', isFlag: true });

const flag = (label: string): ControlSpecs[string] => ({ label, as: 'flag' });

const CLUSTER: ControlSpecs = {
  namespace: { label: 'Namespace', placeholder: 'The destination’s' },
  kubeVersion: { label: 'Kubernetes version', placeholder: 'The cluster’s' },
  apiVersions: { label: 'API versions', as: listOf('API version') },
};

export const TOOLS = {
  helm: ({ source: { helm }, details }: Offers): [ControlSpecs, ControlSpecs] => [
    {
      valueFiles: { label: 'Values files', as: listOf('File', details?.helm?.valueFiles) },
      values: helm?.values !== undefined && { label: 'Values, as text', as: 'area' },
      valuesObject: (helm?.values === undefined || helm.valuesObject !== undefined) && { label: 'Values', as: 'yaml' },
    },
    {
      releaseName: { label: 'Release name', placeholder: 'The application’s name' },
      ...CLUSTER,
      fileParameters: { label: 'File parameters', as: recordsOf(NAME, { key: 'path', label: 'Path' }) },
      ignoreMissingValueFiles: flag('Ignore missing values files'),
      skipCrds: flag('Skip CRDs'),
      skipTests: flag('Skip tests'),
      skipSchemaValidation: flag('Skip the values’ schema'),
      passCredentials: flag('Pass credentials to other hosts'),
    },
  ],
  kustomize: ({ details, kustomizeVersions }: Offers): [ControlSpecs, ControlSpecs] => [
    {
      namePrefix: { label: 'Name prefix' },
      nameSuffix: { label: 'Name suffix' },
      images: { label: 'Images', as: listOf('name:tag, or name=other:tag', details?.kustomize?.images) },
      replicas: { label: 'Replicas', as: recordsOf(NAME, { key: 'count', label: 'Count' }) },
    },
    {
      version: { label: 'Version of Kustomize', placeholder: 'The default', suggestions: kustomizeVersions },
      ...CLUSTER,
      commonLabels: { label: 'Common labels', as: ENTRIES },
      commonAnnotations: { label: 'Common annotations', as: ENTRIES },
      components: { label: 'Components', as: listOf('Path') },
      patches: { label: 'Patches', as: 'yaml' },
      forceCommonLabels: flag('Overwrite labels'),
      forceCommonAnnotations: flag('Overwrite annotations'),
      labelWithoutSelector: flag('Keep labels out of selectors'),
      labelIncludeTemplates: flag('Put labels in templates'),
      commonAnnotationsEnvsubst: flag('Substitute variables in annotations'),
      ignoreMissingComponents: flag('Ignore missing components'),
    },
  ],
  directory: (): [ControlSpecs, ControlSpecs] => [
    { recurse: flag('Include subfolders') },
    {
      include: { label: 'Include', placeholder: '*.yaml' },
      exclude: { label: 'Exclude' },
      'jsonnet.tlas': { label: 'Jsonnet top-level arguments', as: VARIABLES },
      'jsonnet.extVars': { label: 'Jsonnet external variables', as: VARIABLES },
      'jsonnet.libs': { label: 'Jsonnet libraries', as: listOf('Folder') },
    },
  ],
  plugin: ({ plugins }: Offers): [ControlSpecs, ControlSpecs] => [
    { name: { label: 'Plugin', placeholder: 'The first that matches', suggestions: plugins } },
    { env: { label: 'Environment', as: recordsOf(NAME, VALUE) } },
  ],
};

export type Tool = keyof typeof TOOLS;
