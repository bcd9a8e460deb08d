import type { ComponentProps, ReactNode } from 'react';
import { UrlTabs } from './url-tabs.tsx';

/** Tabs that fill a Page with `fill`, below whatever the children are. */
export function PageTabs({ children, ...tabs }: ComponentProps<typeof UrlTabs> & { children?: ReactNode }): ReactNode {
  return (
    <div className="page-tabs stack">
      {children}
      <UrlTabs {...tabs} />
    </div>
  );
}
