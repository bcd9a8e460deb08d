import { parseDuration } from '@windlass/go-syntax';
import { Failure, timestamp, type Hold } from '@windlass/model';

const LONGEST_HOURS = 2160;
const LONGEST_REASON = 1000;

export class InvalidHold extends Failure {
  readonly reason = 'InvalidHold';
  readonly code = 'InvalidArgument';
}

export interface HoldRequest {
  readonly duration?: string;
  readonly reason?: string;
}

/** Every hold ends and says why, so that a forgotten one does not freeze an application for good. */
export function termsOf(request: HoldRequest, now: number): Pick<Hold, 'reason' | 'since' | 'until'> {
  const reason = request.reason?.trim();
  if (!request.duration) throw new InvalidHold('a hold needs a duration, such as 2h');
  const ms = parseDuration(request.duration);
  if (ms < 1000 || ms > LONGEST_HOURS * 3_600_000)
    throw new InvalidHold(`a hold lasts from 1s to ${LONGEST_HOURS}h, not ${request.duration}`);
  if (!reason) throw new InvalidHold('a hold needs a reason');
  if (reason.length > LONGEST_REASON) throw new InvalidHold(`a reason has at most ${LONGEST_REASON} characters`);
  // Times have whole seconds, and a hold must not end early.
  return { reason, since: timestamp(now), until: timestamp(Math.ceil((now + ms) / 1000) * 1000) };
}
