import { useLayoutEffect } from 'react';
import { definePreference } from '../state/preference.ts';
import { useStore } from '../state/store.ts';

export const THEMES = ['system', 'light', 'dark'] as const;
export type Theme = (typeof THEMES)[number];

export const theme = definePreference<Theme>('theme', 'system', (stored) => THEMES.find((each) => each === stored));

export function useAppliedTheme(): void {
  const chosen = useStore(theme);
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = chosen;
  }, [chosen]);
}
