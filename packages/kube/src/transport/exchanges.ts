import { Listeners } from '../listeners.ts';
import type { KubeRequest } from './request.ts';

/** One attempt at a request, up to the headers of its answer. */
export interface KubeExchange {
  server: URL;
  request: KubeRequest;
  sentBytes: number;
  isRepeat: boolean;
  /** Absent if no answer came. */
  status?: number;
  seconds: number;
}

/** Tells of what every client of this process sends, in the asynchronous context of its caller. */
export const kubeExchanges = new Listeners<[KubeExchange]>((error) => process.emitWarning(String(error)));
