import type { ReactNode } from 'react';
import { ButtonLink, Page, State } from '../ui/index.ts';

export function NotFound(): ReactNode {
  return (
    <Page title="Not found">
      <State
        kind="empty"
        title="There is no such page"
        action={<ButtonLink to="/applications">Go to applications</ButtonLink>}
      >
        The link may be mistyped, or out of date.
      </State>
    </Page>
  );
}
