import { Plan as PlanReply } from '@windlass/model';
import { int32, messagesIn, optional, string } from '@windlass/model/wire';
import type { z } from 'zod';
import { signedIn } from '../access/permission.ts';
import { methodsOf } from '../methods/method.ts';

const message = messagesIn('plan');
const method = methodsOf('plan.PlanService');

export const PlanQuery = message('PlanQuery', {
  repo: optional(1, string),
  /** A branch, a tag, a commit, or a ref such as `refs/pull/7/head`. */
  revision: optional(2, string),
  /** The branch that it is merged into, if not the repository's default one. */
  into: optional(3, string),
  /** If it is set, the reply also holds the plan as Markdown of at most this many characters. */
  markdownLength: optional(4, int32),
});
export type PlanQuery = z.infer<typeof PlanQuery>;

/** It changes nothing. `Reader` decides on the repository, and on each thing that the plan would show. */
export const Plan = method('Plan', {
  route: { verb: 'POST', path: '/api/v1/plan', body: '*' },
  input: PlanQuery,
  output: PlanReply,
  permission: signedIn,
});
