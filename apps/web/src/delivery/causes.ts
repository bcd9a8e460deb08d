// What holds, pins and dependencies have to say in the sentence that explains an application.
import type { ConditionType } from '@windlass/model';
import { SHOW } from '../application/params.ts';
import type { Cause, Verdict } from '../application/verdict/verdict.ts';

function told(type: ConditionType, tone: Verdict['tone'], sentence: string, label: string): Cause {
  return ({ app }) => {
    const found = app.status?.conditions?.find((each) => each.type === type);
    return found && { tone, sentence, detail: found.message, next: { label, params: SHOW.delivery } };
  };
}

const DEPENDENCIES = 'See the dependencies';

export const held = told('Held', 'warning', 'A hold stops its syncs and self-heal.', 'See the hold');
export const pinned = told('Pinned', 'warning', 'It was rolled back, and does not follow Git for now.', 'See the pin');
export const misdeclared = told(
  'DependencyError',
  'danger',
  'Automated sync cannot start until its dependencies are mended.',
  DEPENDENCIES,
);
export const awaitingDependencies = told(
  'WaitingForDependencies',
  'info',
  'A sync is due, and waits for other applications.',
  DEPENDENCIES,
);
export const awaitingDependents = told(
  'WaitingForDependents',
  'info',
  'Applications that depend on it are deleted first.',
  DEPENDENCIES,
);
