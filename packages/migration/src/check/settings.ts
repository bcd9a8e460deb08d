// The keys of argocd-cm.
import { different, remarksOn, same, unsupported, type Examiner } from '../findings.ts';
import { HYDRATOR, ON, OURS, remarkFor, remarkForUnread, type KeyRule } from './key-rules.ts';

/** Keys that Windlass reads, and takes otherwise. */
export const READ_OTHERWISE: readonly KeyRule[] = [
  ['{windlass.*,excludedResources}', OURS],
  ['oidc.config', different("a browser's login always uses PKCE, so the provider must accept it")],
  ['kustomize.{path,version}.*', different("the program must be added to Windlass's repo-server, at the same path")],
  [
    'kustomize.buildOptions',
    different("plugins must be added to Windlass's repo-server, and their variables to windlass.repo.exec.env"),
    /--enable-(alpha-plugins|exec)/,
  ],
  [
    'kustomize.buildOptions',
    different('a kustomization still cannot read files outside its repository'),
    /LoadRestrictionsNone/,
  ],
  [
    'helm.valuesFileSchemes',
    different("Helm's downloader plugins must be added to repo-server, and their variables to windlass.repo.exec.env"),
    /(^|,)\s*(?!https?\s*(,|$))\w/,
  ],
  ['resource.customizations.useOpenLibs.*', different('no script reaches files, programs or the environment'), ON],
  [
    'resource.customizations{,.*}',
    different('Lua has no setfenv, getfenv, module, io or debug, and no script reaches the environment'),
    /\b([sg]etfenv|dofile|loadfile|os\.(getenv|execute)|io\.\w+|debug\.\w+)\s*\(/,
  ],
  [
    'resource.customizations{,.*}',
    different('expressions run in jq, whose regular expressions are not RE2'),
    /jqPathExpressions[^]*\b(test|match|capture|scan|splits?|g?sub)\(/,
  ],
  ['ui.cssurl', different("Windlass's UI is its own, so a style sheet for Argo CD's does not fit it")],
];

/** Keys of Argo CD that Windlass does not read. */
export const UNREAD: readonly KeyRule[] = [
  ['dex.config', unsupported('Windlass bundles no Dex: run it by itself, and name it as the issuer in oidc.config')],
  [
    'configManagementPlugins',
    unsupported('plugins declared here never run: make sidecars of them with `windlass plugin migrate`'),
  ],
  [
    '{repositories,helm.repositories,repository.credentials}',
    unsupported('only Secrets declare repositories and credentials'),
  ],
  ['kustomize.buildOptions.*', same('both run every version of Kustomize with kustomize.buildOptions')],
  ['extension.config{,.*}', unsupported('Windlass has no proxy extensions')],
  ['{sourceHydrator.*,commit.author.*}', HYDRATOR],
  ['ga.*', unsupported("Windlass's UI sends nothing to Google Analytics")],
  ['help.download.*', unsupported("Windlass's UI offers no downloads")],
  ['resource.customLabels', unsupported("an application's tree shows no such labels")],
  ['webhook.refresh.jitter{,.*}', different('a webhook starts one lookup of its repository, so there is no jitter')],
  ['server.rbac.log.enforce.enable', same('both always demand the right to get logs')],
];

export const settings: Examiner = (inventory) =>
  inventory.settings.map((setting) => {
    const { key, value, isRead } = setting;
    const remarks = isRead
      ? [...remarksOn(setting), ...remarkFor(READ_OTHERWISE, key, value)]
      : remarkForUnread(UNREAD, key, value);
    return { kind: 'setting', name: key, place: 'argocd-cm', remarks };
  });
