import { parseDuration } from '@windlass/go-syntax';
import { ANNOTATIONS, messageOf, type Application } from '@windlass/model';
import type { Notice } from '../naming.ts';

/** For how long after a sync the application may be rolled back, or what is wrong with the annotation that says so. */
export function trialMsOf({ metadata }: Application): number | Notice | undefined {
  const text = metadata.annotations?.[ANNOTATIONS.autoRollback];
  if (text === undefined) return undefined;
  const invalid = (problem: string): Notice => ({
    type: 'AutoRollbackError',
    message: `${ANNOTATIONS.autoRollback} has no effect: ${problem}`,
  });
  try {
    const ms = parseDuration(text.trim());
    return ms > 0 ? ms : invalid(`the duration "${text}" must be above zero`);
  } catch (error) {
    return invalid(messageOf(error));
  }
}
