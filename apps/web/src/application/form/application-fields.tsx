import type { Json } from '@windlass/manifest';
import type { AppProject, Cluster } from '@windlass/model';
import type { ReactNode } from 'react';
import { useApi } from '../../api/index.ts';
import { useSession } from '../../session/session.ts';
import { Section } from '../section.tsx';
import { Control, Controls, MoreControls } from '../../form/controls.tsx';
import { useDraft, useValueAt } from '../../form/draft-context.ts';
import { textOf, valueAt, withValue } from '../../form/values.ts';
import { PolicyFields } from './policy-fields.tsx';
import { ENTRIES, listOf, PLAIN_ANNOTATIONS, recordsOf, subscriptionsOf } from '../../form/rows.ts';
import { Sources } from './source-fields.tsx';

const DESTINATION = ['spec', 'destination'];

/** What a list route offers. A user who may not read it gets no suggestions. */
function useItems<Item>(route: string): Item[] {
  return useApi<{ items?: Item[] | null }>(`/api/v1/${route}`).data?.items ?? [];
}

export function ApplicationFields({ isNew }: { isNew: boolean }): ReactNode {
  const { appsInAnyNamespaceEnabled, controllerNamespace } = useSession().settings;
  const projects = useItems<AppProject>('projects').map(({ metadata }) => metadata.name);
  return (
    <>
      <Controls
        at={[]}
        specs={{
          'metadata.name': { label: 'Name', required: true, disabled: !isNew },
          'spec.project': { label: 'Project', required: true, suggestions: projects },
          'metadata.namespace': isNew &&
            appsInAnyNamespaceEnabled && { label: 'Kept in the namespace', placeholder: controllerNamespace },
        }}
      />
      <Sources />
      <Destination />
      <PolicyFields />
      <Metadata />
    </>
  );
}

/** One field takes a cluster's name or its URL, as an application may have only one of the two. */
function Destination(): ReactNode {
  const { draft, update } = useDraft();
  const [namespace, setNamespace] = useValueAt([...DESTINATION, 'namespace']);
  const clusters = useItems<Cluster>('clusters').flatMap(({ name, server }) => (name ? [name, server] : server));
  const cluster =
    textOf(valueAt(draft, [...DESTINATION, 'name'])) || textOf(valueAt(draft, [...DESTINATION, 'server']));
  const choose = (value: Json | undefined): void => {
    const [key, other] = /^https?:\/\//.test(textOf(value)) ? ['server', 'name'] : ['name', 'server'];
    update((current) =>
      withValue(withValue(current, [...DESTINATION, key], value), [...DESTINATION, other], undefined),
    );
  };
  return (
    <Section title="Destination">
      <div className="field-columns">
        <Control
          label="Cluster"
          hint="Its name or URL"
          required
          suggestions={clusters}
          value={cluster}
          onChange={choose}
        />
        <Control label="Namespace" value={namespace} onChange={setNamespace} />
      </div>
    </Section>
  );
}

function Metadata(): ReactNode {
  const [annotations, setAnnotations] = useValueAt(['metadata', 'annotations']);
  const services = useItems<{ name: string }>('notifications/services').map(({ name }) => name);
  const triggers = useItems<{ name: string }>('notifications/triggers').map(({ name }) => name);
  return (
    <Section title="Metadata">
      <Controls
        at={[]}
        specs={{
          'metadata.labels': { label: 'Labels', as: ENTRIES },
          'metadata.annotations': { label: 'Annotations', as: PLAIN_ANNOTATIONS },
          'spec.info': {
            label: 'Notes and links',
            as: recordsOf({ key: 'name', label: 'Title' }, { key: 'value', label: 'Text or URL' }),
          },
        }}
      />
      <Control
        label="Notifications"
        as={subscriptionsOf(services, triggers)}
        value={annotations}
        onChange={setAnnotations}
      />
      <MoreControls
        title="More settings"
        at={[]}
        specs={{
          'spec.revisionHistoryLimit': { label: 'Entries of history', as: 'number', placeholder: '10' },
          'metadata.finalizers': {
            label: 'Finalizers',
            as: listOf('Finalizer', ['resources-finalizer.argocd.argoproj.io']),
          },
          'spec.ignoreDifferences': { label: 'Ignored differences', as: 'yaml' },
        }}
      />
    </Section>
  );
}
