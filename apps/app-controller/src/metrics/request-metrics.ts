import { Injectable } from '@nestjs/common';
import { ApplicationStore } from '@windlass/applications';
import { kubeExchanges, type KubeExchange } from '@windlass/kube';
import { Metrics } from '@windlass/service';
import { currentSpan, recordSpan } from '@windlass/tracing';
import { Counter, Histogram } from 'prom-client';
import { parseAppKey, type AppKey } from '../queue/app-key.ts';
import { APP_LABELS, appLabelsOf, MetricSeries } from './metric-series.ts';
import { targetOf, type RequestTarget } from './request-target.ts';

/** The controller's requests to Kubernetes: by cluster, by the application that they were for, and in its trace. */
@Injectable()
export class RequestMetrics {
  readonly #ofApps: Counter;
  readonly #requests: Counter;
  readonly #repeats: Counter;
  readonly #durations: Histogram;
  readonly #sizes: Histogram;

  constructor(
    { registry }: Metrics,
    private readonly apps: ApplicationStore,
    private readonly series: MetricSeries,
  ) {
    const registers = [registry];
    const counter = (name: string, help: string, labelNames = ['host', 'method', 'code']): Counter =>
      new Counter({ name, help, labelNames, registers });
    const histogram = (name: string, help: string, labelNames: string[], buckets: number[]): Histogram =>
      new Histogram({ name, help, labelNames, buckets, registers });
    this.#ofApps = counter('argocd_app_k8s_request_total', 'Requests to Kubernetes for each application.', [
      ...APP_LABELS,
      ...['server', 'response_code', 'verb', 'resource_kind', 'resource_namespace', 'dry_run'],
    ]);
    this.#requests = counter('argocd_kubectl_requests_total', 'Requests to Kubernetes.');
    this.#repeats = counter('argocd_kubectl_request_retries_total', 'Requests that repeated an earlier one.');
    this.#durations = histogram(
      'argocd_kubectl_request_duration_seconds',
      'How long Kubernetes took to answer.',
      ['host', 'verb'],
      [0.005, 0.1, 0.5, 2, 8, 30],
    );
    this.#sizes = histogram(
      'argocd_kubectl_request_size_bytes',
      'The bodies of requests.',
      ['host', 'method'],
      [64, 512, 4096, 65_536, 1_048_576, 16_777_216],
    );
    kubeExchanges.add((exchange) => {
      const [target, app] = [targetOf(exchange.request), currentSpan()?.app];
      this.#countForHost(exchange, target);
      if (app) this.#countForApp(app, exchange, target);
      addToTrace(exchange, target);
    });
  }

  #countForHost({ server: { host }, request: { method }, ...outcome }: KubeExchange, { verb }: RequestTarget): void {
    const { ofClusters } = this.series;
    const labels = { host, method, code: String(outcome.status ?? '<error>') };
    this.#requests.inc(ofClusters.of(host, this.#requests, labels));
    if (outcome.isRepeat) this.#repeats.inc(ofClusters.of(host, this.#repeats, labels));
    this.#durations.observe(ofClusters.of(host, this.#durations, { host, verb }), outcome.seconds);
    this.#sizes.observe(ofClusters.of(host, this.#sizes, { host, method }), outcome.sentBytes);
  }

  #countForApp(key: AppKey, { server, request, status = 0 }: KubeExchange, target: RequestTarget): void {
    const app = this.apps.get(parseAppKey(key));
    if (!app) return;
    const labels = {
      ...appLabelsOf(app),
      server: server.origin,
      response_code: String(status),
      verb: target.verb,
      resource_kind: target.resource,
      resource_namespace: target.namespace,
      dry_run: String(!!request.query?.dryRun || !!app.operation?.sync?.dryRun),
    };
    this.#ofApps.inc(this.series.ofApps.of(key, this.#ofApps, labels));
  }
}

function addToTrace({ server, status = 0, seconds }: KubeExchange, { verb, resource, namespace }: RequestTarget): void {
  const attributes = {
    'server.address': server.hostname,
    'k8s.namespace.name': namespace,
    'http.response.status_code': status,
  };
  const failure = status === 0 ? 'KubeUnreachable' : status >= 500 ? 'KubeError' : undefined;
  recordSpan({ name: `${verb} ${resource || 'API description'}`, kind: 'client', attributes, failure }, seconds);
}
