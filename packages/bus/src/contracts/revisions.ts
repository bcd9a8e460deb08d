// What the API asks about one revision of a source.
import { ChartDetails, OCIMetadata, Repository, Trust } from '@windlass/model';
import { z } from 'zod';
import { defineRequest } from '../contract.ts';
import { renderManifests } from './repository.ts';

const revision = z.object({ repository: Repository, trust: Trust, revision: z.string() });

export const readChartDetails = defineRequest({
  subject: 'windlass.internal.repo.details.chart',
  repeatable: true,
  input: revision.extend({ chart: z.string() }),
  output: ChartDetails,
  deadlineMs: 120_000,
});

export const readArtifactMetadata = defineRequest({
  subject: 'windlass.internal.repo.details.artifact',
  repeatable: true,
  input: revision,
  output: OCIMetadata,
  deadlineMs: 60_000,
});

/** Whether `commit` is `revision`, or one of its ancestors. */
export const containsCommit = defineRequest({
  subject: 'windlass.internal.repo.details.contains',
  repeatable: true,
  input: revision.extend({ commit: z.string() }),
  output: z.object({ contains: z.boolean() }),
  deadlineMs: 60_000,
});

/** Renders the first source from a gzipped tar in base64, in place of its repository. */
export const renderUpload = defineRequest({
  subject: 'windlass.internal.repo.render-upload',
  repeatable: true,
  input: renderManifests.input.extend({ archive: z.string() }),
  output: z.object({ manifests: z.array(z.string()) }),
  deadlineMs: 180_000,
});
