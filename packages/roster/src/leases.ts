// How replicas and their assignment are stored.
import { CONTROLLER_LEASE, type Lease } from '@windlass/kube';
import { Activity, NO_ASSIGNMENT, readAssignment, writeAssignment, type Assignment } from '@windlass/placement';
import { z } from 'zod';

const ASSIGNMENT = 'windlass.dev/assignment';
const REPORT = 'windlass.dev/report';
const REPLICA_PREFIX = `${CONTROLLER_LEASE}.`;

/** What a replica says with each renewal of its Lease. */
export const Report = z.object({
  /** Of the assignment that it follows. */
  epoch: z.number(),
  /** By cluster id. */
  activity: z.record(z.string(), Activity),
});
export type Report = z.infer<typeof Report>;

export const NO_REPORT: Report = { epoch: 0, activity: {} };

export function leaseNameOf(replica: string): string {
  return REPLICA_PREFIX + replica.toLowerCase().replace(/[^a-z\d.]+/g, '-');
}

export function isReplicaLease({ metadata }: Lease): boolean {
  return metadata.name.startsWith(REPLICA_PREFIX);
}

export function annotationsOf(report: Report): Record<string, string> {
  return { [REPORT]: JSON.stringify(report) };
}

export function reportIn({ metadata }: Lease): Report {
  const text = metadata.annotations?.[REPORT];
  return text ? Report.parse(JSON.parse(text)) : NO_REPORT;
}

/**
 * A release without distribution holds the assignment's Lease, and then acts on everything. So a holder voids the
 * assignment, which keeps the two apart during an upgrade or a rollback.
 */
export function assignmentIn(lease: Lease | undefined): Assignment {
  const text = lease?.metadata.annotations?.[ASSIGNMENT];
  return text && !lease.spec?.holderIdentity ? readAssignment(text) : NO_ASSIGNMENT;
}

export function leaseWith(assignment: Assignment, metadata: Lease['metadata']): Lease {
  const annotations = { ...metadata.annotations, [ASSIGNMENT]: writeAssignment(assignment) };
  return { metadata: { ...metadata, annotations }, spec: {} };
}
