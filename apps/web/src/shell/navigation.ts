import {
  CircleHelp,
  CirclePause,
  GitPullRequest,
  Layers,
  LayoutGrid,
  type LucideIcon,
  ScrollText,
  Settings,
} from 'lucide-react';

export interface Destination {
  to: string;
  label: string;
  icon: LucideIcon;
  keys?: string;
}

/** The sidebar's links. Each is in the command palette too. */
export const NAVIGATION: Destination[] = [
  { to: '/applications', label: 'Applications', icon: LayoutGrid, keys: 'g a' },
  { to: '/applicationsets', label: 'ApplicationSets', icon: Layers, keys: 'g e' },
  { to: '/holds', label: 'Holds', icon: CirclePause, keys: 'g o' },
  { to: '/plan', label: 'Plan', icon: GitPullRequest, keys: 'g p' },
  { to: '/audit', label: 'Audit', icon: ScrollText, keys: 'g u' },
  { to: '/settings', label: 'Settings', icon: Settings, keys: 'g s' },
  { to: '/help', label: 'Help', icon: CircleHelp, keys: 'g h' },
];
