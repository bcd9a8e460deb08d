// Why an application that is out of sync stays so.
import { jsonEqual } from '@windlass/manifest';
import { isAutomated, revisionsOf, sourcesOf, type Application, type ResourceStatus } from '@windlass/model';
import { SHOW, showDetails } from '../params.ts';
import { counted } from '../../wording.ts';
import type { Cause, Facts, Verdict } from './verdict.ts';
import { blocksAutomation } from './windows.ts';

type Told = Partial<Verdict> & Pick<Verdict, 'sentence'>;

/** A warning that leads to the diff, unless `tell` says otherwise. */
function whileOutOfSync(tell: (differing: ResourceStatus[], facts: Facts) => Told | false | undefined): Cause {
  return (facts) => {
    const { sync, resources = [] } = facts.app.status ?? {};
    const differing = resources.filter(({ status }) => status === 'OutOfSync');
    const told = sync?.status === 'OutOfSync' && tell(differing, facts);
    return (
      told && { tone: 'warning', next: { label: 'See the diff', params: showDetails(facts.app, 'diff') }, ...told }
    );
  };
}

export const windowClosed = whileOutOfSync(
  (_, { app, windows }) =>
    windows &&
    (!windows.canSync || (isAutomated(app.spec) && blocksAutomation(windows))) && {
      sentence: `Changes wait, because a sync window forbids ${windows.canSync ? 'automated syncs' : 'all syncs'} now.`,
      next: { label: 'See the windows', params: SHOW.windows },
    },
);

export const leftovers = whileOutOfSync(
  (differing, { app }) =>
    differing.length > 0 &&
    differing.every(({ requiresPruning }) => requiresPruning) &&
    !(isAutomated(app.spec) && app.spec.syncPolicy?.automated?.prune) && {
      sentence: `${subject(differing, 'is', 'are')} no longer in the source, and can be pruned.`,
      next: { label: 'Review a sync', params: SHOW.sync },
    },
);

export const drifted = whileOutOfSync((differing, { app }) => {
  if (!hasDeployedWhatIsWanted(app)) return undefined;
  const heals = app.spec.syncPolicy?.automated?.selfHeal;
  const automated = heals ? 'self-heal will put it back' : 'self-heal is off';
  const rest = isAutomated(app.spec) ? automated : 'automated sync is off';
  return { sentence: `${subject(differing, 'has', 'have')} changed in the cluster since the last sync, and ${rest}.` };
});

export const awaitingManualSync = whileOutOfSync((differing, { app }) => {
  if (isAutomated(app.spec)) return undefined;
  return app.status?.operationState || app.status?.history?.length
    ? { sentence: `${subject(differing, 'differs', 'differ')} from the source, and automated sync is off.` }
    : {
        sentence: 'This application has never been synced, and automated sync is off.',
        next: { label: 'Review a sync', params: SHOW.sync },
      };
});

export const awaitingAutomation = whileOutOfSync((differing, { app }) => {
  const rest = app.spec.syncPolicy?.automated?.selfHeal ? 'a sync is due' : 'only a change to the source starts a sync';
  return { sentence: `${subject(differing, 'differs', 'differ')} from the source, and ${rest}.` };
});

function hasDeployedWhatIsWanted({ spec, status }: Application): boolean {
  const last = status?.history?.at(-1);
  return jsonEqual([revisionsOf(last), sourcesOf(last)], [revisionsOf(status?.sync), sourcesOf(spec)]);
}

function subject([first, ...others]: ResourceStatus[], one: string, many: string): string {
  if (!first) return `The namespace’s metadata ${one}`;
  return others.length > 0
    ? `${counted(others.length + 1, 'resource')} ${many}`
    : `${first.kind ?? ''} ${first.name ?? ''} ${one}`;
}
