import './settings.css';
import type { ComponentProps, ReactNode } from 'react';
import { Page } from '../ui/index.ts';
import { SECTIONS, type SectionName } from './sections.ts';

type SettingsPageProps = Omit<ComponentProps<typeof Page>, 'title' | 'crumbs'> & {
  section: SectionName;
  /** The one thing of the section that the page is about. */
  item?: string;
};

export function SettingsPage({ section, item, ...page }: SettingsPageProps): ReactNode {
  const { title } = SECTIONS[section];
  const crumbs = [
    { label: 'Settings', to: '/settings' },
    ...(item ? [{ label: title, to: `/settings/${section}` }] : []),
  ];
  return <Page title={item ?? title} crumbs={crumbs} {...page} />;
}
