import type { Json, JsonObject } from '@windlass/manifest';
import { Plus, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button, Checkbox, IconButton, Input, TextArea } from '../ui/index.ts';
import { textOf } from './values.ts';
import type { RowColumn, RowsForm } from './rows.ts';

interface RowsProps {
  label: string;
  form: RowsForm;
  value: Json | undefined;
  onChange: (value: Json | undefined) => void;
}

/** It keeps its own rows, since one that is half typed has no place in the value yet. */
export function RowsControl({ label, form: { columns, read, write }, value, onChange }: RowsProps): ReactNode {
  const [rows, setRows] = useState(() => read(value));
  const [added, setAdded] = useState<number>();
  const change = (next: JsonObject[]): void => {
    setRows(next);
    onChange(
      write(
        next.filter((row) => textOf(row[columns[0]?.key ?? ''])),
        value,
      ),
    );
  };
  const add = (): void => {
    setAdded(rows.length);
    setRows([...rows, {}]);
  };
  return (
    <div className="field form-wide" role="group" aria-label={label}>
      <div className="row">
        <span className="form-label">{label}</span>
        <Button small variant="ghost" icon={Plus} aria-label={`Add to ${label}`} onClick={add}>
          Add
        </Button>
      </div>
      {rows.map((row, index) => (
        <div key={index} className="form-row">
          {columns.map((column, at) => (
            <Cell
              key={column.key}
              column={column}
              value={row[column.key]}
              isFirstOfNew={at === 0 && index === added}
              // A row without its first column is left out, which must not happen unseen.
              required={at === 0 && Object.values(row).some(Boolean)}
              onChange={(cell) => change(rows.with(index, { ...row, [column.key]: cell }))}
            />
          ))}
          <IconButton icon={X} label="Remove" onClick={() => change(rows.toSpliced(index, 1))} />
        </div>
      ))}
    </div>
  );
}

interface CellProps {
  column: RowColumn;
  value: Json | undefined;
  isFirstOfNew: boolean;
  required: boolean;
  onChange: (value: Json) => void;
}

function Cell({
  column: { label, isFlag, suggestions },
  value,
  isFirstOfNew,
  required,
  onChange,
}: CellProps): ReactNode {
  if (isFlag)
    return <Checkbox label={label} checked={value === true} onChange={({ target }) => onChange(target.checked)} />;
  const shared = { 'aria-label': label, placeholder: label, value: textOf(value), required };
  // An input would drop the line breaks.
  if (shared.value.includes('\n')) return <TextArea {...shared} onChange={({ target }) => onChange(target.value)} />;
  return (
    <Input
      {...shared}
      autoFocus={isFirstOfNew}
      suggestions={suggestions}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}
