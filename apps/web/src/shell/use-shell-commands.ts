import { Keyboard, LogOut, User } from 'lucide-react';
import { useNavigate } from 'react-router';
import { useCommands } from '../commands/commands.ts';
import { logOut } from '../session/log-out.ts';
import { useSession } from '../session/session.ts';
import { NAVIGATION } from './navigation.ts';
import { theme, THEME_CHOICES } from './theme.ts';

/** The commands that every page has. */
export function useShellCommands(showShortcuts: () => void): void {
  const navigate = useNavigate();
  const { user } = useSession();
  const destinations = [...NAVIGATION, { to: '/user-info', label: 'Your account', icon: User, keys: undefined }];
  useCommands(
    'Go to',
    destinations.map(({ to, label, icon, keys }) => ({ title: label, icon, keys, run: () => void navigate(to) })),
  );
  useCommands('General', [
    ...THEME_CHOICES.map(({ value, label, icon }) => ({ title: `Theme: ${label}`, icon, run: () => theme.set(value) })),
    { title: 'Keyboard shortcuts', icon: Keyboard, keys: '?', run: showShortcuts },
    { title: 'Log out', icon: LogOut, run: logOut, disabled: !user.loggedIn },
  ]);
}
