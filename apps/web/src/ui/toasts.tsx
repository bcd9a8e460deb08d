import './messages.css';
import { X } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { createStore, useStore } from '../state/store.ts';
import { TONE_ICONS } from './notice.tsx';
import type { Tone } from './status.tsx';

const SHOWN_MS = { failure: 15_000, other: 4000 };
const MAX_SHOWN = 4;

interface Toast {
  id: number;
  tone: Tone;
  title: string;
  detail?: string;
}

const toasts = createStore<Toast[]>([]);
let lastId = 0;

export function toast(tone: Tone, title: string, detail?: string): void {
  const id = ++lastId;
  toasts.set([...toasts.get(), { id, tone, title, detail }].slice(-MAX_SHOWN));
  setTimeout(() => dismiss(id), tone === 'danger' ? SHOWN_MS.failure : SHOWN_MS.other);
}

function dismiss(id: number): void {
  toasts.set(toasts.get().filter((each) => each.id !== id));
}

export function Toasts(): ReactNode {
  const shown = useStore(toasts);
  const layer = useRef<HTMLDivElement>(null);
  // Showing it anew lifts it above a dialog that has opened since.
  useEffect(() => {
    layer.current?.togglePopover(false);
    layer.current?.togglePopover(true);
  }, [shown]);
  return (
    <div ref={layer} className="toasts" popover="manual" role="log" aria-label="Notifications">
      {shown.map(({ id, tone, title, detail }) => {
        const Icon = TONE_ICONS[tone];
        return (
          <div key={id} className={`toast tone-${tone}`}>
            <Icon />
            <div className="grow">
              <strong>{title}</strong>
              {detail && <p className="muted">{detail}</p>}
            </div>
            <button type="button" className="muted" aria-label="Dismiss" onClick={() => dismiss(id)}>
              <X />
            </button>
          </div>
        );
      })}
    </div>
  );
}
