import { type ReactNode, useState } from 'react';
import { api, useAction } from '../api/index.ts';
import { Button, Dialog, ErrorNotice, Field, Input } from '../ui/index.ts';
import { useSession } from './session.ts';

export function PasswordDialog({ username, onClose }: { username: string; onClose: () => void }): ReactNode {
  const { passwordPattern } = useSession().settings;
  const [differs, setDiffers] = useState(false);
  const change = useAction(
    async (currentPassword: unknown, newPassword: unknown) => {
      await api.put('/api/v1/account/password', { currentPassword, newPassword });
      // The change has ended every session of the account, this one included.
      await api.post('/api/v1/session', { username, password: newPassword });
    },
    { done: 'Your password is changed', onDone: onClose },
  );
  const submit = (form: FormData): void => {
    const isRepeated = form.get('new') === form.get('again');
    setDiffers(!isRepeated);
    if (isRepeated) change.run(form.get('current'), form.get('new'));
  };
  const footer = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button type="submit" variant="primary" busy={change.pending}>
        Change password
      </Button>
    </>
  );
  return (
    <Dialog
      title="Change password"
      subtitle="Your other sessions and tokens end."
      footer={footer}
      onSubmit={submit}
      onClose={onClose}
    >
      <Field label="Current password">
        <Input name="current" type="password" autoComplete="current-password" required data-autofocus />
      </Field>
      <Field
        label="New password"
        hint={
          <>
            It must match <code>{passwordPattern}</code>
          </>
        }
      >
        <Input name="new" type="password" autoComplete="new-password" required />
      </Field>
      <Field label="New password again" error={differs ? 'The two new passwords differ.' : undefined}>
        <Input name="again" type="password" autoComplete="new-password" required />
      </Field>
      <ErrorNotice error={change.error} />
    </Dialog>
  );
}
