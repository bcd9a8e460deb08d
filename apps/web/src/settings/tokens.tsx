import type { JsonObject } from '@windlass/manifest';
import { Plus, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Controls } from '../form/controls.tsx';
import { textOf } from '../form/values.ts';
import { Button, type Column, ConfirmDialog, CopyButton, Dialog, RelativeTime, Table } from '../ui/index.ts';
import { actionsColumn } from '../ui/cells.tsx';
import { FormPanel } from './form-panel.tsx';
import { RowOpener } from '../ui/opener.tsx';

const DAY_SECONDS = 86_400;

/** Times are Unix seconds. */
export interface Token {
  id?: string;
  issuedAt?: number;
  expiresAt?: number;
}

interface TokensProps {
  /** Whose they are. */
  holder: string;
  tokens: readonly Token[];
  allowed: boolean;
  create: (request: { id: string; expiresIn: number }) => Promise<{ token: string }>;
  revoke: (token: Token) => Promise<unknown>;
}

const SPECS = {
  id: { label: 'Name', hint: 'Empty for a random one.' },
  days: { label: 'Days until it expires', as: 'number', hint: 'Empty for never.' },
} as const;

const nameOf = ({ id, issuedAt }: Token): string => id || String(issuedAt);

/** The API tokens of an account or of a project's role. */
export function Tokens({ holder, tokens, allowed, create, revoke }: TokensProps): ReactNode {
  const [isCreating, setCreating] = useState(false);
  const [secret, setSecret] = useState<string>();
  const save = async ({ id, days }: JsonObject): Promise<void> =>
    setSecret((await create({ id: textOf(id), expiresIn: Number(days ?? 0) * DAY_SECONDS })).token);
  const columns: Column<Token>[] = [
    { header: 'Token', cell: (token) => <span className="mono">{nameOf(token)}</span> },
    { header: 'Issued', cell: ({ issuedAt }) => <RelativeTime time={issuedAt && issuedAt * 1000} /> },
    { header: 'Expires', cell: ({ expiresAt }) => (expiresAt ? <RelativeTime time={expiresAt * 1000} /> : 'Never') },
    actionsColumn((token) => (
      <RowOpener label={`Revoke ${nameOf(token)}`} icon={Trash2} allowed={allowed}>
        {(close) => (
          <ConfirmDialog
            title="Revoke this token?"
            confirm="Revoke"
            items={[`${nameOf(token)} of ${holder}`]}
            onConfirm={() => revoke(token)}
            onClose={close}
          >
            <p>Whatever uses it is refused from now on.</p>
          </ConfirmDialog>
        )}
      </RowOpener>
    )),
  ];
  return (
    <>
      {tokens.length > 0 && <Table label={`Tokens of ${holder}`} columns={columns} rows={tokens} rowKey={nameOf} />}
      <div className="row">
        <Button small icon={Plus} disabled={!allowed} onClick={() => setCreating(true)}>
          New token
        </Button>
        {tokens.length === 0 && <span className="muted">It has no tokens.</span>}
      </div>
      {isCreating && (
        <FormPanel
          small
          title={`New token for ${holder}`}
          submit="Create"
          first={{ days: 90 }}
          save={save}
          onClose={() => setCreating(false)}
        >
          <Controls at={[]} specs={SPECS} />
        </FormPanel>
      )}
      {secret && (
        <Dialog
          title="Copy the token now"
          subtitle="It is not stored, and cannot be shown again."
          actions={<CopyButton text={secret} />}
          onClose={() => setSecret(undefined)}
        >
          <code className="settings-secret">{secret}</code>
        </Dialog>
      )}
    </>
  );
}
