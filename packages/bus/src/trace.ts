// How a trace crosses the bus: in the headers of the NATS message.
import { type Origin, originIn, traceHeaders } from '@windlass/tracing';
import { headers, type Msg, type MsgHdrs } from 'nats';

export function headersOfTrace(): MsgHdrs {
  const result = headers();
  for (const [name, value] of traceHeaders()) result.set(name, value);
  return result;
}

export function originOf(message: Msg): Origin | undefined {
  return originIn(message.headers?.get('traceparent'), message.headers?.get('baggage'));
}
