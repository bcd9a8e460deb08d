import type { ReactNode } from 'react';
import { Link, NavLink } from 'react-router';
import logo from './logo.svg';
import { NAVIGATION } from './navigation.ts';

export function Sidebar(): ReactNode {
  return (
    <nav className="sidebar" aria-label="Main">
      <Link to="/applications" className="sidebar-brand">
        <img src={logo} alt="" width={24} height={24} />
        <span className="sidebar-label">Windlass</span>
      </Link>
      {NAVIGATION.map(({ to, label, icon: Icon }) => (
        <NavLink key={to} to={to} className="sidebar-item" title={label}>
          <Icon />
          <span className="sidebar-label">{label}</span>
        </NavLink>
      ))}
    </nav>
  );
}
