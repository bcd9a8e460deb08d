import { Failure, type Merge } from '@windlass/model';
import { outcome, type Outcome } from '@windlass/plan';
import { isSameUrl } from '../registry/urls.ts';
import type { Reader } from './reader.ts';

/** One plan that is being worked out. */
export interface Inquiry {
  readonly merge: Merge;
  readonly reader: Reader;
  readonly signal: AbortSignal;
}

/** A branch must not be a way to read another repository with the credentials of a project. */
export function mayReach({ merge, reader }: Inquiry, repoURL: string, project: string): boolean {
  return isSameUrl(repoURL, merge.repoURL) || reader.mayGetRepository(repoURL, project);
}

export function notPlanned(why: string): Outcome {
  return outcome({ warnings: [`not planned: ${why}`] });
}

/** One application's or set's failure is part of the plan, and does not end it. */
export function failed(error: unknown, project?: string): Outcome {
  if (!(error instanceof Failure)) throw error;
  return outcome({ errors: [error.message], refusedBy: error.reason === 'NotAdmitted' ? project : undefined });
}
