import type { ApplicationCondition } from '@windlass/model';

/** A condition, before it has a time. */
export type Notice = Pick<ApplicationCondition, 'type' | 'message'>;

export interface Named {
  readonly namespace: string;
  readonly name: string;
}

const MOST_LISTED = 10;

export function qualified({ namespace, name }: Named): string {
  return `${namespace}/${name}`;
}

/** How `reader` would write the other's name. */
export function nameFor(reader: Named, other: Named): string {
  return other.namespace === reader.namespace ? other.name : qualified(other);
}

export function listed(items: readonly string[], separator = ', '): string {
  const more = items.length > MOST_LISTED ? [`${items.length - MOST_LISTED} more`] : [];
  return [...items.slice(0, MOST_LISTED), ...more].join(separator);
}
