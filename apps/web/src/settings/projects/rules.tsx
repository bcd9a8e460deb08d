import type { AppProject } from '@windlass/model';
import { Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ControlSpecs } from '../../form/controls.tsx';
import { ENTRIES, listOf, recordsOf, type RowsForm } from '../../form/rows.ts';
import { Card, Facts } from '../../ui/index.ts';
import { linesOf, pairsOf } from '../../ui/cells.tsx';
import { RowOpener } from '../../ui/opener.tsx';
import { ProjectEditor, type ProjectProps } from './project-editor.tsx';

interface Part {
  title: string;
  factsOf: (project: AppProject) => [label: string, value: ReactNode][];
  specs: ControlSpecs;
}

const rowsOf = (labels: Record<string, string>): RowsForm =>
  recordsOf(...Object.entries(labels).map(([key, label]) => ({ key, label })));
// A row counts once its first column is filled, and the core group and a named cluster's server are empty.
const KINDS = rowsOf({ kind: 'Kind', group: 'Group' });
const NAMED_KINDS = rowsOf({ kind: 'Kind', group: 'Group', name: 'Name' });

const kindsOf = (kinds: { group?: string; kind?: string; name?: string }[] | undefined): string[] | undefined =>
  kinds?.map(({ group, kind, name }) => [[group, kind].filter(Boolean).join('/'), name].filter(Boolean).join(' '));

const PARTS: Part[] = [
  {
    title: 'General',
    factsOf: ({ metadata, spec }) => [
      ['Name', metadata.name],
      ['Description', spec.description],
      ['Labels', linesOf(pairsOf(metadata.labels))],
    ],
    specs: {
      'spec.description': { label: 'Description', wide: true },
      'metadata.labels': { label: 'Labels', as: ENTRIES },
    },
  },
  {
    title: 'Sources',
    factsOf: ({ spec }) => [
      ['Repositories', linesOf(spec.sourceRepos, 'None')],
      ['Application namespaces', linesOf(spec.sourceNamespaces, 'Only the control plane’s')],
      [
        'Commits signed by',
        linesOf([
          ...(spec.signatureKeys ?? []).map(({ keyID }) => keyID),
          ...(spec.sourceIntegrity?.git.policies ?? []).flatMap(({ gpg }) => gpg.keys),
        ]),
      ],
    ],
    specs: {
      'spec.sourceRepos': { label: 'Repositories', as: listOf('URL or pattern') },
      'spec.sourceNamespaces': { label: 'Application namespaces', as: listOf('Namespace or pattern') },
      'spec.signatureKeys': { label: 'Commits signed by', as: rowsOf({ keyID: 'Key ID' }) },
    },
  },
  {
    title: 'Destinations',
    factsOf: ({ spec }) => [
      [
        'Permitted',
        linesOf(
          spec.destinations?.map(
            ({ server, name, namespace }) =>
              `namespace ${namespace ?? ''} on ${[server, name].filter(Boolean).join(' ')}`,
          ),
          'None',
        ),
      ],
      ['Only its own clusters', spec.permitOnlyProjectScopedClusters && 'Yes'],
      [
        'Service accounts',
        linesOf(
          spec.destinationServiceAccounts?.map(
            ({ server, namespace = '', defaultServiceAccount }) =>
              `${defaultServiceAccount}, for namespace ${namespace} on ${server}`,
          ),
        ),
      ],
    ],
    specs: {
      'spec.destinations': {
        label: 'Destinations',
        as: rowsOf({ namespace: 'Namespace', server: 'Server', name: 'Cluster name' }),
      },
      'spec.permitOnlyProjectScopedClusters': { label: 'Only clusters that belong to the project', as: 'flag' },
      'spec.destinationServiceAccounts': {
        label: 'Service accounts',
        as: rowsOf({ server: 'Server', namespace: 'Namespace', defaultServiceAccount: 'Service account' }),
      },
    },
  },
  {
    title: 'Kinds',
    factsOf: ({ spec }) => [
      ['Cluster-wide, allowed', linesOf(kindsOf(spec.clusterResourceWhitelist), 'None')],
      ['Cluster-wide, denied', linesOf(kindsOf(spec.clusterResourceBlacklist))],
      [
        'Namespaced, allowed',
        linesOf(kindsOf(spec.namespaceResourceWhitelist), spec.namespaceResourceWhitelist ? 'None' : 'All'),
      ],
      ['Namespaced, denied', linesOf(kindsOf(spec.namespaceResourceBlacklist))],
    ],
    specs: {
      'spec.clusterResourceWhitelist': { label: 'Cluster-wide, allowed', as: NAMED_KINDS },
      'spec.clusterResourceBlacklist': { label: 'Cluster-wide, denied', as: NAMED_KINDS },
      'spec.namespaceResourceWhitelist': { label: 'Namespaced, allowed (all, if there is no row)', as: KINDS },
      'spec.namespaceResourceBlacklist': { label: 'Namespaced, denied', as: KINDS },
    },
  },
  {
    title: 'Orphaned resources',
    factsOf: ({ spec: { orphanedResources: orphans } }) => [
      ['Monitoring', orphans ? (orphans.warn ? 'On, with a warning' : 'On') : 'Off'],
      ['Ignored', linesOf(kindsOf(orphans?.ignore))],
    ],
    specs: {
      'spec.orphanedResources.warn': { label: 'Warn of orphaned resources', as: 'flag' },
      'spec.orphanedResources.ignore': { label: 'Ignored', as: NAMED_KINDS },
    },
  },
];

/** What a project permits, part by part. */
export function Rules({ project, mayUpdate }: ProjectProps): ReactNode {
  return PARTS.map(({ title, factsOf, specs }) => {
    const edit = (
      <RowOpener label={`Edit ${title.toLowerCase()}`} icon={Pencil} allowed={mayUpdate}>
        {(close) => <ProjectEditor title={title} project={project} at={[]} specs={specs} onClose={close} />}
      </RowOpener>
    );
    return (
      <Card key={title} title={title} actions={edit}>
        <Facts items={factsOf(project)} />
      </Card>
    );
  });
}
