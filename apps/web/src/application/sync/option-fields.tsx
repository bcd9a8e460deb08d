import '../application.css';
import type { Backoff, RetryStrategy } from '@windlass/model';
import type { ReactNode } from 'react';
import { Checkbox, Field, Input, Select } from '../../ui/index.ts';
import { CHOICES, optionValue, SWITCHES, withOption } from './sync-options.ts';

interface Bound<Value> {
  value: Value;
  onChange: (value: Value) => void;
}

/** Replace is offered even where it is switched off: the server's refusal tells people what to ask for. */
export function SyncOptionFields({ value: options, onChange }: Bound<string[]>): ReactNode {
  return (
    <>
      <div className="field-columns app-switches">
        {SWITCHES.map(({ option, label, hint }) => {
          const [key = '', value = ''] = option.split('=');
          return (
            <Checkbox
              key={option}
              label={label}
              hint={hint}
              checked={options.includes(option)}
              onChange={({ target }) => onChange(withOption(options, key, target.checked ? value : ''))}
            />
          );
        })}
      </div>
      <div className="field-columns field-columns-narrow">
        {CHOICES.map((choice) => (
          <Field key={choice.key} label={choice.label}>
            <Select
              options={choice.options}
              value={optionValue(options, choice.key)}
              onChange={({ target }) => onChange(withOption(options, choice.key, target.value))}
            />
          </Field>
        ))}
      </div>
    </>
  );
}

export function RetryFields({ value: retry, onChange }: Bound<RetryStrategy | undefined>): ReactNode {
  const setBackoff = (change: Backoff): void => onChange({ ...retry, backoff: { ...retry?.backoff, ...change } });
  const numberIn = ({ value }: HTMLInputElement): number | undefined => (value ? Number(value) : undefined);
  return (
    <>
      <Checkbox
        label="Retry a sync that fails"
        checked={retry !== undefined}
        onChange={({ target }) => onChange(target.checked ? { limit: 2 } : undefined)}
      />
      {retry && (
        <>
          <div className="field-columns field-columns-narrow">
            <Field label="Retries" hint="-1 for no limit">
              <Input
                type="number"
                min={-1}
                value={retry.limit ?? ''}
                onChange={({ target }) => onChange({ ...retry, limit: numberIn(target) })}
              />
            </Field>
            <Field label="First wait">
              <Input
                placeholder="5s"
                value={retry.backoff?.duration ?? ''}
                onChange={({ target }) => setBackoff({ duration: target.value || undefined })}
              />
            </Field>
            <Field label="Factor">
              <Input
                type="number"
                min={1}
                placeholder="2"
                value={retry.backoff?.factor ?? ''}
                onChange={({ target }) => setBackoff({ factor: numberIn(target) })}
              />
            </Field>
            <Field label="Longest wait">
              <Input
                placeholder="3m"
                value={retry.backoff?.maxDuration ?? ''}
                onChange={({ target }) => setBackoff({ maxDuration: target.value || undefined })}
              />
            </Field>
          </div>
          <Checkbox
            label="Retry with the newest revision"
            checked={retry.refresh ?? false}
            onChange={({ target }) => onChange({ ...retry, refresh: target.checked || undefined })}
          />
        </>
      )}
    </>
  );
}
