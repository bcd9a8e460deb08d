// The sources of applications, and the plugins that render them.
import { ANNOTATIONS, HELM_VERSIONS, sourcesOf, type Application, type ApplicationSource } from '@windlass/model';
import { matchCredentials } from '@windlass/policy';
import { different, remarksBy, unsupported, type Examiner, type Remark, type Rule, type Use } from '../findings.ts';
import { nameIn, type Inventory } from '../inventory.ts';
import { HYDRATOR } from './key-rules.ts';

const DISCOVERED = '(by discovery)';

const PLUGIN = different(
  "it runs once it is an entry of the chart's plugins; plugin.yaml stays the same, but its copy of a repository has no .git",
);

const SOURCE_RULES: Rule<ApplicationSource>[] = [
  [
    ({ helm }) => !HELM_VERSIONS.includes(helm?.version ?? ''),
    unsupported('helm.version names no version that Windlass runs'),
  ],
  [
    ({ helm }) => [...(helm?.parameters ?? []), ...(helm?.fileParameters ?? [])].some(hasBareSeparator),
    unsupported("a Helm parameter's name has a bare `,` or `=`: escape it with a backslash"),
  ],
  [({ helm }) => helm?.releaseName?.includes('{{'), different('helm.releaseName is plain text, and not a template')],
  [
    ({ kustomize }) => kustomize?.version,
    different("its version of Kustomize must be added to Windlass's repo-server"),
  ],
  [
    ({ kustomize }) => kustomize?.ignoreMissingComponents,
    different('ignoreMissingComponents also passes over a folder that has no kustomization'),
  ],
];

const APPLICATION_RULES: Rule<Application>[] = [
  [({ spec }) => spec.sourceHydrator, HYDRATOR],
  [(app) => pluginsOf(app).length > 0, different('its plugin must be set up for Windlass')],
  [
    ({ metadata }) => metadata.annotations?.[ANNOTATIONS.manifestGeneratePaths],
    different('manifest-generate-paths counts only where the inputs of a render cannot be traced'),
  ],
];

const MANAGES_ARGO = different(
  "it deploys Argo CD's own controller: turn off its automated sync first, or a sync brings that controller back",
);

export const sources: Examiner = (inventory) => {
  const lostCredentials = credentialRemarks(inventory);
  return inventory.applications.flatMap((app): Use[] => {
    const name = nameIn(inventory, app);
    const remarks = [
      ...remarksBy(APPLICATION_RULES, app),
      ...sourcesOf(app.spec).flatMap((source) => [...remarksBy(SOURCE_RULES, source), ...lostCredentials(source, app)]),
      ...(managesArgo(app, inventory) ? [MANAGES_ARGO] : []),
    ];
    const plugins = pluginsOf(app).map((plugin) => ({ kind: 'plugin', name: plugin, place: name, remarks: [PLUGIN] }));
    return [{ kind: 'source', name, remarks }, ...plugins];
  });
};

/** Only the status tells of a plugin that discovery has chosen. */
function pluginsOf({ spec, status }: Application): string[] {
  const types = status?.sourceTypes ?? [status?.sourceType];
  return sourcesOf(spec).flatMap(({ plugin }, index) =>
    plugin || types[index] === 'Plugin' ? plugin?.name || DISCOVERED : [],
  );
}

function hasBareSeparator({ name = '' }: { name?: string }): boolean {
  return /[,=]/.test(name.replace(/\\./g, ''));
}

function managesArgo({ status }: Application, { namespace }: Inventory): boolean {
  return (status?.resources ?? []).some(
    ({ kind, name, namespace: home }) =>
      home === namespace && /^(StatefulSet|Deployment)$/.test(kind ?? '') && name?.endsWith('-application-controller'),
  );
}

/** Argo CD lends a template's credentials to every URL that starts with its text. */
function credentialRemarks(inventory: Inventory): (source: ApplicationSource, app: Application) => Remark[] {
  const repositories = inventory.repositories.map(({ value }) => value);
  const known = { repositories, templates: inventory.templates.map(({ value }) => value) };
  return ({ repoURL }, { spec }) => {
    const byText = inventory.templates.find(
      ({ value: { url } }) => url && repoURL.toLowerCase().startsWith(url.toLowerCase()),
    );
    const match = byText && matchCredentials(repoURL, known, spec.project || 'default');
    // A match has no word of templates if the repository has credentials of its own.
    if (!match || !('template' in match) || match.template) return [];
    return [different(`it gets no credentials from ${byText.name}, whose URL does not match it by whole segments`)];
  };
}
