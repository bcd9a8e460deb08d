import { type ReactNode, useState } from 'react';
import { Dialog } from '../ui/index.ts';
import { allCommands } from './commands.ts';
import { Keys, PALETTE_KEYS } from './keys.tsx';

/** The keys that work on this page. */
export function ShortcutSheet({ onClose }: { onClose: () => void }): ReactNode {
  const [commands] = useState(() =>
    [...allCommands(), { group: 'General', title: 'Open the command palette', keys: PALETTE_KEYS }].filter(
      ({ keys }) => keys,
    ),
  );
  return (
    <Dialog wide title="Keyboard shortcuts" onClose={onClose}>
      <div className="shortcuts">
        {[...Map.groupBy(commands, ({ group }) => group)].map(([group, members]) => (
          <section key={group}>
            <h3>{group}</h3>
            <ul>
              {members.map(({ title, keys = '' }) => (
                <li key={title}>
                  {title} <Keys keys={keys} />
                </li>
              ))}
            </ul>
          </section>
        ))}
      </div>
    </Dialog>
  );
}
