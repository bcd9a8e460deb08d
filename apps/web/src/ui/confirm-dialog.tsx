import { type ReactNode, useState } from 'react';
import { useAction } from '../api/use-action.ts';
import { Button } from './button.tsx';
import { Dialog } from './dialog.tsx';
import { Field, Input } from './fields.tsx';
import { ErrorNotice } from './notice.tsx';

interface ConfirmProps {
  title: string;
  /** The verb on the button. */
  confirm: string;
  /** What will go, one line each. */
  items?: readonly ReactNode[];
  itemsLabel?: string;
  /** A word that must be typed first, for what cannot be undone. */
  typeToConfirm?: string;
  danger?: boolean;
  disabled?: boolean;
  /** A toast for success. */
  done?: string;
  /** The dialog closes when this resolves, and shows the error if it rejects. */
  onConfirm: () => Promise<unknown>;
  onClose: () => void;
  children?: ReactNode;
}

export function ConfirmDialog(props: ConfirmProps): ReactNode {
  const { title, confirm, items = [], itemsLabel = 'What will go', typeToConfirm = '', danger = true, onClose } = props;
  const action = useAction(props.onConfirm, { done: props.done, onDone: onClose });
  const [typed, setTyped] = useState('');
  const footer = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button
        type="submit"
        variant={danger ? 'danger' : 'primary'}
        busy={action.pending}
        disabled={props.disabled || typed !== typeToConfirm}
      >
        {confirm}
      </Button>
    </>
  );
  return (
    <Dialog title={title} footer={footer} onClose={onClose} onSubmit={() => action.run()}>
      {props.children}
      {items.length > 0 && (
        <div className="field">
          <h3>
            {itemsLabel} <span className="muted">({items.length.toLocaleString()})</span>
          </h3>
          <ul className="item-list" aria-label={itemsLabel} tabIndex={0}>
            {items.map((item, index) => (
              <li key={index}>{item}</li>
            ))}
          </ul>
        </div>
      )}
      {typeToConfirm && (
        <Field
          label={
            <>
              Type <code>{typeToConfirm}</code> to confirm
            </>
          }
        >
          <Input data-autofocus value={typed} onChange={({ target }) => setTyped(target.value)} />
        </Field>
      )}
      <ErrorNotice error={action.error} />
    </Dialog>
  );
}
