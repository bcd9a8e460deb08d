// The events that outside programs hear, and the streams that keep them.
import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { subjectToken } from '../subjects.ts';

export const EVENT_ROOT = 'windlass.v1.event';

const DAY_MS = 24 * 3600_000;

/** Two, so that busy applications cannot push out the record of who did what. Past a limit, the oldest events go. */
export const EVENT_STREAMS = {
  applications: { name: 'windlass-events', maxAgeMs: 7 * DAY_MS, maxBytes: 128 * 2 ** 20 },
  audit: { name: 'windlass-audit', maxAgeMs: 90 * DAY_MS, maxBytes: 256 * 2 ** 20 },
} as const;

export type EventStream = keyof typeof EVENT_STREAMS;

const App = z.object({ project: z.string(), namespace: z.string(), application: z.string() });

const Deployment = App.extend({ revisions: z.array(z.string()).describe('One for each source') });

const Sync = Deployment.extend({
  initiatedBy: z.string().optional().describe('Absent for an automated sync'),
  dryRun: z.boolean(),
});

const Audit = App.partial().extend({
  actor: z.string().describe('Empty for a caller without a valid token'),
  method: z.string().describe('As on the bus, such as application.Sync'),
  transport: z.enum(['rest', 'grpc', 'grpc-web', 'bus']),
  request: z.unknown().optional().describe('Without credentials and values. Absent if it could not be read'),
  result: z.object({
    code: z.int().describe("gRPC's code; 0 is success"),
    message: z.string().optional(),
    repeated: z.boolean().optional().describe('Answered from an earlier call with the same idempotency key'),
  }),
});

export const EVENT_TYPES = {
  'sync-started': { stream: 'applications', data: Sync, meaning: 'A sync has begun' },
  'sync-succeeded': { stream: 'applications', data: Sync, meaning: 'A sync has succeeded' },
  'sync-failed': {
    stream: 'applications',
    data: Sync.extend({ phase: z.string(), message: z.string() }),
    meaning: 'A sync has failed for good, or was terminated or superseded',
  },
  'health-changed': {
    stream: 'applications',
    data: App.extend({ from: z.string().optional(), to: z.string() }),
    meaning: "The application's health has changed",
  },
  'drift-detected': {
    stream: 'applications',
    data: Deployment.extend({ resources: z.array(z.string()).describe('The first 100, as group/kind/namespace/name') }),
    meaning: 'The cluster has moved away from Git, which has not changed',
  },
  deployed: { stream: 'applications', data: Deployment, meaning: 'What the last sync applied is live and healthy' },
  'rolled-back': {
    stream: 'applications',
    data: Deployment.extend({
      from: z.array(z.string()).describe('The revisions of the sync that went wrong'),
      cause: z.string(),
    }),
    meaning: 'An automatic rollback has begun, and the application is pinned',
  },
  audit: { stream: 'audit', data: Audit, meaning: 'Somebody has asked the API for a change' },
} as const satisfies Record<string, { stream: EventStream; data: z.ZodObject; meaning: string }>;

export type EventType = keyof typeof EVENT_TYPES;
export type EventData<Type extends EventType> = z.output<(typeof EVENT_TYPES)[Type]['data']>;

/** Something that has happened, before it has an envelope. */
export type Occurrence = { [Type in EventType]: { type: Type; data: EventData<Type> } }[EventType];

export function cloudEventOf<Data extends z.ZodType>(data: Data): z.ZodObject<EnvelopeShape & { data: Data }> {
  return z.object({ ...ENVELOPE, data });
}

const ENVELOPE = {
  specversion: z.literal('1.0'),
  id: z.string(),
  source: z.string(),
  type: z.string(),
  time: z.string(),
  datacontenttype: z.literal('application/json'),
};
type EnvelopeShape = typeof ENVELOPE;

export type CloudEvent<Data = Occurrence['data']> = z.output<z.ZodObject<EnvelopeShape>> & { data: Data };

export const cloudEventType = (type: string): string => `dev.windlass.${type}`;

export function envelop({ type, data }: Occurrence, source: string): CloudEvent {
  const [id, time] = [randomUUID(), new Date().toISOString()];
  return {
    specversion: '1.0',
    id,
    source,
    type: cloudEventType(type),
    time,
    datacontenttype: 'application/json',
    data,
  };
}

export function eventSubject({ type, data: { project = '', application = '' } }: Occurrence): string {
  return [EVENT_ROOT, type, subjectToken(project), subjectToken(application)].join('.');
}

export function subjectsIn(stream: EventStream): string[] {
  return Object.entries(EVENT_TYPES).flatMap(([type, event]) =>
    event.stream === stream ? `${EVENT_ROOT}.${type}.>` : [],
  );
}
