import { matchesGlob } from '@windlass/go-syntax';
import { different, same, unsupported, type Remark } from '../findings.ts';

/** What there is to say of the keys that a glob matches; with `values`, only if the value matches too. */
export type KeyRule = readonly [glob: string, remark: Remark, values?: RegExp];

export const ON = /^(true|t|1)$/i;
export const OFF = /^(false|f|0)$/i;

export const HYDRATOR = unsupported('Windlass has no source hydrator');
export const OURS = different('Argo CD ignores this key, and Windlass obeys it');
export const UNKNOWN_KEY = unsupported('Windlass does not know this key, so it has no effect');

export function remarkFor(rules: readonly KeyRule[], key: string, value: string): Remark[] {
  const rule = rules.find(([glob, , values]) => matchesGlob(glob, key) && (values?.test(value.trim()) ?? true));
  return rule ? [rule[1]] : [];
}

/** For a key that Windlass does not read. Charts write many keys with no value, which turns nothing on. */
export function remarkForUnread(rules: readonly KeyRule[], key: string, value: string): Remark[] {
  if (!value.trim()) return [same('it is empty, and so has no effect in either')];
  return [remarkFor(rules, key, value)[0] ?? UNKNOWN_KEY];
}
