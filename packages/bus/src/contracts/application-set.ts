import { ProjectAccess, Repository, SignatureRequirement, Trust } from '@windlass/model';
import { z } from 'zod';
import { defineNotice, defineRequest } from '../contract.ts';

/** The revision is looked up afresh for each request. */
const Search = z.object({
  repository: Repository,
  trust: Trust,
  /** For submodules. */
  project: ProjectAccess.extend({ name: z.string() }).optional(),
  revision: z.string(),
  /** What to read in place of the commit that `revision` leads to. */
  resolved: z.string().optional(),
  signatures: SignatureRequirement.extend({ publicKeys: z.record(z.string(), z.string()) }).optional(),
  /** A path counts if it matches one that includes and none that excludes. */
  patterns: z.array(z.object({ path: z.string(), exclude: z.boolean().optional() })),
});

export const findDirectories = defineRequest({
  subject: 'windlass.internal.repo.directories',
  repeatable: true,
  input: Search,
  output: z.object({ paths: z.array(z.string()) }),
  deadlineMs: 120_000,
});

export const findFiles = defineRequest({
  subject: 'windlass.internal.repo.files',
  repeatable: true,
  input: Search.extend({
    /** With `pathspec`, as in Git, `*` also matches a slash. With `glob`, only `**` does. */
    syntax: z.enum(['pathspec', 'glob']),
  }),
  output: z.object({ files: z.array(z.object({ path: z.string(), text: z.string() })) }),
  deadlineMs: 120_000,
});

/** A hint that a pull request was opened, closed or changed. `urls` are addresses of the repository that it targets. */
export const pullRequestChanged = defineNotice({
  subject: 'windlass.internal.repo.pull-request',
  payload: z.object({
    urls: z.array(z.string()),
    /** GitLab's number for the project, by which a generator may name it. */
    projectId: z.number().optional(),
  }),
});
