import './logs.css';
import type { ObjectRef } from '@windlass/manifest';
import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { apiUrl, path } from '../../api/index.ts';
import { Button, Checkbox, CopyButton, Loaded, SearchInput, Select, State } from '../../ui/index.ts';
import { useSettled } from '../source/suggestions.ts';
import { counted } from '../../wording.ts';
import { LogLines } from './log-lines.tsx';
import { MOST_LINES, useLog } from './use-log.ts';

const SWITCHES = [
  ['follow', 'Follow'],
  ['previous', 'Previous run'],
  ['matchCase', 'Match case'],
  ['timestamps', 'Timestamps'],
  ['wrap', 'Wrap'],
] as const;

const RANGES = [
  { label: 'Last 1,000 lines', tailLines: 1000 },
  { label: 'Last 100 lines', tailLines: 100 },
  { label: 'Last 10,000 lines', tailLines: 10_000 },
  { label: 'Last 5 minutes', sinceSeconds: 300 },
  { label: 'Last hour', sinceSeconds: 3600 },
  { label: 'Last day', sinceSeconds: 86_400 },
];

interface LogViewProps {
  app: { name: string; namespace?: string };
  /** A pod, or a resource that has pods below it. */
  of: ObjectRef & { container: string };
  /** More controls. */
  children?: ReactNode;
}

export function LogView({ app, of: { name: resourceName, ...target }, children }: LogViewProps): ReactNode {
  const [on, setOn] = useState({ follow: true, previous: false, matchCase: false, timestamps: false, wrap: false });
  const [typed, setTyped] = useState('');
  const [range, setRange] = useState(0);
  const filter = useSettled(typed);
  const { tailLines, sinceSeconds } = RANGES[range] ?? {};
  const route = path`/api/v1/applications/${app.name}/logs`;
  const whole = { ...target, resourceName, appNamespace: app.namespace, previous: on.previous };
  const log = useLog(route, {
    ...whole,
    tailLines,
    sinceSeconds,
    filter,
    matchCase: on.matchCase,
    follow: on.follow && !on.previous,
  });
  const { lines = [], hasEnded } = log.data ?? {};
  return (
    <>
      <div className="row">
        {children}
        <Select
          aria-label="Range"
          options={RANGES.map(({ label }) => label)}
          onChange={(event) => setRange(event.target.selectedIndex)}
        />
        <SearchInput
          className="grow"
          label="Filter"
          placeholder="Filter, or ! to leave out"
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
        <CopyButton label="Copy these lines" text={() => lines.map(({ text }) => text).join('\n')} />
        <a
          className="button button-ghost button-icon"
          download
          href={apiUrl(route, { ...whole, download: true })}
          aria-label="Download the whole log"
          title="Download the whole log"
        >
          <Download />
        </a>
      </div>
      <div className="row logs-switches">
        {SWITCHES.map(([key, label]) => (
          <Checkbox
            key={key}
            label={label}
            checked={on[key]}
            onChange={(event) => setOn({ ...on, [key]: event.target.checked })}
          />
        ))}
        <span className="grow muted small">
          {log.data &&
            `${lines.length === MOST_LINES ? 'The last ' : ''}${counted(lines.length, 'line')}${hasEnded ? '' : ', live'}`}
        </span>
        {hasEnded && (
          <Button small onClick={log.reload}>
            Read again
          </Button>
        )}
      </div>
      <Loaded from={log}>
        {() =>
          lines.length > 0 ? (
            <LogLines lines={lines} wrap={on.wrap} timestamps={on.timestamps} />
          ) : (
            <State
              kind="empty"
              title={filter ? 'No line matches' : `Nothing has been logged${hasEnded ? '' : ' yet'}`}
            />
          )
        }
      </Loaded>
    </>
  );
}
