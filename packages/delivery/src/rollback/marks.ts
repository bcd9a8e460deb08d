// What operations say of pins and rollbacks. It is kept in their `info`, which costs no write of its own.
import type { Operation } from '@windlass/model';

const MARKS = {
  /** The id of the pin that the operation serves. */
  pin: 'Pin',
  /** On the one operation that carries out an automatic rollback. */
  cause: 'Rolled back because',
  /** The id of the history entry to go back to if this sync goes wrong, or `none`. */
  fallback: 'Last good deployment',
};

type Mark = keyof typeof MARKS;

export function markOf(operation: Operation | undefined, mark: Mark): string | undefined {
  return operation?.info?.find(({ name }) => name === MARKS[mark])?.value;
}

export function marked(operation: Operation, mark: Mark, value: string | undefined): Operation {
  return value ? { ...operation, info: [...(operation.info ?? []), { name: MARKS[mark], value }] } : operation;
}
