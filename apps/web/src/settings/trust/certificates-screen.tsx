import type { JsonObject } from '@windlass/manifest';
import type { RepositoryCertificate } from '@windlass/model';
import { Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { api, useApi, useCanI } from '../../api/index.ts';
import { Controls, type ControlSpecs } from '../../form/controls.tsx';
import { textOf } from '../../form/values.ts';
import { Badge, type Column, ConfirmDialog, Loaded } from '../../ui/index.ts';
import { SearchableTable } from '../../ui/searchable-table.tsx';
import { actionsColumn, hasNoItems, type List } from '../../ui/cells.tsx';
import { FormPanel } from '../form-panel.tsx';
import { Opener, RowOpener } from '../../ui/opener.tsx';
import { SettingsPage } from '../settings-page.tsx';
import { base64Of, hostKeysIn } from './known-hosts.ts';

const CERTIFICATES = '/api/v1/certificates';

interface Addition {
  label: string;
  specs: ControlSpecs;
  itemsOf: (draft: JsonObject) => RepositoryCertificate[];
}

const ADDITIONS: Addition[] = [
  {
    label: 'Add a TLS certificate',
    specs: {
      host: { label: 'Host name', required: true, wide: true },
      text: { label: 'Certificates, as PEM', as: 'area' },
    },
    itemsOf: ({ host, text }) => [{ serverName: textOf(host), certType: 'https', certData: base64Of(textOf(text)) }],
  },
  {
    label: 'Add SSH host keys',
    specs: {
      text: {
        label: 'Lines of known_hosts',
        as: 'area',
        hint: 'ssh-keyscan prints them. Check their fingerprints first.',
      },
    },
    itemsOf: ({ text }) => hostKeysIn(textOf(text)),
  },
];

const REPLACE: ControlSpecs = { upsert: { label: 'Replace what the host has', as: 'flag' } };

export function CertificatesScreen(): ReactNode {
  const certificates = useApi<List<RepositoryCertificate>>(CERTIFICATES);
  const [mayAdd, mayRemove] = [useCanI('certificates', 'create'), useCanI('certificates', 'delete')];
  const all = certificates.data?.items ?? [];
  const columns: Column<RepositoryCertificate>[] = [
    { header: 'Host', cell: ({ serverName }) => serverName },
    { header: 'For', cell: ({ certType }) => <Badge>{certType}</Badge> },
    { header: 'Key type', cell: ({ certSubType }) => certSubType },
    { header: 'Subject or fingerprint', cell: ({ certInfo }) => <span className="mono message-text">{certInfo}</span> },
    actionsColumn((certificate) => (
      <RowOpener
        label={`Remove ${certificate.certSubType} of ${certificate.serverName}`}
        icon={Trash2}
        allowed={mayRemove}
      >
        {(close) => <RemoveDialog certificate={certificate} all={all} onClose={close} />}
      </RowOpener>
    )),
  ];
  const actions = ADDITIONS.map(({ label, specs, itemsOf }) => {
    const save = (draft: JsonObject): Promise<unknown> =>
      api.post(CERTIFICATES, { items: itemsOf(draft) }, { query: { upsert: draft.upsert === true } });
    return (
      <Opener key={label} label={label} icon={Plus} allowed={mayAdd}>
        {(close) => (
          <FormPanel title={label} submit="Add" save={save} onClose={close}>
            <Controls at={[]} specs={{ ...specs, ...REPLACE }} />
          </FormPanel>
        )}
      </Opener>
    );
  });
  return (
    <SettingsPage section="certs" actions={actions}>
      <Loaded from={certificates} empty={{ when: hasNoItems, title: 'No certificates or host keys' }}>
        {() => (
          <SearchableTable
            label="Certificates"
            columns={columns}
            rows={all}
            rowKey={(row) => JSON.stringify(row)}
            textsOf={({ serverName, certInfo }) => [serverName, certInfo]}
          />
        )}
      </Loaded>
    </SettingsPage>
  );
}

interface RemoveProps {
  certificate: RepositoryCertificate;
  all: readonly RepositoryCertificate[];
  onClose: () => void;
}

/** The API removes by host and type, which takes in every certificate of a chain. */
function RemoveDialog({ certificate: { serverName, certType, certSubType }, all, onClose }: RemoveProps): ReactNode {
  const going = all.filter(
    (each) => each.serverName === serverName && each.certType === certType && each.certSubType === certSubType,
  );
  const remove = (): Promise<unknown> =>
    api.delete(CERTIFICATES, { query: { hostNamePattern: serverName, certType, certSubType } });
  return (
    <ConfirmDialog
      title={`Stop trusting ${serverName}?`}
      confirm="Remove"
      items={going.map(({ certInfo }) => `${certSubType} ${certInfo}`)}
      onConfirm={remove}
      onClose={onClose}
    />
  );
}
