import type { KubeClient } from '@windlass/kube';
import { Failure } from '@windlass/model';

class ReadOnly extends Failure {
  readonly reason = 'ReadOnly';
  readonly code = 'FailedPrecondition';
}

export function refuseWrite(): never {
  throw new ReadOnly('a shadow run only reads');
}

/** Sends nothing but GET. That rules out dry runs too, so a comparison's local verdict stands. */
export function readOnly(client: KubeClient): KubeClient {
  return client.guarded(refuseWrite);
}
