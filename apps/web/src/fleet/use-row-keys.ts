import { useCommands } from '../commands/commands.ts';
import { toggleFavourite } from './preferences.ts';
import type { Row } from './row.ts';

const ROW = '.fleet-scroller [data-index]';

/** The keyboard's place in the fleet is the focus itself, so Enter opens, and screen readers follow. */
export function useRowKeys(rows: readonly Row[], toggle: (key: string) => void): void {
  const onFocused = (act: (key: string) => void) => (): void => {
    const row = rows[focusedIndex()];
    if (row) act(row.key);
  };
  useCommands('Applications', [
    { title: 'Next application', keys: 'j', keysOnly: true, run: () => step(1) },
    { title: 'Previous application', keys: 'k', keysOnly: true, run: () => step(-1) },
    { title: 'Select this application', keys: 'x', keysOnly: true, run: onFocused(toggle) },
    { title: 'Star this application', keys: 'f', keysOnly: true, run: onFocused(toggleFavourite) },
  ]);
}

function focusedIndex(): number {
  return Number(document.activeElement?.closest<HTMLElement>(ROW)?.dataset.index);
}

function step(by: number): void {
  const at = focusedIndex();
  const row = Number.isNaN(at) ? ROW : `${ROW}[data-index="${at + by}"]`;
  document.querySelector<HTMLElement>(`${row} a`)?.focus();
}
