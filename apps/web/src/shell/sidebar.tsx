import { LogIn, LogOut, MessageCircle, Search, User } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, NavLink } from 'react-router';
import { Keys, PALETTE_KEYS } from '../commands/keys.tsx';
import { logOut } from '../session/log-out.ts';
import { useSession } from '../session/session.ts';
import { useStore } from '../state/store.ts';
import { ExternalLink, IconButton, Menu, webUrl } from '../ui/index.ts';
import logo from './logo.svg';
import { type Destination, NAVIGATION } from './navigation.ts';
import { theme, THEME_CHOICES } from './theme.ts';
import { useVersion } from './version.ts';

export function Sidebar({ openPalette }: { openPalette: () => void }): ReactNode {
  const { user, settings } = useSession();
  const chat = settings.help?.chatText || 'Chat with us';
  return (
    <nav className="sidebar" aria-label="Main">
      <Link to="/applications" className="sidebar-brand">
        <img src={logo} alt="" width={24} height={24} />
        <span className="sidebar-label">Windlass</span>
      </Link>
      <button
        type="button"
        className="sidebar-item sidebar-search"
        title="Find an application or a command"
        onClick={openPalette}
      >
        <Search />
        <span className="sidebar-label">Find</span>
        <Keys keys={PALETTE_KEYS} />
      </button>
      {NAVIGATION.map((destination) => (
        <Item key={destination.to} {...destination} />
      ))}
      <span className="grow" />
      {webUrl(settings.help?.chatUrl) && (
        <ExternalLink className="sidebar-item" href={settings.help?.chatUrl} title={chat}>
          <MessageCircle />
          <span className="sidebar-label">{chat}</span>
        </ExternalLink>
      )}
      {user.loggedIn ? (
        <Item to="/user-info" label={user.username ?? ''} icon={User} />
      ) : (
        <Item to="/login" label="Log in" icon={LogIn} />
      )}
      <Footer isLoggedIn={user.loggedIn} />
    </nav>
  );
}

function Item({ to, label, icon: Icon }: Destination): ReactNode {
  return (
    <NavLink to={to} className="sidebar-item" title={label}>
      <Icon />
      <span className="sidebar-label">{label}</span>
    </NavLink>
  );
}

function Footer({ isLoggedIn }: { isLoggedIn: boolean | undefined }): ReactNode {
  const chosen = useStore(theme);
  const themes = THEME_CHOICES.map(({ value, label, icon }) => ({ label, icon, run: () => theme.set(value) }));
  return (
    <div className="sidebar-footer">
      <span className="sidebar-label muted small">{useVersion().data?.windlass}</span>
      <Menu label="Theme" icon={THEME_CHOICES.find(({ value }) => value === chosen)?.icon} items={themes} />
      {isLoggedIn && <IconButton icon={LogOut} label="Log out" onClick={logOut} />}
    </div>
  );
}
