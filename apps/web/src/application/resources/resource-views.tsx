import { Container, List, ListTree, Network } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { useCommands } from '../../commands/commands.ts';
import { definePreference } from '../../state/preference.ts';
import { useStore } from '../../state/store.ts';
import { Button, Notice, Segmented, State } from '../../ui/index.ts';
import { useApplication } from '../context.ts';
import { useUrlParams } from '../../state/url-params.ts';
import { Graph } from '../graph/graph.tsx';
import { byOwnership, byTraffic } from '../graph/links.ts';
import { PodsView } from '../pods/pods-view.tsx';
import { FilterBar } from './filter-bar.tsx';
import { parseFilter, passes } from './filter.ts';
import { ListView } from './list-view.tsx';
import { isPod, type Resource } from './resource.ts';

export interface ViewProps {
  readonly resources: readonly Resource[];
  readonly matches: (resource: Resource) => boolean;
}

const all = (resources: readonly Resource[]): readonly Resource[] => resources;

const VIEWS = [
  { value: 'tree', label: 'Tree', icon: ListTree, none: 'No resources', among: all },
  {
    value: 'network',
    label: 'Network',
    icon: Network,
    none: 'No Services or Ingresses',
    among: (resources: readonly Resource[]) => byTraffic(resources).resources,
  },
  {
    value: 'pods',
    label: 'Pods',
    icon: Container,
    none: 'No pods',
    among: (resources: readonly Resource[]) => resources.filter(isPod),
  },
  { value: 'list', label: 'List', icon: List, none: 'No resources', among: all },
] as const;

const viewNamed = (name: unknown): (typeof VIEWS)[number] | undefined => VIEWS.find(({ value }) => value === name);

const lastView = definePreference<string>('application.view', 'tree', (stored) => viewNamed(stored)?.value);

export function ResourceViews(): ReactNode {
  const { resources: every, tree } = useApplication();
  const [params, show] = useUrlParams();
  const remembered = useStore(lastView);
  const view = viewNamed(params.get('view') ?? remembered) ?? VIEWS[0];
  const [filterText, withOrphans] = [params.get('resource') ?? '', params.get('orphaned') === 'true'];
  const resources = useMemo(() => every.filter(({ isOrphan }) => withOrphans || !isOrphan), [every, withOrphans]);
  const shown = useMemo(() => view.among(resources), [view, resources]);
  const matches = useMemo(() => passes.bind(undefined, parseFilter(filterText)), [filterText]);
  const choose = (name: string): void => {
    lastView.set(name);
    show({ view: name });
  };
  useCommands(
    'View',
    VIEWS.map(({ value, label, icon }, at) => ({ title: label, icon, keys: `${at + 1}`, run: () => choose(value) })),
  );

  const content = (): ReactNode => {
    if (!tree.data && !tree.error && shown.length === 0) return <State kind="loading" />;
    if (shown.length === 0) return <State kind="empty" title={view.none} />;
    if (!shown.some(matches)) {
      const clear = <Button onClick={() => show({ resource: undefined })}>Clear the filters</Button>;
      return <State kind="empty" title="No resource matches" action={clear} />;
    }
    const props = { resources, matches };
    if (view.value === 'pods') return <PodsView {...props} />;
    if (view.value === 'list') return <ListView {...props} />;
    return <Graph key={view.value} link={view.value === 'tree' ? byOwnership : byTraffic} {...props} />;
  };
  return (
    <>
      <div className="app-toolbar row">
        <Segmented label="View" options={VIEWS} value={view.value} onChange={choose} />
        <FilterBar resources={shown} />
      </div>
      {tree.error && (
        <div className="app-toolbar">
          <Notice
            tone="warning"
            action={
              <Button small onClick={tree.reload}>
                Try again
              </Button>
            }
          >
            The live objects cannot be read, so this shows what was last known: {tree.error.message}
          </Notice>
        </div>
      )}
      {content()}
    </>
  );
}
