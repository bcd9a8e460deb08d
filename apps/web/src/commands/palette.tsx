import type { ApplicationList } from '@windlass/model';
import { ChevronRight, Search } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useId, useState } from 'react';
import { useNavigate } from 'react-router';
import { useApi } from '../api/index.ts';
import { applicationPage } from '../paths.ts';
import { Modal } from '../ui/dialog.tsx';
import { lookOf } from '../ui/index.ts';
import { offeredCommands, type OfferedCommand } from './commands.ts';
import { Keys } from './keys.tsx';

const MAX_APPLICATIONS = 8;
const STEPS = new Map([
  ['ArrowDown', 1],
  ['ArrowUp', -1],
]);

export function Palette({ onClose }: { onClose: () => void }): ReactNode {
  const id = useId();
  const [typed, setTyped] = useState('');
  const [position, setPosition] = useState(0);
  const [offered] = useState(() => offeredCommands().filter(({ keysOnly }) => !keysOnly));
  const words = typed.toLowerCase().split(/\s+/).filter(Boolean);
  const applications = useApplications(typed.trim());
  // Applications arrive later, and so go last: what is under the cursor does not change.
  const matching = offered.filter((command) => isNamedBy(words, command));
  const results = [...matching, ...(applications ?? [])];
  const active = Math.min(position, results.length - 1);

  const choose = (command: OfferedCommand | undefined): void => {
    if (!command) return;
    onClose();
    // Once the palette has returned the focus, which the command may want.
    setTimeout(command.run);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = STEPS.get(event.key);
    if (step) setPosition((active + step + results.length) % results.length || 0);
    else if (event.key === 'Enter') choose(results[active]);
    else return;
    event.preventDefault();
  };
  return (
    <Modal className="sheet dialog palette" aria-label="Command palette" onClose={onClose}>
      <div className="palette-input">
        <Search />
        <input
          role="combobox"
          aria-label="Find an application or a command"
          placeholder="Find an application or a command"
          aria-expanded={results.length > 0}
          aria-controls={id}
          aria-activedescendant={active < 0 ? undefined : `${id}-${active}`}
          spellCheck={false}
          value={typed}
          onKeyDown={onKeyDown}
          onChange={({ target }) => {
            setTyped(target.value);
            setPosition(0);
          }}
        />
      </div>
      <ul id={id} className="palette-results" role="listbox" aria-label="Results" hidden={results.length === 0}>
        {results.map((command, index) => (
          <li
            key={index}
            id={`${id}-${index}`}
            ref={(item) => {
              if (index === active) item?.scrollIntoView({ block: 'nearest' });
            }}
            className="menu-item"
            role="option"
            aria-selected={index === active}
            onMouseMove={() => setPosition(index)}
            onClick={() => choose(command)}
          >
            <Result {...command} />
          </li>
        ))}
      </ul>
      {results.length === 0 && (
        <p className="palette-results muted">{applications ? 'Nothing matches.' : 'Searching…'}</p>
      )}
    </Modal>
  );
}

/** Whether each word begins one of the command's own. */
function isNamedBy(words: string[], { group, title }: OfferedCommand): boolean {
  const name = ` ${group} ${title}`.toLowerCase();
  return words.every((word) => name.includes(` ${word}`));
}

function Result({ icon: Icon = ChevronRight, title, group, keys }: OfferedCommand): ReactNode {
  return (
    <>
      <Icon />
      <span className="truncate">{title}</span>
      <span className="grow truncate muted small">{group}</span>
      {keys && <Keys keys={keys} />}
    </>
  );
}

/** Undefined until the server has answered. */
function useApplications(search: string): OfferedCommand[] | undefined {
  const navigate = useNavigate();
  const { data, error } = useApi<ApplicationList>(search ? '/api/v1/applications' : undefined, {
    query: { search, limit: MAX_APPLICATIONS, summary: true },
  });
  if (!data && !error) return undefined;
  return (data?.items ?? []).map(({ metadata, spec, status }) => ({
    title: metadata.name,
    group: [spec.project, status?.health?.status, status?.sync?.status].filter(Boolean).join(' · '),
    icon: lookOf(status?.health?.status).icon,
    run: () => void navigate(applicationPage(metadata)),
  }));
}
