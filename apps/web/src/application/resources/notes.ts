import { counted } from '../../wording.ts';
import { infoOf, type Resource } from './resource.ts';

/** The few words that say most about a resource, besides its name and statuses. */
export function notesOn(resource: Resource): string[] {
  const { managed, live, isOrphan } = resource;
  const restarts = Number(infoOf(resource, 'Restart Count'));
  return [
    isOrphan && 'orphan',
    managed?.hook && 'hook',
    managed?.requiresPruning && 'leftover',
    managed?.syncWave && `wave ${managed.syncWave}`,
    infoOf(resource, 'Revision')?.replace('Rev:', 'revision '),
    infoOf(resource, 'Status Reason'),
    infoOf(resource, 'Containers'),
    restarts > 0 && counted(restarts, 'restart'),
    ...addressesOf(live),
  ].filter((note) => typeof note === 'string');
}

export function addressesOf(live: Resource['live']): string[] {
  return live?.networkingInfo?.ingress?.flatMap(({ hostname, ip }) => hostname ?? ip ?? []) ?? [];
}
