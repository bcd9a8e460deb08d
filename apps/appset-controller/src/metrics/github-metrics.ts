import { Injectable } from '@nestjs/common';
import type { Exchange, SetRef } from '@windlass/generators';
import { Metrics, Series } from '@windlass/service';
import { Counter, Gauge, Histogram } from 'prom-client';
import { Params } from '../params.ts';

const LABELS = ['endpoint', 'appset_namespace', 'appset_name'];

/** Each gauge, with the header that it reports. */
const QUOTAS = { remaining: 'remaining', limit: 'limit', used: 'used', reset_seconds: 'reset' };

/** Requests to GitHub and what is left of its quota, where they are asked for. */
@Injectable()
export class GithubMetrics {
  readonly #series = new Series({ perOwner: 1000 });
  readonly #requests: Counter;
  readonly #durations: Histogram;
  readonly #quotas: [header: string, gauge: Gauge][];

  constructor(
    { registry }: Metrics,
    private readonly params: Params,
  ) {
    const described = (
      name: string,
      help: string,
      ...labelNames: string[]
    ): ConstructorParameters<typeof Gauge>[0] & { collect?: never } => ({
      name: `argocd_github_api_${name}`,
      help,
      labelNames: [...LABELS, ...labelNames],
      registers: params.measuresGithub ? [registry] : [],
    });
    this.#requests = new Counter(described('requests_total', 'Requests to GitHub.', 'method', 'status'));
    this.#durations = new Histogram(described('request_duration_seconds', 'How long GitHub took to answer.', 'method'));
    this.#quotas = Object.entries(QUOTAS).map(([name, header]) => [
      header,
      new Gauge(described(`rate_limit_${name}`, `GitHub's rate limit: ${name}.`, 'resource')),
    ]);
  }

  recorderFor({ namespace, name }: SetRef): (exchange: Exchange) => void {
    return ({ host, url, method, status, headers, seconds }) => {
      if (host !== 'GitHub' || !this.params.measuresGithub) return;
      const common = { endpoint: url.pathname, appset_namespace: namespace, appset_name: name };
      const labels = (metric: Counter | Gauge | Histogram, more: Record<string, string>): Record<string, string> =>
        this.#series.of(`${namespace}/${name}`, metric, { ...common, ...more });
      this.#requests.inc(labels(this.#requests, { method, status: String(status) }));
      this.#durations.observe(labels(this.#durations, { method }), seconds);
      const resource = headers.get('x-ratelimit-resource') ?? '';
      for (const [header, gauge] of this.#quotas) {
        const value =
          Number(headers.get(`x-ratelimit-${header}`) ?? NaN) - (header === 'reset' ? Date.now() / 1000 : 0);
        if (!Number.isNaN(value)) gauge.set(labels(gauge, { resource }), value);
      }
    };
  }

  forget({ namespace, name }: SetRef): void {
    this.#series.forget(`${namespace}/${name}`);
  }
}
