import type { ReactNode } from 'react';
import { Tabs } from './index.ts';
import { useUrlParams } from '../state/url-params.ts';

interface Tab {
  value: string;
  label: string;
  count?: number;
  content: ReactNode;
}

/** The URL's `tab` says which is shown. One that is `false` does not apply. */
export function UrlTabs({ label, tabs }: { label: string; tabs: readonly (Tab | false)[] }): ReactNode {
  const [params, show] = useUrlParams();
  const offered = tabs.filter((tab) => tab !== false);
  const chosen = offered.find(({ value }) => value === params.get('tab')) ?? offered[0];
  return (
    <Tabs label={label} options={offered} value={chosen?.value ?? ''} onChange={(tab) => show({ tab })}>
      <div key={chosen?.value} className="url-tab stack" tabIndex={0}>
        {chosen?.content}
      </div>
    </Tabs>
  );
}
