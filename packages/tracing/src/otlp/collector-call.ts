// OTLP's one call. It is made on node:http2, because a gRPC library would be in every service's memory, used or not.
import { connect, type IncomingHttpHeaders } from 'node:http2';

export interface Collector {
  /** `host:port` of its gRPC receiver. */
  address: string;
  insecure: boolean;
  headers: Record<string, string>;
}

const EXPORT = '/opentelemetry.proto.collector.trace.v1.TraceService/Export';
const DEADLINE_MS = 3000;

/** Each batch has a connection of its own, so batches spread over the replicas of a collector. */
export function sendToCollector({ address, insecure, headers }: Collector, message: Uint8Array): Promise<void> {
  const session = connect(`${insecure ? 'http' : 'https'}://${address}`);
  const answered = new Promise<void>((resolve, reject) => {
    const request = {
      ...headers,
      ':method': 'POST',
      ':path': EXPORT,
      'content-type': 'application/grpc',
      te: 'trailers',
    };
    const call = session.on('error', reject).request(request, { signal: AbortSignal.timeout(DEADLINE_MS) });
    // A refusal comes in the headers, and a success in the trailers.
    const readStatus = ({ 'grpc-status': status }: IncomingHttpHeaders): void => {
      if (status === '0') resolve();
      else if (status) reject(new Error(`the collector answered with the gRPC status ${String(status)}`));
    };
    call.on('response', readStatus).on('trailers', readStatus).on('error', reject);
    call.on('close', () => reject(new Error(`${address} does not answer as OTLP over gRPC does`)));
    call.resume().end(framed(message));
  });
  return answered.finally(() => session.destroy());
}

function framed(message: Uint8Array): Buffer {
  const prefix = Buffer.alloc(5);
  prefix.writeUInt32BE(message.length, 1);
  return Buffer.concat([prefix, message]);
}
