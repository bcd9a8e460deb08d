// The questions that a plan is put together from. None of them changes anything.
import { Application, Merge, ObjectChange, Repository, Trust } from '@windlass/model';
import { z } from 'zod';
import { defineRequest } from '../contract.ts';
import { renderManifests } from './repository.ts';

const app = z.object({ namespace: z.string(), name: z.string() });

/** Merges `revision` into a branch, by default the repository's own, in repo-server's copy alone. A conflict fails it. */
export const previewMerge = defineRequest({
  subject: 'windlass.internal.repo.merge',
  input: z.object({ repository: Repository, trust: Trust, revision: z.string(), into: z.string().optional() }),
  output: Merge.omit({ repoURL: true }).extend({
    into: z.string(),
    head: z.string(),
    /** The files that the merge changes. Absent if any may. */
    paths: z.array(z.string()).optional(),
  }),
  deadlineMs: 180_000,
});

/** The `inputs` that a render would report, without the render. */
export const traceInputs = defineRequest({
  subject: 'windlass.internal.repo.trace',
  input: renderManifests.input,
  output: z.object({ inputs: z.string() }),
  deadlineMs: 180_000,
});

/** Which of these applications read something that the merge changes, or may. It renders none of them. */
export const findAffected = defineRequest({
  subject: 'windlass.internal.app.affected',
  addressed: true,
  input: z.object({ merge: Merge, paths: z.array(z.string()).optional(), apps: z.array(app) }),
  output: z.object({ apps: z.array(app) }),
  deadlineMs: 300_000,
});

/** What becomes of an application's objects. Without `before` it is new to its cluster, and without `after` it is deleted. */
export const planApplication = defineRequest({
  subject: 'windlass.internal.app.plan',
  addressed: true,
  input: z.object({ merge: Merge, before: app.optional(), after: Application.optional() }),
  output: z.object({
    changes: z.array(ObjectChange),
    warnings: z.array(z.string()),
    /** The Applications and ApplicationSets among the changes, with their manifests as JSON text. */
    children: z.array(
      z.object({ before: z.string().optional(), after: z.string().optional(), note: z.string().optional() }),
    ),
  }),
  deadlineMs: 300_000,
});
