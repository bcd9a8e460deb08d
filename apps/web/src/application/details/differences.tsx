import { toYaml } from '@windlass/manifest';
import type { ResourceDiff } from '@windlass/model';
import { CircleCheck } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import type { Loadable } from '../../api/index.ts';
import { DiffView } from '../../code/index.ts';
import { definePreference } from '../../state/preference.ts';
import { useStore } from '../../state/store.ts';
import { Badge, Checkbox, Loaded, Segmented, State } from '../../ui/index.ts';
import { useApplication, useApplicationApi } from '../context.ts';
import { ResourceName } from '../resources/resource-name.tsx';
import { keyIn, refIn, type Resource } from '../resources/resource.ts';
import { useFirst } from '../../ui/show-more.tsx';
import { objectIn, withoutBookkeeping } from './manifest-text.ts';

const DIFFS_AT_FIRST = 20;

const LAYOUTS = [
  { value: 'split', label: 'Side by side' },
  { value: 'inline', label: 'Inline' },
] as const;

const flag = (stored: unknown): boolean | undefined => (typeof stored === 'boolean' ? stored : undefined);
const inlineDiffs = definePreference('application.diff.inline', false, flag);
const wholeDiffs = definePreference('application.diff.whole', false, flag);

/** The comparison of one resource or of all, read again whenever it may have changed. */
export function useComparison(only?: Resource): Loadable<{ items?: ResourceDiff[] }> {
  const { app, resources } = useApplication();
  const differing = (only ? [only] : resources).filter(({ managed }) => managed?.status === 'OutOfSync');
  return useApplicationApi('/managed-resources', {
    query: { ...(only && refIn(only)), fields: '-items.liveState' },
    version: [app.metadata, ...differing.map(({ live }) => live)].map((each) => each?.resourceVersion).join(),
  });
}

export function Differences({ only }: { only?: Resource }): ReactNode {
  const isShown = (item: ResourceDiff): boolean => Boolean(item.modified) && (!only || keyIn(item) === only.key);
  return <Loaded from={useComparison(only)}>{({ items = [] }) => <Diffs items={items.filter(isShown)} />}</Loaded>;
}

function Diffs({ items }: { items: ResourceDiff[] }): ReactNode {
  const [inline, whole] = [useStore(inlineDiffs), useStore(wholeDiffs)];
  const [shown, more] = useFirst(items, DIFFS_AT_FIRST);
  if (items.length === 0) {
    return (
      <State kind="empty" icon={CircleCheck} title="No differences">
        The cluster matches the source.
      </State>
    );
  }
  return (
    <>
      <div className="app-spread">
        <Segmented
          label="Layout"
          options={LAYOUTS}
          value={inline ? 'inline' : 'split'}
          onChange={(layout) => inlineDiffs.set(layout === 'inline')}
        />
        <Checkbox
          label="Show unchanged lines"
          checked={whole}
          onChange={({ target }) => wholeDiffs.set(target.checked)}
        />
      </div>
      {shown.map((item) => (
        <Diff key={keyIn(item)} item={item} inline={inline} whole={whole} />
      ))}
      {more}
    </>
  );
}

function Diff({ item, ...look }: { item: ResourceDiff; inline: boolean; whole: boolean }): ReactNode {
  const before = useMemo(() => textOf(item.normalizedLiveState), [item.normalizedLiveState]);
  const after = useMemo(() => textOf(item.predictedLiveState), [item.predictedLiveState]);
  return (
    <details className="app-diff" open>
      <summary>
        <ResourceName of={item} /> {!before && <Badge tone="success">New</Badge>}
        {!after && <Badge tone="danger">Not in the source</Badge>}
      </summary>
      <DiffView
        label={`${item.kind ?? ''} ${item.name ?? ''}`}
        titles={['Live', 'Desired']}
        before={before}
        after={after}
        {...look}
      />
    </details>
  );
}

function textOf(json: string | undefined): string {
  const object = objectIn(json);
  return object ? toYaml(withoutBookkeeping(object)) : '';
}
