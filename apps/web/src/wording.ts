import type { OperationInitiator } from '@windlass/model';

/** `1 resource`, `1,200 resources`. */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

export function pluralOf(kind: string): string {
  if (kind === 'Endpoints') return kind;
  return /(s|x|ch|sh)$/.test(kind) ? `${kind}es` : `${kind.replace(/([^aeiou])y$/, '$1ie')}s`;
}

/** A commit or a digest by its first digits, and any other revision as it is. */
export function shortRevision(revision: string): string {
  return revision.replace(/^((?:sha256:)?[\da-f]{7})[\da-f]{33,}$/, '$1');
}

export function initiatorOf(initiator: OperationInitiator | undefined): string {
  return initiator?.automated ? 'automated sync' : initiator?.username || 'an unknown user';
}

/** `4s`, `2m 5s`, `1h 30m`. */
export function durationBetween(start: string, end: string): string {
  const seconds = Math.max(0, Math.round((Date.parse(end) - Date.parse(start)) / 1000));
  const minutes = Math.floor(seconds / 60);
  if (minutes >= 60) return `${Math.floor(minutes / 60)}h ${minutes % 60}m`;
  return minutes > 0 ? `${minutes}m ${seconds % 60}s` : `${seconds}s`;
}
