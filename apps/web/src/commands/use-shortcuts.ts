import { useEffect } from 'react';
import { offeredCommands } from './commands.ts';

const SEQUENCE_MS = 1500;
const TAKES_TEXT = 'input:not([type=checkbox], [type=radio]), textarea, select, [contenteditable=true]';
const OVERLAY = 'dialog[open], [popover=auto]:popover-open';

/** Runs the offered commands by their keys, and `openPalette` by Ctrl-K or ⌘K. */
export function useShortcuts(openPalette: () => void): void {
  useEffect(() => {
    let previous = { key: '', timeStamp: 0 };
    const listen = (event: KeyboardEvent): void => {
      const { key, timeStamp, target, ctrlKey, metaKey, altKey } = event;
      if (event.defaultPrevented) return;
      if (key === 'k' && (ctrlKey || metaKey)) {
        event.preventDefault();
        openPalette();
      }
      const isTyping = target instanceof Element && target.matches(TAKES_TEXT);
      if (ctrlKey || metaKey || altKey || isTyping || document.querySelector(OVERLAY)) return;
      const commands = offeredCommands();
      const isPrefix = commands.some(({ keys }) => keys?.startsWith(`${previous.key} `));
      const pressed = isPrefix && timeStamp - previous.timeStamp < SEQUENCE_MS ? `${previous.key} ${key}` : key;
      const command = commands.find(({ keys }) => keys === pressed);
      previous = { key: pressed, timeStamp };
      if (!command) return;
      event.preventDefault();
      command.run();
    };
    addEventListener('keydown', listen);
    return () => removeEventListener('keydown', listen);
  }, [openPalette]);
}
