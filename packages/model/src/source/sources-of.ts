// Apart from the schemas, so that the web UI can use these without loading zod.
import type { ApplicationSource } from './source.ts';

/** The sources of a spec, operation, result or history entry, whichever of the two fields holds them. */
export function sourcesOf(
  holder: { source?: ApplicationSource; sources?: ApplicationSource[] } | undefined,
): ApplicationSource[] {
  if (holder?.sources?.length) return holder.sources;
  return holder?.source ? [holder.source] : [];
}

/** The revisions that go with `sourcesOf`, by position. */
export function revisionsOf(holder: { revision?: string; revisions?: string[] } | undefined): string[] {
  if (holder?.revisions?.length) return holder.revisions;
  return holder?.revision ? [holder.revision] : [];
}
