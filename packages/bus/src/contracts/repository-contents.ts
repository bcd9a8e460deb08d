// Whether a repository can be read, and what there is to choose from in it.
import { Repository, ToolSettings, Trust } from '@windlass/model';
import { z } from 'zod';
import { defineRequest } from '../contract.ts';

const input = z.object({ repository: Repository, trust: Trust });
const names = z.array(z.string());
const deadlineMs = 60_000;

/** Fails unless the repository can be read with these credentials. */
export const testRepository = defineRequest({
  subject: 'windlass.internal.repo.contents.test',
  repeatable: true,
  input,
  output: z.object({}),
  deadlineMs,
});

export const listRefs = defineRequest({
  subject: 'windlass.internal.repo.contents.refs',
  repeatable: true,
  input,
  output: z.object({ branches: names, tags: names }),
  deadlineMs,
});

export const listRegistryTags = defineRequest({
  subject: 'windlass.internal.repo.contents.tags',
  repeatable: true,
  input,
  output: z.object({ tags: names }),
  deadlineMs,
});

/** None for a registry, which has no index. */
export const listCharts = defineRequest({
  subject: 'windlass.internal.repo.contents.charts',
  repeatable: true,
  input,
  output: z.object({ items: z.array(z.object({ name: z.string(), versions: names })) }),
  deadlineMs,
});

/** The folders that hold a chart or a kustomization. */
export const listAppFolders = defineRequest({
  subject: 'windlass.internal.repo.contents.apps',
  repeatable: true,
  input: input.extend({ revision: z.string(), tools: ToolSettings }),
  output: z.object({ items: z.array(z.object({ path: z.string(), type: z.string() })) }),
  deadlineMs: 120_000,
});
