import { useId, type ReactNode } from 'react';
import { Checkbox } from '../../ui/index.ts';

interface WaysProps<Value> {
  ways: readonly { value: Value; label: string; hint: string }[];
  value: Value;
  onChange: (value: Value) => void;
}

export function Ways<Value extends string>({ ways, value, onChange }: WaysProps<Value>): ReactNode {
  const name = useId();
  return (
    <div className="field" role="radiogroup" aria-label="How to delete">
      {ways.map((way) => (
        <Checkbox
          key={way.value}
          type="radio"
          name={name}
          {...way}
          checked={way.value === value}
          onChange={() => onChange(way.value)}
        />
      ))}
    </div>
  );
}
