import { readFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import type { KubeObject } from '@windlass/manifest';
import { writePrivateFile } from '../process/private-files.ts';

const LOG = 'audit.log';

const POLICY = {
  apiVersion: 'audit.k8s.io/v1',
  kind: 'Policy',
  omitStages: ['RequestReceived'],
  omitManagedFields: true,
  rules: [
    { level: 'None', users: ['system:apiserver'] },
    { level: 'Metadata', resources: [{ group: '', resources: ['secrets', 'serviceaccounts/token', 'events'] }] },
    { level: 'RequestResponse', verbs: ['create', 'delete'] },
    { level: 'Metadata' },
  ],
};

/** One request to the API server. Only a creation or a deletion has its bodies, and never one of a Secret. */
export interface AuditEvent {
  verb: string;
  requestURI: string;
  user: { username: string };
  userAgent?: string;
  objectRef?: { apiGroup?: string; resource: string; subresource?: string; namespace?: string; name?: string };
  responseStatus?: { code: number; message?: string };
  requestObject?: KubeObject;
  responseObject?: KubeObject;
  requestReceivedTimestamp: string;
}

/** The flags with which an API server keeps an audit log in its folder. */
export async function auditFlags(dir: string): Promise<string[]> {
  const policy = await writePrivateFile(resolve(dir, 'audit-policy.json'), JSON.stringify(POLICY));
  // By default it would start a new file at 100 MB.
  return [`--audit-policy-file=${policy}`, `--audit-log-path=${LOG}`, '--audit-log-maxsize=100000'];
}

/** Every request that the control plane in `dir` has answered, oldest first. It must have been started with `audit`. */
export async function readAuditLog(dir: string): Promise<AuditEvent[]> {
  // What follows the last line break is still being written.
  const lines = (await readFile(join(dir, LOG), 'utf8')).split('\n').slice(0, -1);
  return lines.map((line) => JSON.parse(line) as AuditEvent);
}
