import './settings.css';
import type { ReactNode } from 'react';
import { Link, useNavigate } from 'react-router';
import { useCommands } from '../commands/commands.ts';
import { Page } from '../ui/index.ts';
import { DeclaredPluginsNotice } from './plugins-screen.tsx';
import { SECTIONS } from './sections.ts';

const ALL = Object.entries(SECTIONS).map(([name, section]) => ({ ...section, to: `/settings/${name}` }));

export function SettingsScreen(): ReactNode {
  const navigate = useNavigate();
  useCommands(
    'Settings',
    ALL.map(({ title, icon, to }) => ({ title, icon, run: () => void navigate(to) })),
  );
  return (
    <Page title="Settings">
      <DeclaredPluginsNotice />
      <ul className="settings-sections">
        {ALL.map(({ to, title, icon: Icon, about }) => (
          <li key={to}>
            <Link to={to}>
              <Icon />
              <strong>{title}</strong>
              <span className="muted">{about}</span>
            </Link>
          </li>
        ))}
      </ul>
    </Page>
  );
}
