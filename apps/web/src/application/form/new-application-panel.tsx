import { parseJsonIfValid } from '@windlass/manifest';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { applicationPage } from '../../paths.ts';
import type { PanelProps } from '../params.ts';
import { DraftPanel } from './draft-panel.tsx';
import { startingFrom } from './draft.ts';
import { createApplication } from './save.ts';

/** `value` is the URL's `new`: JSON with whatever the application should start with. */
export function NewApplicationPanel({ value, onClose }: PanelProps): ReactNode {
  const navigate = useNavigate();
  const [first] = useState(() => startingFrom(parseJsonIfValid(value)));
  return (
    <DraftPanel
      title="New application"
      isNew
      first={first}
      save={(draft, validate) => createApplication(draft, { validate })}
      onSaved={({ metadata }) => void navigate(applicationPage(metadata))}
      onClose={onClose}
    />
  );
}
