import type { LucideIcon } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useCommands } from '../commands/commands.ts';
import { Button, IconButton } from './index.ts';

interface OpenerProps {
  label: string;
  icon: LucideIcon;
  /** False where RBAC refuses it. */
  allowed?: boolean;
  /** What opens. */
  children: (close: () => void) => ReactNode;
}

/** A page's button that opens a dialog or a panel. It is in the command palette too. */
export function Opener({
  label,
  icon,
  allowed = true,
  primary,
  children,
}: OpenerProps & { primary?: boolean }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  useCommands('This page', [{ title: label, icon, disabled: !allowed, run: () => setOpen(true) }]);
  return (
    <>
      <Button icon={icon} variant={primary ? 'primary' : undefined} disabled={!allowed} onClick={() => setOpen(true)}>
        {label}
      </Button>
      {isOpen && children(() => setOpen(false))}
    </>
  );
}

/** The same for one row of a table. */
export function RowOpener({ label, icon, allowed = true, children }: OpenerProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <IconButton small icon={icon} label={label} disabled={!allowed} onClick={() => setOpen(true)} />
      {isOpen && children(() => setOpen(false))}
    </>
  );
}
