import { KeyRound, LogOut } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Badge, Button, ButtonLink, Card, Facts, Page, State } from '../ui/index.ts';
import { logOut } from './log-out.ts';
import { PasswordDialog } from './password-dialog.tsx';
import { useSession } from './session.ts';

const LOCAL_ISSUER = 'argocd';

export function UserScreen(): ReactNode {
  const { loggedIn, username = '', iss, groups } = useSession().user;
  const [isChanging, setChanging] = useState(false);
  if (!loggedIn) {
    return (
      <Page title="Your account">
        <State kind="empty" title="You are not logged in" action={<ButtonLink to="/login">Log in</ButtonLink>}>
          This server lets visitors in without an account.
        </State>
      </Page>
    );
  }
  const actions = (
    <>
      {iss === LOCAL_ISSUER && (
        <Button icon={KeyRound} onClick={() => setChanging(true)}>
          Change password
        </Button>
      )}
      <Button icon={LogOut} onClick={logOut}>
        Log out
      </Button>
    </>
  );
  const badges = groups?.map((group) => <Badge key={group}>{group}</Badge>);
  return (
    <Page title="Your account" actions={actions} narrow>
      <Card>
        <Facts
          items={[
            ['Username', username],
            ['Logged in by', iss === LOCAL_ISSUER ? 'A local account' : iss],
            ['Groups', badges?.length ? <div className="row">{badges}</div> : 'None'],
          ]}
        />
      </Card>
      {isChanging && <PasswordDialog username={username} onClose={() => setChanging(false)} />}
    </Page>
  );
}
