import { Injectable } from '@nestjs/common';
import { DiscoveryService, MetadataScanner, Reflector } from '@nestjs/core';
import { Failure } from '@windlass/model';
import { Log } from '@windlass/service';
import { Installation } from '@windlass/settings';
import { WriterGate } from '@windlass/writer-gate';
import { Access } from '../access/access.ts';
import { ApplicationFinder } from '../applications/application-finder.ts';
import { type Attempt, AuditTrail } from '../audit/audit-trail.ts';
import { type Session, Sessions } from '../session/sessions.ts';
import { CallMetrics } from './call-metrics.ts';
import { Idempotency } from './idempotency.ts';
import { type Call, fullNameOf, type Method } from './method.ts';
import { Refusal } from './refusal.ts';
import { type Handler, SERVED_METHOD } from './serves.ts';

/** One call, as a transport received it. */
export interface Invocation extends Pick<Call<Method>, 'signal' | 'setToken'> {
  transport: Attempt['transport'];
  token: string | undefined;
  idempotencyKey?: string;
  /** Reads the input in its JSON form. It is not called before the token has been checked. */
  readInput: () => Promise<unknown>;
}

export interface ServedMethod {
  method: Method;
  handler: Handler;
}

/** A call whose caller and input are known, and whose permission is still to be checked. */
type Request = Omit<Call<Method>, 'granted'>;

const SESSION_CHECK_MS = 5000;

/** Less where no token is needed. */
export function maxInputBytes({ permission }: Method): number {
  return (permission.isOpen ? 1 : 16) * 2 ** 20;
}

/** The way from any transport to a handler: identity, then input, then permission. There is no other. */
@Injectable()
export class Dispatcher {
  constructor(
    private readonly discovery: DiscoveryService,
    private readonly sessions: Sessions,
    private readonly applications: ApplicationFinder,
    private readonly audit: AuditTrail,
    private readonly idempotency: Idempotency,
    private readonly log: Log,
    private readonly installation: Installation,
    private readonly metrics: CallMetrics,
    private readonly gate: WriterGate,
  ) {}

  servedMethods(): ServedMethod[] {
    return this.discovery.getControllers().flatMap(({ instance }: { instance: Record<string, Handler> }) =>
      new MetadataScanner().getAllMethodNames(Object.getPrototypeOf(instance) as object).flatMap((key) => {
        const handler = instance[key];
        const method = handler && new Reflector().get<Method | undefined>(SERVED_METHOD, handler);
        return method ? [{ method, handler: handler.bind(instance) }] : [];
      }),
    );
  }

  call(served: ServedMethod, invocation: Invocation): Promise<unknown> {
    return this.metrics.measure(served.method, () => this.#call(served, invocation));
  }

  async #call(served: ServedMethod, invocation: Invocation): Promise<unknown> {
    const { method, handler } = served;
    if (!method.changes) return handler((await this.#admit(method, invocation)).call);

    const attempt: Attempt = { method, transport: invocation.transport };
    try {
      return await this.#change(served, invocation, attempt);
    } catch (error) {
      throw (attempt.failure = this.failureOf(error, fullNameOf(method)));
    } finally {
      // Strangers on the port must not fill the record. On the bus everybody has a login, and may get no other answer.
      if (attempt.actor !== undefined || attempt.transport === 'bus') this.audit.record(attempt);
    }
  }

  /** Rejects if the call is not admitted. The stream fails once its token has expired or been withdrawn. */
  async stream({ method, handler }: ServedMethod, invocation: Invocation): Promise<AsyncIterable<unknown>> {
    const { call, session } = await this.metrics.measure(method, () => this.#admit(method, invocation));
    return whileValid(session, (ended) => handler({ ...call, signal: AbortSignal.any([call.signal, ended]) }));
  }

  /** What a transport may tell the caller of an error. */
  failureOf(error: unknown, method: string): Failure {
    if (error instanceof Failure) return error;
    this.log.error({ error, method }, 'a call failed unexpectedly');
    return new Refusal('Internal', 'an unexpected error occurred; see the log of api-server');
  }

  /** Fills in `attempt` as it goes, so that a call that fails is audited with what was known by then. */
  async #change({ method, handler }: ServedMethod, invocation: Invocation, attempt: Attempt): Promise<unknown> {
    const { access } = await this.#identify(method, invocation);
    attempt.actor = access.username;
    const request = await readRequest(method, invocation, access);
    attempt.input = request.input;
    const authorise = async (): Promise<() => unknown> => {
      const call = await this.#authorise(method, request);
      attempt.granted = call.granted;
      // The one open method that changes something is the login.
      if (!method.permission.isOpen) this.gate.assertOpen();
      return () => handler(call);
    };
    const [key, caller] = [invocation.idempotencyKey, access.caller];
    if (!key || !caller) return (await authorise())();

    const keyed = { key, caller, method: fullNameOf(method), input: request.input };
    const { reply, isRepeat } = await this.idempotency.once(keyed, authorise);
    attempt.isRepeat = isRepeat;
    return reply;
  }

  async #admit(method: Method, invocation: Invocation): Promise<{ call: Call<Method>; session?: Session }> {
    const { access, session } = await this.#identify(method, invocation);
    return { call: await this.#authorise(method, await readRequest(method, invocation, access)), session };
  }

  async #identify(method: Method, { token, setToken }: Invocation): Promise<{ access: Access; session?: Session }> {
    const session = await this.sessions.resume(token).catch((error: unknown) => {
      if (method.permission.isOpen) return undefined;
      throw error;
    });
    if (session?.renewedToken) setToken(session.renewedToken);
    return { access: session?.access ?? new Access(undefined), session };
  }

  async #authorise({ permission }: Method, request: Request): Promise<Call<Method>> {
    const { input, access } = request;
    const granted = await permission.check(input, {
      access,
      applications: this.applications,
      projects: this.installation,
      registry: this.installation,
    });
    return { ...request, granted };
  }
}

async function readRequest(
  method: Method,
  { signal, setToken, readInput }: Invocation,
  access: Access,
): Promise<Request> {
  const { data: input, error } = method.input.safeParse(await readInput());
  if (!error) return { input, access, signal, setToken };
  const problems = error.issues.slice(0, 5).map(({ path, message }) => [path.join('.'), message].filter(Boolean));
  throw new Refusal('InvalidArgument', problems.map((problem) => problem.join(': ')).join('; '));
}

async function* whileValid(
  session: Session | undefined,
  open: (ended: AbortSignal) => unknown,
): AsyncIterable<unknown> {
  const ended = new AbortController();
  const check = (): void => {
    const problem = session?.problem();
    if (problem) ended.abort(problem);
  };
  const timer = setInterval(check, SESSION_CHECK_MS);
  try {
    for await (const message of open(ended.signal) as AsyncIterable<unknown>) {
      check();
      if (ended.signal.aborted) break;
      yield message;
    }
    ended.signal.throwIfAborted();
  } finally {
    clearInterval(timer);
  }
}
