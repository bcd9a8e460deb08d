import { Injectable } from '@nestjs/common';
import { Failure } from '@windlass/model';
import { Metrics } from '@windlass/service';
import { annotate } from '@windlass/tracing';
import { Histogram } from 'prom-client';
import { fullNameOf, type Method } from './method.ts';

/** Times the API's calls on every transport, and tells their spans what they are. */
@Injectable()
export class CallMetrics {
  readonly #durations: Histogram;

  constructor({ registry }: Metrics) {
    this.#durations = new Histogram({
      name: 'windlass_api_request_duration_seconds',
      help: 'Calls of the API, by method and outcome. A stream counts until it is admitted.',
      labelNames: ['method', 'code'],
      buckets: [0.005, 0.025, 0.1, 0.5, 2, 10],
      registers: [registry],
    });
  }

  async measure<T>(called: Method, call: () => Promise<T>): Promise<T> {
    const method = fullNameOf(called);
    const stop = this.#durations.startTimer({ method });
    let code = 'OK';
    annotate({ name: method });
    try {
      return await call();
    } catch (error) {
      code = error instanceof Failure ? error.code : 'Internal';
      annotate({ failure: code });
      throw error;
    } finally {
      stop({ code });
    }
  }
}
