// What Windlass reports about a move from Argo CD, or back to it.
import { z } from 'zod';
import { defaulted, messagesIn, optional, required } from './wire/message.ts';
import { int32, oneOf, string, strings } from './wire/scalars.ts';

const message = messagesIn('migration');

/** `Unchecked` writes too, but without the right to see whether Argo CD does. */
export const WRITER_STATES = ['Starting', 'StandingBy', 'Writing', 'Unchecked'] as const;

export const WriterStatus = message('WriterStatus', {
  state: required(1, oneOf<(typeof WRITER_STATES)[number]>()),
  /** Absent only while it is `Writing`. */
  reason: optional(2, string),
  /** The ready pods of Argo CD's application controller. */
  pods: optional(3, strings),
});
export type WriterStatus = z.infer<typeof WriterStatus>;

/** The worst first. */
export const MIGRATION_VERDICTS = ['unsupported', 'different', 'same'] as const;
export type MigrationVerdict = (typeof MIGRATION_VERDICTS)[number];

/** How one thing in use would fare after the move. */
export const MigrationFinding = message('MigrationFinding', {
  /** Such as `setting`, `source`, `plugin`, `generator` or `notifier`. */
  kind: required(1, string),
  name: required(2, string),
  verdict: required(3, oneOf<MigrationVerdict>()),
  /** Present unless the verdict is `same`. */
  reason: optional(4, string),
  /** The objects that hold or use it. */
  usedIn: optional(5, strings),
});
export type MigrationFinding = z.infer<typeof MigrationFinding>;

/** An application of which Windlass would say something other than its recorded status. */
export const Disagreement = message('Disagreement', { app: required(1, string), reason: required(2, string) });
export type Disagreement = z.infer<typeof Disagreement>;

export const MigrationCheck = message('MigrationCheck', {
  items: defaulted(1, z.array(MigrationFinding), { zero: [] }),
});
export type MigrationCheck = z.infer<typeof MigrationCheck>;

export const ShadowReport = message('ShadowReport', {
  /** How many applications were looked at. */
  compared: defaulted(1, int32, { zero: 0 }),
  disagreements: defaulted(2, z.array(Disagreement), { zero: [] }),
});
export type ShadowReport = z.infer<typeof ShadowReport>;
