// The deliberate differences that no one key turns on. docs/differences.md has them in full, by area.
import { isAutomated, sourcesOf, type Application } from '@windlass/model';
import { different, type Examiner } from '../findings.ts';
import type { Inventory } from '../inventory.ts';

interface Behaviour {
  /** The areas of docs/differences.md that it sums up. The first is its name. */
  areas: [string, ...string[]];
  inUse: (inventory: Inventory) => boolean;
  summary: string;
}

const always = (): boolean => true;
const anyApp =
  (test: (app: Application) => unknown = always) =>
  ({ applications }: Inventory): boolean =>
    applications.some(test);
const rendersWith = (type: string): Behaviour['inUse'] =>
  anyApp(({ status }) => status?.sourceType === type || status?.sourceTypes?.some((each) => each === type));
const hasKey =
  (pattern: RegExp) =>
  ({ settings }: Inventory): boolean =>
    settings.some(({ key }) => pattern.test(key));
const anySet = ({ applicationSets }: Inventory): boolean => applicationSets.length > 0;
const hasCustomResources = anyApp(({ status }) =>
  status?.resources?.some(({ group = '' }) => group.includes('.') && !group.endsWith('.k8s.io')),
);

export const BEHAVIOURS: Behaviour[] = [
  {
    areas: ['Credentials', 'Repositories', 'Certificates'],
    inUse: ({ repositories, templates }) => repositories.length + templates.length > 0,
    summary: 'templates match by whole path segments, and a submodule or a remote base needs credentials of its own',
  },
  {
    areas: ['Sources', 'Manifests', 'Rendering'],
    inUse: anyApp(({ spec }) => sourcesOf(spec).length > 0),
    summary:
      'nothing outside a repository is read, a broken manifest is an error and never skipped, and tools get only ' +
      'the variables in windlass.repo.exec.env',
  },
  { areas: ['Helm'], inUse: rendersWith('Helm'), summary: 'a chart must match the digest in its index' },
  {
    areas: ['Kustomize'],
    inUse: rendersWith('Kustomize'),
    summary: 'bases and files outside the repository are refused',
  },
  {
    areas: ['Plugins'],
    inUse: rendersWith('Plugin'),
    summary: 'a plugin that is down fails the sources that it might match, and no other tool renders them',
  },
  {
    areas: ['Diff', 'Secrets', 'Status'],
    inUse: anyApp(),
    summary:
      'a field that left Git is drift even without a last-applied annotation, a default is not, and reconciledAt ' +
      'of a quiet application moves only every 30 minutes',
  },
  {
    areas: ['Resource filters'],
    inUse: hasKey(/^resource\.(ex|in)clusions$/),
    summary: 'globs in kinds, and the fields scope, namespaces, group, kind and clusterURL, take effect',
  },
  {
    areas: ['Automated sync'],
    inUse: anyApp(({ spec }) => isAutomated(spec)),
    summary: 'without self-heal, only a commit to what an application reads syncs it',
  },
  {
    areas: ['Sync', 'Apply', 'Hooks', 'Pruning', 'Deletion'],
    inUse: anyApp(),
    summary:
      'there is no pause between waves, an unchanged object is not written, and Replace=false on an object counts',
  },
  {
    areas: ['Health', 'Actions'],
    inUse: hasCustomResources,
    summary: "custom resources are judged by Windlass's own rules, and have fewer built-in actions",
  },
  {
    areas: ['Lua', 'jq', 'Lua and jq'],
    inUse: hasKey(/^resource\.customizations($|\.(health|actions)\.)/),
    summary: 'scripts have 64 MiB of memory, and pairs goes in sorted order',
  },
  {
    areas: ['Projects', 'Sync windows', 'Globs'],
    inUse: ({ projects }) => projects.some(({ metadata }) => metadata.name !== 'default'),
    summary: 'a malformed window or selector blocks applications, and a scoped Secret permits its own URL only',
  },
  {
    areas: ['Clusters', 'Sharding'],
    inUse: ({ clusters }) => clusters.length > 0,
    summary: 'they are placed on replicas by load, and giving one a login program takes the right on all of them',
  },
  {
    areas: ['Settings', 'Installation', 'Logs'],
    inUse: always,
    summary: 'a value that means nothing is an error where it is needed, and logs are JSON',
  },
  {
    areas: ['Extensions', 'Analytics', 'Custom styles', 'Fleet', 'Framing'],
    inUse: always,
    summary: "the UI is Windlass's own: it loads no extension, sends no analytics and cannot be framed",
  },
  {
    areas: ['Metrics', 'Traces'],
    inUse: always,
    summary:
      'keys of argocd-cmd-params-cm opt in to labels, only app-controller has argocd_kubectl_*, and traces name other services',
  },
  {
    areas: ['ApplicationSets', 'Generators', 'Templates'],
    inUse: anySet,
    summary:
      'a pass that would delete more than 10 and more than half waits for approval, and webhooks go to the ' +
      "API's /api/webhook and not to port 7000",
  },
  {
    areas: ['RollingSync'],
    inUse: ({ applicationSets }) => applicationSets.some(({ spec }) => spec.strategy?.type === 'RollingSync'),
    summary: 'a step syncs only a commit that the earlier steps have seen',
  },
  {
    areas: ['Notifications'],
    inUse: ({ notifications }) => notifications.some(({ configuration }) => configuration.services.size > 0),
    summary: 'failed sends are retried, and no passing state is missed, so more messages may arrive',
  },
  {
    areas: ['Tokens', 'Logout', 'Login limits', 'Single sign-on', 'RBAC'],
    inUse: always,
    summary: "revocations are kept in Kubernetes: a token that only Argo CD's Redis lists works again until it expires",
  },
  {
    areas: ['API', 'gRPC', 'Webhooks', 'Command line'],
    inUse: always,
    summary: 'an empty list has `items: []`, a gRPC request may have 16 MiB, and there is no /swagger-ui or /download',
  },
];

export const behaviours: Examiner = (inventory) =>
  BEHAVIOURS.filter(({ inUse }) => inUse(inventory)).map(({ areas: [name], summary }) => ({
    kind: 'behaviour',
    name,
    remarks: [different(summary)],
  }));
