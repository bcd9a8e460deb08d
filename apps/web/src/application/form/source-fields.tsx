import type { Repository } from '@windlass/model';
import { Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useApi } from '../../api/index.ts';
import { Button, Segmented } from '../../ui/index.ts';
import { Section } from '../section.tsx';
import { useCharts, usePaths, useRevisionNames } from '../source/suggestions.ts';
import { Controls } from '../../form/controls.tsx';
import { useDraft } from '../../form/draft-context.ts';
import { useAsker } from './asker.ts';
import { sourcePathsOf, withAnotherSource } from './draft.ts';
import { withValue, type Path } from '../../form/values.ts';
import { ToolFields, useSourceAt } from './tool-fields.tsx';

const KINDS = [
  { value: 'path', label: 'Git or OCI' },
  { value: 'chart', label: 'Helm repository' },
] as const;

export function Sources(): ReactNode {
  const { draft, update } = useDraft();
  const paths = sourcePathsOf(draft);
  return (
    <>
      {paths.map((at, index) => (
        // Controls keep state of their own, which must not pass to another source when one is removed.
        <Source key={`${index}/${paths.length}`} at={at} number={paths.length > 1 ? index + 1 : undefined} />
      ))}
      <div>
        <Button small icon={Plus} onClick={() => update(withAnotherSource)}>
          Add a source
        </Button>
      </div>
    </>
  );
}

/** `number` is given for one of several. */
function Source({ at, number }: { at: Path; number?: number }): ReactNode {
  const { update } = useDraft();
  const source = useSourceAt(at);
  const { appName, appProject } = useAsker();
  const repositories = useApi<{ items?: Repository[] | null }>('/api/v1/repositories').data?.items;
  const revisions = useRevisionNames(source, appProject);
  const [paths, charts] = [usePaths(source, appName, appProject), useCharts(source, appProject)];
  const isChart = source.chart !== undefined;
  const setKind = (kind: 'path' | 'chart'): void => {
    const fields =
      kind === 'chart'
        ? { chart: '', path: undefined, targetRevision: '' }
        : { chart: undefined, targetRevision: 'HEAD' };
    if (isChart === (kind === 'chart')) return;
    update((draft) =>
      Object.entries(fields).reduce((each, [key, value]) => withValue(each, [...at, key], value), draft),
    );
  };
  const actions = (
    <div className="row">
      <Segmented label="Kind of repository" options={KINDS} value={isChart ? 'chart' : 'path'} onChange={setKind} />
      {number && (
        <Button icon={Trash2} onClick={() => update((draft) => withValue(draft, at, undefined))}>
          Remove
        </Button>
      )}
    </div>
  );
  return (
    <Section title={number ? `Source ${number}` : 'Source'} actions={actions}>
      <Controls
        at={at}
        specs={{
          repoURL: {
            label: 'Repository URL',
            required: true,
            wide: true,
            suggestions: repositories?.map(({ repo }) => repo),
          },
          chart: isChart && { label: 'Chart', required: true, suggestions: charts.map(({ name }) => name) },
          path: !isChart && { label: 'Path', required: !number, suggestions: paths },
          targetRevision: { label: isChart ? 'Version' : 'Revision', required: isChart, suggestions: revisions },
          name: number !== undefined && { label: 'Title' },
          ref: number !== undefined && {
            label: 'Reference',
            hint: 'Other sources reach its files as $reference/path.',
          },
        }}
      />
      <ToolFields at={at} />
    </Section>
  );
}
