import { ChevronDown, Ellipsis, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { moveFocus } from './arrow-keys.ts';
import { Button, type ButtonProps, IconButton } from './button.tsx';
import { Popover } from './popover.tsx';

export interface MenuItem {
  label: string;
  run: () => void;
  icon?: LucideIcon;
  danger?: boolean;
  disabled?: boolean;
}

interface MenuProps extends Pick<ButtonProps, 'variant' | 'small' | 'icon' | 'disabled' | 'busy' | 'tabIndex'> {
  label: string;
  items: readonly MenuItem[];
  /** Shows the label on the button. Otherwise the button is only an icon, by default three dots. */
  showLabel?: boolean;
}

export function Menu({ label, items, showLabel, icon, ...look }: MenuProps): ReactNode {
  return (
    <Popover
      role="menu"
      aria-label={label}
      onKeyDown={(event) => {
        if (event.key === 'Tab') event.currentTarget.hidePopover();
        else moveFocus(event, 'button:enabled', 'vertical');
      }}
      trigger={(props) =>
        showLabel ? (
          <Button icon={icon} aria-haspopup="menu" {...look} {...props}>
            {label}
            <ChevronDown />
          </Button>
        ) : (
          <IconButton icon={icon ?? Ellipsis} label={label} aria-haspopup="menu" {...look} {...props} />
        )
      }
    >
      {(close) =>
        items.map(({ label, run, icon: Icon, danger, disabled }) => (
          <button
            key={label}
            type="button"
            role="menuitem"
            className={danger ? 'menu-item menu-item-danger' : 'menu-item'}
            disabled={disabled}
            onClick={() => {
              close();
              run();
            }}
          >
            {Icon && <Icon />}
            {label}
          </button>
        ))
      }
    </Popover>
  );
}
