import { ShadowReport } from '@windlass/model';
import { z } from 'zod';
import { defineRequest } from '../contract.ts';

/** Renders and compares every application, and writes nothing. Any replica answers, whatever it owns. */
export const shadowApplications = defineRequest({
  subject: 'windlass.internal.app.shadow',
  input: z.object({}),
  output: ShadowReport,
  deadlineMs: 3_600_000,
});
