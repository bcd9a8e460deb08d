import { Failure } from '@windlass/model';

/** A source that no change on its host can mend: its URL, a path or an option is wrong. */
export class InvalidSource extends Failure {
  readonly reason = 'InvalidSource';
  readonly code = 'InvalidArgument';
}

export class RevisionNotFound extends Failure {
  readonly reason = 'RevisionNotFound';
  readonly code = 'NotFound';
}

/** The host cannot be reached, refuses us, or answers with something that we cannot use. */
export class RepositoryUnreadable extends Failure {
  readonly reason = 'RepositoryUnreadable';
  readonly code = 'FailedPrecondition';
}

/** What we had fetched is gone or broken. Whoever tries again gets a new copy. */
export class CopyDamaged extends RepositoryUnreadable {
  constructor(what: string, options?: ErrorOptions) {
    super(`the local copy of ${what} was damaged, and will be fetched again`, options);
  }
}

export class LimitExceeded extends Failure {
  readonly reason = 'LimitExceeded';
  readonly code = 'ResourceExhausted';
}

/** It passes once something on disk has gone unused for a while. */
export class DiskFull extends Failure {
  readonly reason = 'DiskFull';
  readonly code = 'Unavailable';
}

export class SignatureRefused extends Failure {
  readonly reason = 'SignatureRefused';
  readonly code = 'FailedPrecondition';
}
