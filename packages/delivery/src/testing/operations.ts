import { at, SOURCE } from './fleet.ts';

export const APPLIED = { kind: 'Deployment', name: 'web', status: 'Synced', hookPhase: 'Running' };
export const RUNNING_HOOK = { kind: 'Job', name: 'migrate', hookType: 'PreSync', hookPhase: 'Running' };

/** An automated sync to v2 that started 20 s ago and has succeeded, unless the options say otherwise. */
export function state({ operation = {}, resources = [APPLIED], revision = 'v2', ...rest } = {}) {
  return {
    operation: { sync: {}, initiatedBy: { automated: true }, ...operation },
    phase: 'Succeeded',
    startedAt: at(-20),
    finishedAt: at(-10),
    syncResult: { source: SOURCE, revision, resources },
    ...rest,
  };
}

export const entry = (id, seconds) => ({
  id,
  source: SOURCE,
  revision: `v${id}`,
  deployStartedAt: at(seconds - 10),
  deployedAt: at(seconds),
});
