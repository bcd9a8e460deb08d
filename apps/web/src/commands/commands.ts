import type { LucideIcon } from 'lucide-react';
import { useEffect, useId, useRef } from 'react';

export interface Command {
  title: string;
  run: () => void;
  icon?: LucideIcon;
  /** A key, or two in a row, such as `s` or `g a`. It works unless a field has the focus or a dialog is open. */
  keys?: string;
  /** Leaves it out of the palette, where it would make no sense. */
  keysOnly?: boolean;
  disabled?: boolean;
}

export interface OfferedCommand extends Command {
  group: string;
}

const offers = new Map<string, { current: OfferedCommand[] }>();

/** Puts commands into the palette, and binds their keys, for as long as the component is shown. */
export function useCommands(group: string, commands: Command[]): void {
  const id = useId();
  const offer = useRef<OfferedCommand[]>([]);
  useEffect(() => {
    offer.current = commands.map((command) => ({ ...command, group }));
  });
  useEffect(() => {
    offers.set(id, offer);
    return () => void offers.delete(id);
  }, [id]);
}

/** A screen's come before those that every page has. */
export function allCommands(): OfferedCommand[] {
  const isGlobal = ({ group }: OfferedCommand): number => Number(group === 'Go to' || group === 'General');
  return [...offers.values()].flatMap(({ current }) => current).sort((a, b) => isGlobal(a) - isGlobal(b));
}

export function offeredCommands(): OfferedCommand[] {
  return allCommands().filter(({ disabled }) => !disabled);
}
