import { Injectable } from '@nestjs/common';
import { redactUrl } from '@windlass/model';
import type { RenderingOptions } from '@windlass/render';
import { Metrics, Series } from '@windlass/service';
import type { HostRequest } from '@windlass/sources';
import { Counter, Gauge, Histogram } from 'prom-client';

const BUCKETS = [0.1, 0.25, 0.5, 1, 2, 4, 10, 20];

interface RequestMetrics {
  total: Counter;
  duration: Histogram;
  failures: Counter;
  /** Whether failures are told apart by revision. */
  byRevision: boolean;
}

/** Argo CD's metrics under its names, which existing dashboards read, and our own about renders. */
@Injectable()
export class RepoMetrics {
  /** Nobody says when a repository is no longer used, and any revision can be asked for. */
  private readonly series = new Series({ owners: 5000, perOwner: 50 });
  private readonly underWay = new Map<string, number>();
  private readonly requests: Record<HostRequest['type'], RequestMetrics>;
  private readonly pending: Gauge;
  private readonly waits: Histogram;
  private readonly renders: Counter;
  private readonly hits: Counter;

  constructor({ registry }: Metrics) {
    const registers = [registry];
    const counter = (name: string, help: string, ...labelNames: string[]): Counter =>
      new Counter({ name, help, labelNames, registers });
    const hostMetrics = (kind: string): Pick<RequestMetrics, 'total' | 'duration'> => ({
      total: counter(`argocd_${kind}_request_total`, `Requests to ${kind} hosts.`, 'repo', 'request_type'),
      duration: new Histogram({
        name: `argocd_${kind}_request_duration_seconds`,
        help: `How long requests to ${kind} hosts took.`,
        labelNames: ['repo', 'request_type'],
        buckets: BUCKETS,
        registers,
      }),
    });
    const failures = (name: string, byRevision = true): Pick<RequestMetrics, 'failures' | 'byRevision'> => ({
      failures: counter(
        `argocd_${name}_fail_total`,
        'Requests that failed.',
        'repo',
        ...(byRevision ? ['revision'] : []),
      ),
      byRevision,
    });
    const [git, oci] = [hostMetrics('git'), hostMetrics('oci')];
    this.requests = {
      'ls-remote': { ...git, ...failures('git_lsremote') },
      fetch: { ...git, ...failures('git_fetch') },
      'resolve-revision': { ...oci, ...failures('oci_resolve_revision') },
      'get-tags': { ...oci, ...failures('oci_get_tags', false) },
      extract: { ...oci, ...failures('oci_extract') },
      'digest-metadata': { ...oci, ...failures('oci_digest_metadata') },
      'test-repo': { ...oci, ...failures('oci_test_repo', false) },
    };
    this.pending = new Gauge({
      name: 'argocd_repo_pending_request_total',
      help: 'Render requests that are under way.',
      labelNames: ['repo'],
      registers,
    });
    this.waits = new Histogram({
      name: 'argocd_repo_parallelism_wait_duration_seconds',
      help: 'How long a tool waited for its turn.',
      buckets: [...BUCKETS, 60, 120],
      registers,
    });
    this.renders = counter('windlass_renders_total', 'Sources that were really rendered.', 'type');
    this.hits = counter('windlass_render_cache_hits_total', 'Sources that needed no render.', 'type', 'held_by');
  }

  readonly onRequest = ({ type, repo, revision, seconds, failed }: HostRequest): void => {
    const { total, duration, failures, byRevision } = this.requests[type];
    total.inc(this.series.of(repo, total, { repo, request_type: type }));
    duration.observe(this.series.of(repo, duration, { repo, request_type: type }), seconds);
    if (failed) failures.inc(this.series.of(repo, failures, byRevision ? { repo, revision } : { repo }));
  };

  readonly onWait = (seconds: number): void => this.waits.observe(seconds);

  readonly onSource: RenderingOptions['onSource'] = (type, outcome) => {
    if (outcome === 'rendered') this.renders.inc({ type });
    else this.hits.inc({ type, held_by: outcome === 'known' ? 'caller' : 'cache' });
  };

  async whilePending<T>(urls: string[], work: () => Promise<T>): Promise<T> {
    const repos = urls.map(redactUrl);
    for (const repo of repos) this.addPending(repo, 1);
    try {
      return await work();
    } finally {
      for (const repo of repos) this.addPending(repo, -1);
    }
  }

  private addPending(repo: string, change: number): void {
    const count = (this.underWay.get(repo) ?? 0) + change;
    if (count > 0) this.underWay.set(repo, count);
    else this.underWay.delete(repo);
    this.pending.set(this.series.of(repo, this.pending, { repo }), count);
  }
}
