/** `1 resource`, `1,200 resources`. */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

/** A commit or a digest by its first digits, and any other revision as it is. */
export function shortRevision(revision: string): string {
  return revision.replace(/^((?:sha256:)?[\da-f]{7})[\da-f]{33,}$/, '$1');
}
