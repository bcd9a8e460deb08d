import { join } from 'node:path';
import { parseManifests, type KubeObject } from '@windlass/manifest';
import { HELM_VERSIONS } from '@windlass/model';
import { InvalidSource, locateProgram } from '@windlass/sources';
import { capabilitiesOf, type Capabilities } from '../capabilities.ts';
import { OWN_FILES } from '../inputs/workspace.ts';
import type { Renderer, SourceContext } from '../renderer.ts';
import type { ChartFacts } from './chart-facts.ts';
import { takeChart } from './chart.ts';
import { planDependencies } from './dependencies.ts';
import { combined } from './template-reach.ts';
import { takeValues } from './values.ts';

export const planHelm: Renderer = async (context) => {
  const { source, folder, inputs, target, others, workshop } = context;
  const { version = '', releaseName, ...chosen } = source.helm ?? {};
  if (!HELM_VERSIONS.includes(version)) throw new InvalidSource(`helm.version ${version} is not supported: remove it`);

  const chart = await takeChart(others.sources, inputs, folder);
  const { added, replaced } = await planDependencies(context, chart);
  const reach = combined([chart, ...added].map((each) => each.reach));
  if (reach.files) await inputs.take(folder);
  const values = await takeValues(context);
  const expires = values.areRemote || added.some(({ floats }) => floats);
  if (expires) await inputs.widen(context.path, target.generatePaths);

  const capabilities = capabilitiesOf(chosen, target, reach.apis);
  const options = optionsOf(context, capabilities);
  const release = releaseName || target.name;

  async function run(): Promise<KubeObject[]> {
    const fetched = await Promise.all(added.map((dependency) => dependency.fetch()));
    if (!chosen.skipSchemaValidation) [chart, ...fetched.map(({ facts }) => facts)].forEach(checkSchema);
    const charts = join(OWN_FILES, (await inputs.tree.follow(join(folder.path, 'charts'))).end);
    return workshop.withWorkspace(async (workspace) => {
      for (const name of replaced) workspace.omit(join(charts, name));
      fetched.forEach(({ archive }, index) => workspace.write(join(charts, `dependency-${index}.tgz`), archive));
      await workspace.copy(inputs);
      const cwd = workspace.makeFolder(workspace.pathOf(OWN_FILES, folder.path));
      const args = ['template', ...options, ...(await values.argumentsIn(workspace)), '--', release, '.'];
      return objectsIn(await workshop.run(workspace, { program: 'helm', args, cwd }));
    });
  }
  const parts = [values, ...added].map((each) => each.recipe);
  const recipe = [locateProgram('helm').build, folder.path, release, options, parts];
  return { recipe, usesClusterApis: capabilities.usesClusterApis, expires, run };
};

function checkSchema({ name, schemaReadsFiles }: ChartFacts): void {
  if (!schemaReadsFiles) return;
  throw new InvalidSource(
    `values.schema.json of ${name} refers to another file: remove that, or set skipSchemaValidation`,
  );
}

function optionsOf({ source: { helm = {} }, target }: SourceContext, capabilities: Capabilities): string[] {
  const options = {
    namespace: helm.namespace || target.namespace,
    'kube-version': capabilities.kubeVersion,
    'api-versions': capabilities.apiVersions.join(),
    'include-crds': !helm.skipCrds,
    'skip-tests': helm.skipTests,
    'skip-schema-validation': helm.skipSchemaValidation,
  };
  return Object.entries(options).flatMap(([name, value]) => (value ? [`--${name}=${String(value)}`] : []));
}

/** Helm heads each document with the template that it came from, which is the name that an error needs. */
function objectsIn(output: Buffer): KubeObject[] {
  const documents = output.toString().split(/^---\n(?=# Source: )/m);
  return documents.flatMap((document) => {
    const template = /^# Source: (.*)/.exec(document)?.[1] ?? 'helm';
    return parseManifests(document, `the output of ${template}`);
  });
}
