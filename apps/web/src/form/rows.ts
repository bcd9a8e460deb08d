// Lists and maps as rows of a small table, and back.
import { isJsonObject, type Json, type JsonObject } from '@windlass/manifest';
import { itemsOf, textOf } from './values.ts';

export interface RowColumn {
  readonly key: string;
  readonly label: string;
  readonly isFlag?: boolean;
  readonly suggestions?: readonly string[];
}

export interface RowsForm {
  readonly columns: readonly RowColumn[];
  readonly read: (value: Json | undefined) => JsonObject[];
  /** `rows` lacks those whose first column is empty. `current` may hold what other controls look after. */
  readonly write: (rows: JsonObject[], current: Json | undefined) => Json | undefined;
}

const SUBSCRIBE = 'notifications.argoproj.io/subscribe.';

const entriesOf = (value: Json | undefined): [string, Json][] => (isJsonObject(value) ? Object.entries(value) : []);
const mapOf = (entries: [string, Json][]): JsonObject | undefined =>
  entries.length > 0 ? Object.fromEntries(entries) : undefined;

export function listOf(label: string, suggestions?: readonly string[]): RowsForm {
  return {
    columns: [{ key: 'text', label, suggestions }],
    read: (value) => itemsOf(value).map((text) => ({ text })),
    write: (rows) => (rows.length > 0 ? rows.map(({ text }) => textOf(text)) : undefined),
  };
}

/** A row keeps the keys that have no column. */
export function recordsOf(...columns: RowColumn[]): RowsForm {
  const blank = Object.fromEntries(columns.filter(({ isFlag }) => !isFlag).map(({ key }) => [key, '']));
  return {
    columns,
    read: (value) => itemsOf(value).filter(isJsonObject),
    write: (rows) => (rows.length > 0 ? rows.map((row) => ({ ...blank, ...row })) : undefined),
  };
}

/** The entries of a map whose keys it `covers`. It leaves the others alone. */
export function entriesWhere(covers: (key: string) => boolean): RowsForm {
  return {
    columns: [
      { key: 'key', label: 'Key' },
      { key: 'value', label: 'Value' },
    ],
    read: (map) => entriesOf(map).flatMap(([key, value]) => (covers(key) ? { key, value } : [])),
    write: (rows, current) =>
      mapOf([
        ...entriesOf(current).filter(([key]) => !covers(key)),
        ...rows.map(({ key, value }): [string, Json] => [textOf(key), textOf(value)]),
      ]),
  };
}

export const ENTRIES = entriesWhere(() => true);

export const PLAIN_ANNOTATIONS = entriesWhere((key) => !key.startsWith(SUBSCRIBE));

/** Annotations of the form `subscribe.TRIGGER.SERVICE`, or `subscribe.SERVICE` for the default triggers. */
export function subscriptionsOf(services: readonly string[], triggers: readonly string[]): RowsForm {
  const { read, write } = entriesWhere((key) => key.startsWith(SUBSCRIBE));
  return {
    columns: [
      { key: 'service', label: 'Service', suggestions: services },
      { key: 'trigger', label: 'Trigger', suggestions: triggers },
      { key: 'value', label: 'Recipients' },
    ],
    read: (annotations) =>
      read(annotations).map(({ key, value = '' }) => {
        const parts = textOf(key).slice(SUBSCRIBE.length).split('.');
        return { service: parts.at(-1) ?? '', trigger: parts.slice(0, -1).join('.'), value };
      }),
    write(rows, current) {
      const keyOf = ({ trigger, service }: JsonObject): string =>
        [trigger, service].map(textOf).filter(Boolean).join('.');
      return write(
        rows.map((row) => ({ ...row, key: SUBSCRIBE + keyOf(row) })),
        current,
      );
    },
  };
}
