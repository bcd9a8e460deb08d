import type { ReactNode } from 'react';

export const PALETTE_KEYS = navigator.userAgent.includes('Mac') ? '⌘K' : 'Ctrl+K';

export function Keys({ keys }: { keys: string }): ReactNode {
  return (
    <span className="keys">
      {keys.split(' ').map((key, index) => (
        <kbd key={index}>{key.replace('Escape', 'Esc')}</kbd>
      ))}
    </span>
  );
}
