import { KeyRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { api, path, useApi, useCanI } from '../../api/index.ts';
import { Controls, type ControlSpecs } from '../../form/controls.tsx';
import { PasswordDialog } from '../../session/password-dialog.tsx';
import { useSession } from '../../session/session.ts';
import { Card, Facts, Loaded } from '../../ui/index.ts';
import { FormPanel } from '../form-panel.tsx';
import { Opener } from '../../ui/opener.tsx';
import { SettingsPage } from '../settings-page.tsx';
import { Tokens } from '../tokens.tsx';
import { type Account, capabilitiesOf, stateOf } from './account.tsx';

const PASSWORDS: ControlSpecs = {
  currentPassword: { label: 'Your own password', as: 'password' },
  newPassword: { label: 'Its new password', as: 'password', required: true },
};

export function AccountScreen(): ReactNode {
  const { name = '' } = useParams();
  const route = path`/api/v1/account/${name}`;
  const account = useApi<Account>(route);
  const isOwn = useSession().user.username === name;
  const mayUpdate = useCanI('accounts', 'update', name) || isOwn;
  const setPassword = account.data?.capabilities?.includes('login') && (
    <Opener label="Set password" icon={KeyRound} allowed={mayUpdate}>
      {(close) =>
        isOwn ? (
          <PasswordDialog username={name} onClose={close} />
        ) : (
          <FormPanel
            small
            title={`Set the password of ${name}`}
            first={{ name }}
            save={(draft) => api.put('/api/v1/account/password', draft)}
            onClose={close}
          >
            <Controls at={[]} specs={PASSWORDS} />
          </FormPanel>
        )
      }
    </Opener>
  );
  return (
    <SettingsPage section="accounts" item={name} actions={setPassword} narrow>
      <Loaded from={account}>
        {(found) => (
          <>
            <Card>
              <Facts
                items={[
                  ['State', stateOf(found)],
                  ['Capabilities', capabilitiesOf(found)],
                ]}
              />
            </Card>
            <Card title="API tokens">
              {!found.capabilities?.includes('apiKey') && (
                <p className="muted">Tokens need the capability apiKey, which argocd-cm gives.</p>
              )}
              <Tokens
                holder={name}
                tokens={found.tokens ?? []}
                allowed={mayUpdate}
                create={(request) => api.post(`${route}/token`, request)}
                revoke={({ id = '' }) => api.delete(route + path`/token/${id}`)}
              />
            </Card>
          </>
        )}
      </Loaded>
    </SettingsPage>
  );
}
