import './fields.css';
import { Search } from 'lucide-react';
import { type ComponentProps, createContext, type ReactNode, use, useId } from 'react';

/** What ties a control to the label, hint and error of the Field around it. */
const FieldContext = createContext<Pick<ComponentProps<'input'>, 'id' | 'aria-describedby' | 'aria-invalid'>>({});

interface FieldProps {
  label: ReactNode;
  hint?: ReactNode;
  error?: string;
  /** One Input, TextArea or Select. */
  children: ReactNode;
}

export function Field({ label, hint, error, children }: FieldProps): ReactNode {
  const id = useId();
  const note = error || hint;
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <FieldContext value={{ id, 'aria-describedby': note ? `${id}-note` : undefined, 'aria-invalid': Boolean(error) }}>
        {children}
      </FieldContext>
      {note && (
        <p id={`${id}-note`} className={error ? 'field-error' : 'field-hint'}>
          {note}
        </p>
      )}
    </div>
  );
}

type FormProps = Omit<ComponentProps<'form'>, 'onSubmit'> & { onSubmit: (values: FormData) => void };

export function Form({ onSubmit, className = 'stack', ...rest }: FormProps): ReactNode {
  return (
    <form
      className={className}
      onSubmit={(event) => {
        event.preventDefault();
        event.stopPropagation();
        onSubmit(new FormData(event.currentTarget));
      }}
      {...rest}
    />
  );
}

/** `suggestions` are offered while typing, and any other value is accepted too. */
export function Input({
  className = '',
  suggestions,
  ...rest
}: ComponentProps<'input'> & { suggestions?: readonly string[] }): ReactNode {
  const listId = useId();
  return (
    <>
      <input
        className={`input ${className}`}
        spellCheck={false}
        autoComplete="off"
        list={suggestions && listId}
        {...use(FieldContext)}
        {...rest}
      />
      {suggestions && (
        <datalist id={listId}>
          {[...new Set(suggestions)].map((value) => (
            <option key={value} value={value} />
          ))}
        </datalist>
      )}
    </>
  );
}

export function SearchInput({
  label,
  className = '',
  ...rest
}: ComponentProps<'input'> & { label: string }): ReactNode {
  return (
    <div className={`search-input ${className}`}>
      <Search />
      <Input type="search" aria-label={label} placeholder={label} {...rest} />
    </div>
  );
}

export function TextArea({ className = '', ...rest }: ComponentProps<'textarea'>): ReactNode {
  return <textarea className={`input ${className}`} rows={4} spellCheck={false} {...use(FieldContext)} {...rest} />;
}

export type Option = string | { value: string; label: string };

export function Select({
  options,
  className = '',
  ...rest
}: ComponentProps<'select'> & { options: readonly Option[] }): ReactNode {
  return (
    <select className={`input ${className}`} {...use(FieldContext)} {...rest}>
      {options
        .map((option) => (typeof option === 'string' ? { value: option, label: option } : option))
        .map(({ value, label }) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
    </select>
  );
}

/** With `type="radio"` it is a radio button. */
export function Checkbox({
  label,
  hint,
  ...rest
}: ComponentProps<'input'> & { label: ReactNode; hint?: ReactNode }): ReactNode {
  const id = useId();
  return (
    <div className="checkbox">
      <input id={id} type="checkbox" aria-describedby={hint ? `${id}-hint` : undefined} {...rest} />
      <label htmlFor={rest.id ?? id}>{label}</label>
      {hint && (
        <p id={`${id}-hint`} className="field-hint">
          {hint}
        </p>
      )}
    </div>
  );
}
