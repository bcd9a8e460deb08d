// What merging a branch would do to the fleet.
import { z } from 'zod';
import { messagesIn, optional, required } from './wire/message.ts';
import { oneOf, string, strings } from './wire/scalars.ts';

const message = messagesIn('plan');

export type PlanAction = 'create' | 'update' | 'delete';

export const PlanNote = message('PlanNote', {
  message: required(1, string),
  /** Those of the change's applications that it is true of. */
  apps: required(2, strings),
});
export type PlanNote = z.infer<typeof PlanNote>;

/** One change to one object, in however many applications it is the same. */
export const PlannedChange = message('PlannedChange', {
  action: required(1, oneOf<PlanAction>()),
  group: required(2, string),
  kind: required(3, string),
  name: required(4, string),
  namespaces: required(5, strings),
  /** The applications that hold the object. An Application that a set generates has `set` instead. */
  apps: required(6, strings),
  set: optional(7, string),
  /** A unified diff of YAML, with Secrets masked. */
  diff: required(8, string),
  /** What stands between the merge and the change, such as a sync by hand. */
  notes: required(9, z.array(PlanNote)),
});
export type PlannedChange = z.infer<typeof PlannedChange>;

export const PlanRemark = message('PlanRemark', {
  /** The Application or ApplicationSet that it is about. Empty if it is about the plan as a whole. */
  app: required(1, string),
  message: required(2, string),
});
export type PlanRemark = z.infer<typeof PlanRemark>;

export const Plan = message('Plan', {
  repo: required(1, string),
  revision: required(2, string),
  /** The branch that `revision` is merged into. */
  into: required(3, string),
  /** The commits of `into` and of `revision`. */
  base: required(4, string),
  head: required(5, string),
  /** Deletions first. */
  changes: required(6, z.array(PlannedChange)),
  /** What the merge would break, or what could not be worked out. With any, `changes` is incomplete. */
  errors: required(7, z.array(PlanRemark)),
  /** What would not happen though Git suggests it, and what was left out. */
  warnings: required(8, z.array(PlanRemark)),
  /** All of this as a comment for a pull request, if that was asked for. */
  markdown: optional(9, string),
});
export type Plan = z.infer<typeof Plan>;

/** A merge that has not been made. */
export const Merge = z.object({
  repoURL: z.string(),
  /** Every `targetRevision` that means the branch which is merged into. */
  targets: z.array(z.string()),
  /** That branch's commit now, and a revision that opens as the files it would have afterwards. */
  base: z.string(),
  merged: z.string(),
});
export type Merge = z.infer<typeof Merge>;

/** A change to one object of one application or set, before it is grouped with its like. */
export const ObjectChange = PlannedChange.pick({
  action: true,
  group: true,
  kind: true,
  name: true,
  diff: true,
}).extend({
  namespace: z.string(),
  /** Equal for changes that differ only in their destination and their tracking marks. */
  likeness: z.string(),
  note: z.string().optional(),
});
export type ObjectChange = z.infer<typeof ObjectChange>;
