import './button.css';
import { Check, Copy, LoaderCircle, type LucideIcon } from 'lucide-react';
import { type ComponentProps, type ReactNode, useState } from 'react';
import { Link, type LinkProps } from 'react-router';
import { toast } from './toasts.tsx';

const COPIED_MS = 1500;

interface Look {
  variant?: 'primary' | 'secondary' | 'ghost' | 'danger';
  small?: boolean;
  icon?: LucideIcon;
}

export interface ButtonProps extends Look, ComponentProps<'button'> {
  /** Shows a spinner and ignores clicks, but keeps the focus. */
  busy?: boolean;
}

function classesOf({ variant = 'secondary', small }: Look, own = ''): string {
  return `button button-${variant} ${small ? 'button-small' : ''} ${own}`;
}

export function Button({
  variant,
  small,
  icon: Icon,
  busy,
  className,
  children,
  onClick,
  ...rest
}: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      className={classesOf({ variant, small }, className)}
      aria-busy={busy}
      onClick={busy ? (event) => event.preventDefault() : onClick}
      {...rest}
    >
      {busy ? <LoaderCircle className="spin" /> : Icon && <Icon />}
      {children}
    </button>
  );
}

export function IconButton({
  label,
  className = '',
  ...rest
}: ButtonProps & { label: string; icon: LucideIcon }): ReactNode {
  return <Button variant="ghost" className={`button-icon ${className}`} aria-label={label} title={label} {...rest} />;
}

export function ButtonLink({ variant, small, icon: Icon, className, children, ...rest }: Look & LinkProps): ReactNode {
  return (
    <Link className={classesOf({ variant, small }, className)} {...rest}>
      {Icon && <Icon />}
      {children}
    </Link>
  );
}

export function CopyButton({ text, label = 'Copy' }: { text: string | (() => string); label?: string }): ReactNode {
  const [isCopied, setCopied] = useState(false);
  const copy = async (): Promise<void> => {
    await navigator.clipboard.writeText(typeof text === 'string' ? text : text());
    setCopied(true);
    setTimeout(() => setCopied(false), COPIED_MS);
  };
  const refused = (): void =>
    toast('danger', 'Not copied', 'The browser allows copying only on HTTPS pages that have the focus.');
  return (
    <IconButton
      small
      icon={isCopied ? Check : Copy}
      label={isCopied ? 'Copied' : label}
      onClick={() => void copy().catch(refused)}
    />
  );
}
