// The page's URL parameters. Those of Argo CD are linked from notifications and command output, and must not change.
import type { Application } from '@windlass/model';
import type { Params } from '../state/url-params.ts';

/** The application is a node too, whose tabs are its own details. */
export function keyOfApplication({ metadata }: Application): string {
  return `argoproj.io/Application/${metadata.namespace}/${metadata.name}`;
}

export function showNode(key: string, tab?: string, container = 0): Params {
  return { node: `${key}/${container}`, tab };
}

export function showDetails(app: Application, tab: 'summary' | 'parameters' | 'manifest' | 'diff' | 'event'): Params {
  return showNode(keyOfApplication(app), tab);
}

export function parseNode(text: string): { key: string; container: number } {
  const parts = text.split('/');
  return { key: parts.slice(0, 4).join('/'), container: Number(parts[4]) || 0 };
}

export const SHOW = {
  sync: { deploy: 'all' },
  operation: { operation: 'true' },
  conditions: { conditions: 'true' },
  history: { rollback: '0' },
  windows: { windows: 'true' },
  hold: { hold: 'true' },
  delivery: { delivery: 'true' },
  edit: { edit: 'true' },
  delete: { delete: 'true' },
  confirm: { confirm: 'true' },
} satisfies Record<string, Params>;

export interface PanelProps {
  /** That of the parameter which opened it. */
  readonly value: string;
  readonly onClose: () => void;
}
