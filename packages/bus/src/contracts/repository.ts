import {
  ApplicationSource,
  ProjectAccess,
  RenderedSource,
  RenderTarget,
  Repository,
  ToolSettings,
  Trust,
} from '@windlass/model';
import { z } from 'zod';
import { defineNotice, defineRequest } from '../contract.ts';

/** What a source asks for: `targetRevision`, with what else decides how it resolves. */
const RevisionQuery = z.object({
  revision: z.string(),
  chart: z.string().optional(),
  tagPrefix: z.string().optional(),
});

/**
 * Resolves several revisions of one repository with one lookup, which starts after the request arrived.
 * A repository that cannot be read fails the call; a revision that does not exist fails only its own answer.
 */
export const resolveRevisions = defineRequest({
  subject: 'windlass.internal.repo.resolve',
  repeatable: true,
  input: z.object({ repository: Repository, trust: Trust, queries: z.array(RevisionQuery) }),
  output: z.object({
    answers: z.array(z.union([z.object({ revision: z.string() }), z.object({ error: z.string() })])),
  }),
  deadlineMs: 60_000,
});

/** The files that differ between two commits. `paths` is absent where that is unknown, or they are too many to list. */
export const listChangedPaths = defineRequest({
  subject: 'windlass.internal.repo.changes',
  repeatable: true,
  input: z.object({ repository: Repository, trust: Trust, from: z.string(), to: z.string() }),
  output: z.object({ paths: z.array(z.string()).optional() }),
  deadlineMs: 120_000,
});

/**
 * Renders all sources of one application, each at a resolved revision. It succeeds whole or not at all.
 *
 * A request starts with the credentials of its own sources only. If the render reaches for another repository, it
 * fails with the reason `ProjectAccessNeeded`, and the caller repeats it with `projectAccess`.
 */
export const renderManifests = defineRequest({
  subject: 'windlass.internal.repo.render',
  repeatable: true,
  input: z.object({
    target: RenderTarget,
    sources: z.array(z.object({ source: ApplicationSource, revision: z.string(), repository: Repository })),
    tools: ToolSettings,
    trust: Trust,
    projectAccess: ProjectAccess.optional(),
    /** Bypass every cache. */
    uncached: z.boolean().optional(),
    /** The `key` of a result that the caller still holds. If it is still the key, the reply has no `manifests`. */
    knownKey: z.string().optional(),
  }),
  output: z.object({
    /** Changes whenever the output may. */
    key: z.string(),
    /** A digest of what was read from the repositories and of the sources' specs; never of the output or the cluster. */
    inputs: z.string(),
    sources: z.array(RenderedSource),
    /** Each object as JSON text, so that large integers keep their digits. */
    manifests: z.array(z.string()).optional(),
  }),
  deadlineMs: 180_000,
});

/** A hint that a repository has new commits. `urls` are the forms of its address that the sender knows. */
export const repositoryPushed = defineNotice({
  subject: 'windlass.internal.repo.pushed',
  payload: z.object({ urls: z.array(z.string()) }),
});
