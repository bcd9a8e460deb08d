// What people and notifications ask about a repository, as against what a sync needs of it.
import { Repository, RevisionMetadata, SourceDetails, Trust } from '@windlass/model';
import { z } from 'zod';
import { defineRequest } from '../contract.ts';
import { renderManifests } from './repository.ts';

/** The author, date, tags and message of a commit. `revision` may also be a branch or a tag. */
export const readRevisionMetadata = defineRequest({
  subject: 'windlass.internal.repo.details.revision',
  repeatable: true,
  input: z.object({ repository: Repository, trust: Trust, revision: z.string() }),
  output: RevisionMetadata,
  deadlineMs: 60_000,
});

/**
 * Which tool renders `sources[index]`, and what can be set in it. The other sources lend it their files. A revision
 * need not be resolved. Like a render, it may fail with `ProjectAccessNeeded`.
 */
export const readSourceDetails = defineRequest({
  subject: 'windlass.internal.repo.details.source',
  repeatable: true,
  input: renderManifests.input.omit({ uncached: true, knownKey: true }).extend({ index: z.number() }),
  output: SourceDetails,
  deadlineMs: 120_000,
});
