import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { BusConnection, type EventData, EventWriter } from '@windlass/bus';
import { fieldAt } from '@windlass/manifest';
import { type Failure, STATUS_CODES } from '@windlass/model';
import { Log, Runtime } from '@windlass/service';
import { busNameOf, type Method } from '../methods/method.ts';
import { redactRequest } from './redact.ts';

export type Audit = EventData<'audit'>;

/** As much as became known of a call that asked for a change. */
export interface Attempt {
  method: Method;
  transport: Audit['transport'];
  actor?: string;
  input?: object;
  granted?: unknown;
  isRepeat?: boolean;
  failure?: Failure;
}

const KUBERNETES_NAME = /^[a-z\d.-]{1,253}$/;
const MAX_MESSAGE_LENGTH = 2000;

/** Tells of every change that was asked for, made or not: in an event, and in the log, which outlives NATS. */
@Injectable()
export class AuditTrail implements OnApplicationShutdown {
  readonly #writer: EventWriter;

  constructor(
    connection: BusConnection,
    runtime: Runtime,
    private readonly log: Log,
  ) {
    this.#writer = new EventWriter({ connection, log, stream: 'audit', source: `/windlass/${runtime.namespace}` });
  }

  record(attempt: Attempt): void {
    const data = auditOf(attempt);
    this.log.info({ audit: data }, 'a change was asked for');
    this.#writer.publish({ type: 'audit', data });
  }

  onApplicationShutdown(): Promise<void> {
    return this.#writer.close();
  }
}

export function auditOf(attempt: Attempt): Audit {
  const { method, transport, actor = '', input, isRepeat, failure } = attempt;
  return {
    actor,
    method: busNameOf(method),
    transport,
    ...targetOf(attempt),
    request: input && redactRequest(input),
    result: failure
      ? { code: STATUS_CODES[failure.code], message: failure.message.slice(0, MAX_MESSAGE_LENGTH) }
      : { code: 0, ...(isRepeat && { repeated: true }) },
  };
}

/** An application's project decides who may read the event, so it is never taken from what a caller merely claims. */
function targetOf({ method, input, granted: found }: Attempt): Pick<Audit, 'project' | 'namespace' | 'application'> {
  if (method.service === 'project.ProjectService') {
    return { project: nameAt(input, 'name', 'project', 'project.metadata.name') };
  }
  const isHold = method.service === 'hold.HoldService';
  if (!isHold && method.service !== 'application.ApplicationService') return {};
  const granted = isHold ? fieldAt(found, 'application') : found;
  const application = nameAt(granted, 'metadata.name');
  if (!application) return { application: nameAt(input, 'name', 'application.metadata.name') };
  const project = fieldAt(granted, 'spec', 'project') ? nameAt(granted, 'spec.project') : 'default';
  return { project, namespace: nameAt(granted, 'metadata.namespace'), application };
}

function nameAt(value: unknown, ...paths: string[]): string | undefined {
  return paths
    .map((path) => fieldAt(value, ...path.split('.')))
    .find((name): name is string => typeof name === 'string' && KUBERNETES_NAME.test(name));
}
