import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { path, useApi } from '../../api/index.ts';
import { type Column, Loaded } from '../../ui/index.ts';
import { SearchableTable } from '../../ui/searchable-table.tsx';
import { hasNoItems, type List } from '../../ui/cells.tsx';
import { SettingsPage } from '../settings-page.tsx';
import { type Account, capabilitiesOf, stateOf } from './account.tsx';

const COLUMNS: Column<Account>[] = [
  { header: 'Name', cell: ({ name }) => <Link to={path`/settings/accounts/${name}`}>{name}</Link> },
  { header: 'State', cell: stateOf },
  { header: 'Capabilities', cell: capabilitiesOf },
  { header: 'Tokens', align: 'right', cell: ({ tokens }) => tokens?.length ?? 0 },
];

export function AccountsScreen(): ReactNode {
  const accounts = useApi<List<Account>>('/api/v1/account');
  return (
    <SettingsPage section="accounts">
      <Loaded from={accounts} empty={{ when: hasNoItems, title: 'No accounts that you can see' }}>
        {({ items }) => (
          <SearchableTable
            label="Accounts"
            columns={COLUMNS}
            rows={items ?? []}
            rowKey={({ name }) => name}
            textsOf={({ name }) => [name]}
          />
        )}
      </Loaded>
      <p className="muted">
        An account is declared in argocd-cm, as <code>accounts.NAME: login, apiKey</code>.
      </p>
    </SettingsPage>
  );
}
