import './form.css';
import { parseYaml, toYaml, type Json } from '@windlass/manifest';
import { messageOf } from '@windlass/model';
import { useState, type ReactNode } from 'react';
import { Checkbox, Field, Input, TextArea } from '../ui/index.ts';
import { useDraft } from './draft-context.ts';
import { textOf, valueAt, withValue, type Path } from './values.ts';
import { RowsControl } from './rows-control.tsx';
import type { RowsForm } from './rows.ts';

export interface ControlSpec {
  readonly label: string;
  /** A line of text, if none is given. */
  readonly as?: 'flag' | 'number' | 'password' | 'area' | 'yaml' | RowsForm;
  readonly hint?: string;
  readonly placeholder?: string;
  readonly suggestions?: readonly string[];
  readonly required?: boolean;
  readonly disabled?: boolean;
  readonly wide?: boolean;
}

/** By the key that each edits. Keys of keys are joined by dots. */
export type ControlSpecs = Readonly<Record<string, ControlSpec | false | undefined>>;

interface ControlProps extends ControlSpec {
  value: Json | undefined;
  /** Undefined for a value that was cleared. */
  onChange: (value: Json | undefined) => void;
}

/** Controls for the values below a path of the draft. */
export function Controls({ at, specs }: { at: Path; specs: ControlSpecs }): ReactNode {
  const { draft, update } = useDraft();
  return (
    <div className="field-columns">
      {Object.entries(specs).map(([key, spec]) => {
        const path = [...at, ...key.split('.')];
        const set = (value: Json | undefined): void => update((current) => withValue(current, path, value));
        return spec && <Control key={key} {...spec} value={valueAt(draft, path)} onChange={set} />;
      })}
    </div>
  );
}

export function Control({ as, label, hint, wide, value, onChange, ...input }: ControlProps): ReactNode {
  if (typeof as === 'object') return <RowsControl label={label} form={as} value={value} onChange={onChange} />;
  if (as === 'yaml') return <YamlControl label={label} hint={hint} value={value} onChange={onChange} />;
  if (as === 'flag') {
    return (
      <Checkbox
        label={label}
        hint={hint}
        checked={value === true}
        onChange={({ target }) => onChange(target.checked || undefined)}
      />
    );
  }
  const onType = ({ target }: { target: { value: string } }): void => {
    if (!target.value) onChange(input.required || as === 'area' ? '' : undefined);
    else onChange(as === 'number' ? Number(target.value) : target.value);
  };
  return (
    <div className={wide || as === 'area' ? 'form-wide' : undefined}>
      <Field label={label} hint={hint}>
        {as === 'area' ? (
          <TextArea className="mono" rows={6} value={textOf(value)} onChange={onType} />
        ) : (
          <Input type={as} {...input} value={textOf(value)} onChange={onType} />
        )}
      </Field>
    </div>
  );
}

/** Text that does not parse keeps the form from being sent. */
function YamlControl({ label, hint, value, onChange }: ControlProps): ReactNode {
  const [typed, setTyped] = useState(() => ({ text: value === undefined ? '' : toYaml(value), error: '' }));
  const onType = ({ target }: { target: HTMLTextAreaElement }): void => {
    let error = '';
    try {
      onChange(parseYaml(target.value, label) ?? undefined);
    } catch (thrown) {
      error = messageOf(thrown);
    }
    target.setCustomValidity(error);
    setTyped({ text: target.value, error });
  };
  return (
    <div className="form-wide">
      <Field label={label} hint={hint} error={typed.error}>
        <TextArea
          className="mono"
          rows={Math.min(16, typed.text.split('\n').length + 2)}
          value={typed.text}
          onChange={onType}
        />
      </Field>
    </div>
  );
}

/** Controls that few need. They are shown from the start if one of them has a value. */
export function MoreControls({ title, at, specs }: { title: string; at: Path; specs: ControlSpecs }): ReactNode {
  const { draft } = useDraft();
  const [isUsed] = useState(() =>
    Object.keys(specs).some((key) => valueAt(draft, [...at, ...key.split('.')]) !== undefined),
  );
  return (
    <details className="form-more" open={isUsed}>
      <summary>{title}</summary>
      <Controls at={at} specs={specs} />
    </details>
  );
}
