import { Failure, type StatusCode } from '@windlass/model';

/** No answer came. Whether the request was carried out is unknown. */
export class BusUnavailable extends Failure {
  readonly reason = 'BusUnavailable';
  readonly code = 'Unavailable';
}

/** The failure that a handler in another service threw. */
export class RemoteFailure extends Failure {
  readonly reason: string;
  readonly code: StatusCode;

  constructor({ reason, code, message }: { reason: string; code: StatusCode; message: string }) {
    super(message);
    this.reason = reason;
    this.code = code;
  }
}

export class MessageTooLarge extends Failure {
  readonly reason = 'MessageTooLarge';
  readonly code = 'ResourceExhausted';
}

export class MalformedMessage extends Failure {
  readonly reason = 'MalformedMessage';
  readonly code = 'Internal';
}

/** The responder did not start on the request, because it has too many or this one came too late. */
export class RequestRefused extends Failure {
  readonly reason = 'RequestRefused';
  readonly code = 'Unavailable';
}

/** The replica did not start on the request, because another owns what it is about. */
export class NotOwner extends Failure {
  readonly reason = 'NotOwner';
  readonly code = 'Unavailable';
}
