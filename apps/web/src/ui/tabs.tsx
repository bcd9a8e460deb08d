import './tabs.css';
import type { LucideIcon } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { moveFocus } from './arrow-keys.ts';

interface Choices<Value extends string> {
  /** Names the group for screen readers. */
  label: string;
  options: readonly { value: Value; label: string; icon?: LucideIcon; count?: number }[];
  value: Value;
  onChange: (value: Value) => void;
}

/** The children are the chosen tab's content. */
export function Tabs<Value extends string>({
  label,
  options,
  value,
  onChange,
  children,
}: Choices<Value> & { children?: ReactNode }): ReactNode {
  const id = useId();
  return (
    <>
      <div
        className="tabs"
        role="tablist"
        aria-label={label}
        onKeyDown={(event) => moveFocus(event, 'button', 'horizontal')?.click()}
      >
        {options.map(({ icon: Icon, ...tab }) => (
          <button
            key={tab.value}
            id={`${id}-${tab.value}`}
            type="button"
            role="tab"
            aria-selected={tab.value === value}
            tabIndex={tab.value === value ? 0 : -1}
            onClick={() => onChange(tab.value)}
          >
            {Icon && <Icon />}
            {tab.label}
            {tab.count !== undefined && <span className="tabs-count">{tab.count}</span>}
          </button>
        ))}
      </div>
      {children && (
        <div className="tab-panel" role="tabpanel" aria-labelledby={`${id}-${value}`}>
          {children}
        </div>
      )}
    </>
  );
}

/** A switch between a few views of the same thing. */
export function Segmented<Value extends string>({
  label,
  options,
  value,
  onChange,
  iconsOnly,
}: Choices<Value> & { iconsOnly?: boolean }): ReactNode {
  return (
    <div
      className="segmented"
      role="radiogroup"
      aria-label={label}
      onKeyDown={(event) => moveFocus(event, 'button', 'horizontal')?.click()}
    >
      {options.map(({ icon: Icon, ...option }) => (
        <button
          key={option.value}
          type="button"
          role="radio"
          aria-checked={option.value === value}
          tabIndex={option.value === value ? 0 : -1}
          title={iconsOnly ? option.label : undefined}
          onClick={() => onChange(option.value)}
        >
          {Icon && <Icon />}
          <span className={iconsOnly ? 'visually-hidden' : undefined}>{option.label}</span>
        </button>
      ))}
    </div>
  );
}
