import { apiUrl, type Query } from './address.ts';
import { ApiError } from './api-error.ts';
import { reportConnection } from './connection.ts';
import { send } from './request.ts';

/** The server sends a keep-alive every 15 s, so a longer silence is a dead connection. */
const SILENCE_MS = 40_000;
const FIRST_RETRY_MS = 500;
const LAST_RETRY_MS = 8000;
const DATA = 'data: ';

export interface StreamHandlers<Message> {
  /** At each connection, the first included. */
  onOpen?: () => void;
  /** All the messages that arrived together. */
  onMessages: (messages: Message[]) => void;
}

export interface StreamOptions<Message> extends StreamHandlers<Message> {
  query?: Query;
  signal: AbortSignal;
}

/** Reads one stream to its end. Unlike EventSource, it says why one was refused. */
export async function readStream<Message>(route: string, options: StreamOptions<Message>): Promise<void> {
  const { query, signal, onOpen, onMessages } = options;
  const { body } = await send(apiUrl(route, query), {
    signal,
    cache: 'no-store',
    headers: { accept: 'text/event-stream' },
  });
  if (!body) return;
  onOpen?.();
  for await (const lines of linesOf(body, signal)) {
    const frames = lines
      .filter((line) => line.startsWith(DATA))
      .map(
        (line) =>
          JSON.parse(line.slice(DATA.length)) as { result?: Message; error?: { grpc_code: number; message: string } },
      );
    const messages = frames.flatMap(({ result }) => (result ? [result] : []));
    if (messages.length > 0) onMessages(messages);
    const error = frames.at(-1)?.error;
    const failure = error && ApiError.ofCode(error.grpc_code, error.message);
    // The stream has outlived its token. The cookie may hold a newer one, as opening it again will show.
    if (failure && failure.code !== 'Unauthenticated') throw failure;
  }
}

async function* linesOf(body: NonNullable<Response['body']>, signal: AbortSignal): AsyncGenerator<string[]> {
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = '';
  for (;;) {
    const watchdog = setTimeout(() => void reader.cancel(), SILENCE_MS);
    const { value } = await reader
      .read()
      .catch((error: unknown) => {
        throw signal.aborted ? error : ApiError.disconnected();
      })
      .finally(() => clearTimeout(watchdog));
    if (value === undefined) return;
    const lines = (unfinished + value).split('\n');
    unfinished = lines.pop() ?? '';
    yield lines;
  }
}

/** Opens a stream again whenever it ends. Resolves when aborted, and rejects when trying again cannot help. */
export function followStream<Message>(route: string, options: StreamOptions<Message>): Promise<void> {
  return keepTrying(options.signal, (connected) =>
    readStream(route, {
      ...options,
      onOpen() {
        connected();
        options.onOpen?.();
      },
    }),
  );
}

/** Repeats `attempt` with a growing pause, showing the UI as disconnected from a failure until it calls `connected`. */
export async function keepTrying(
  signal: AbortSignal,
  attempt: (connected: () => void) => Promise<void>,
): Promise<void> {
  let pause = FIRST_RETRY_MS;
  const connected = (): void => {
    pause = FIRST_RETRY_MS;
    reportConnection(attempt, true);
  };
  try {
    while (!signal.aborted) {
      await attempt(connected).catch((error: unknown) => {
        if (signal.aborted) return;
        const failure = ApiError.from(error);
        if (!failure.isTransient) throw failure;
        reportConnection(attempt, false);
      });
      await sleep(pause * (0.5 + Math.random()), signal);
      pause = Math.min(pause * 2, LAST_RETRY_MS);
    }
  } finally {
    reportConnection(attempt, true);
  }
}

function sleep(ms: number, signal: AbortSignal): Promise<unknown> {
  const woken = AbortSignal.any([signal, AbortSignal.timeout(Math.round(ms))]);
  return new Promise((resolve) => {
    if (woken.aborted) resolve(undefined);
    else woken.addEventListener('abort', resolve);
  });
}
