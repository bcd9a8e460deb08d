import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { Page, Tabs } from '../ui/index.ts';
import { Findings } from './findings.tsx';
import { Shadow } from './shadow.tsx';

const TABS = [
  { value: 'check', label: 'From Argo CD', content: <Findings key="check" back={false} /> },
  { value: 'shadow', label: 'Shadow run', content: <Shadow /> },
  { value: 'back', label: 'Back to Argo CD', content: <Findings key="back" back /> },
] as const;

export function MigrationScreen(): ReactNode {
  const [search, setSearch] = useSearchParams();
  const { value, content } = TABS.find((tab) => tab.value === search.get('tab')) ?? TABS[0];
  return (
    <Page title="Migration" crumbs={[{ label: 'Settings', to: '/settings' }]}>
      <Tabs label="Migration" options={TABS} value={value} onChange={(tab) => setSearch({ tab })}>
        <div className="stack">{content}</div>
      </Tabs>
    </Page>
  );
}
