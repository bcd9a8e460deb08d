import type { GnuPGPublicKey } from '@windlass/model';
import { Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { api, useApi, useCanI } from '../../api/index.ts';
import { Controls } from '../../form/controls.tsx';
import { type Column, ConfirmDialog, Loaded } from '../../ui/index.ts';
import { SearchableTable } from '../../ui/searchable-table.tsx';
import { actionsColumn, hasNoItems, type List } from '../../ui/cells.tsx';
import { FormPanel } from '../form-panel.tsx';
import { Opener, RowOpener } from '../../ui/opener.tsx';
import { SettingsPage } from '../settings-page.tsx';

const KEYS = '/api/v1/gpgkeys';

export function GpgKeysScreen(): ReactNode {
  const keys = useApi<List<GnuPGPublicKey>>(KEYS);
  const mayRemove = useCanI('gpgkeys', 'delete');
  const columns: Column<GnuPGPublicKey>[] = [
    { header: 'Key ID', cell: ({ keyID }) => <span className="mono">{keyID}</span> },
    { header: 'Type', cell: ({ subType }) => subType },
    { header: 'Owner', cell: ({ owner }) => owner },
    actionsColumn(({ keyID, owner }) => (
      <RowOpener label={`Remove ${keyID}`} icon={Trash2} allowed={mayRemove}>
        {(close) => (
          <ConfirmDialog
            title="Remove this key?"
            confirm="Remove"
            items={[`${keyID} ${owner ?? ''}`]}
            onConfirm={() => api.delete(KEYS, { query: { keyID } })}
            onClose={close}
          >
            <p>Projects that require signatures then refuse the commits that it signed.</p>
          </ConfirmDialog>
        )}
      </RowOpener>
    )),
  ];
  const add = (
    <Opener primary label="Add a key" icon={Plus} allowed={useCanI('gpgkeys', 'create')}>
      {(close) => (
        <FormPanel
          title="Add a GnuPG key"
          submit="Add"
          save={(draft) => api.post(KEYS, draft, { query: { upsert: true } })}
          onClose={close}
        >
          <Controls
            at={[]}
            specs={{ keyData: { label: 'Public key', as: 'area', hint: 'As gpg --armor --export prints it.' } }}
          />
        </FormPanel>
      )}
    </Opener>
  );
  return (
    <SettingsPage section="gpgkeys" actions={add}>
      <Loaded
        from={keys}
        empty={{ when: hasNoItems, title: 'No keys', hint: 'Add those whose signatures a project should accept.' }}
      >
        {({ items }) => (
          <SearchableTable
            label="Keys"
            columns={columns}
            rows={items ?? []}
            rowKey={({ keyID = '' }) => keyID}
            textsOf={({ keyID, owner }) => [keyID, owner]}
          />
        )}
      </Loaded>
    </SettingsPage>
  );
}
