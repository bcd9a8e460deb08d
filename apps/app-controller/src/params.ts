import { Injectable } from '@nestjs/common';
import { param, Runtime } from '@windlass/service';
import type { SelfHealBackoff } from '@windlass/sync';
import { z } from 'zod';

const Keys = z.object({
  'application.namespaces': param.list(),
  'controller.diff.server.side': param.boolean(false),
  'controller.kubectl.parallelism.limit': param.number(20),
  'controller.repo.error.grace.period.seconds': param.seconds(180),
  'controller.resource.health.persist': param.boolean(false),
  'controller.self.heal.backoff.cap.seconds': param.seconds(300),
  'controller.self.heal.backoff.factor': param.number(3),
  'controller.self.heal.backoff.timeout.seconds': param.seconds(2),
  'controller.self.heal.timeout.seconds': param.seconds(0),
  'controller.status.processors': param.number(20),
  'controller.sync.timeout.seconds': param.seconds(0),
  'controller.sync.wave.delay.seconds': param.seconds(0),
  'server.sync.replace.allowed': param.boolean(true),
  'windlass.app.metrics.conditions': param.list(),
  'windlass.app.metrics.labels': param.list(),
  'windlass.cluster.metrics.labels': param.list(),
});

/** The keys of argocd-cmd-params-cm that the controller reads. */
@Injectable()
export class Params {
  readonly otherNamespaces: string[];
  readonly serverSideDiff: boolean;
  readonly writesAtOnce: number;
  readonly repoErrorGraceMs: number;
  readonly persistHealth: boolean;
  readonly selfHealBackoff: SelfHealBackoff;
  readonly appsAtOnce: number;
  /** Zero for no limit. */
  readonly syncTimeoutMs: number;
  readonly waveDelayMs: number;
  readonly replaceAllowed: boolean;
  readonly metrics: Record<'appConditions' | 'appLabels' | 'clusterLabels', string[]>;

  constructor(runtime: Runtime) {
    const keys = runtime.params(Keys);
    const parallelism = keys['controller.kubectl.parallelism.limit'];
    this.otherNamespaces = keys['application.namespaces'];
    this.serverSideDiff = keys['controller.diff.server.side'];
    this.writesAtOnce = parallelism >= 1 ? Math.floor(parallelism) : Infinity;
    this.repoErrorGraceMs = keys['controller.repo.error.grace.period.seconds'];
    this.persistHealth = keys['controller.resource.health.persist'];
    this.selfHealBackoff = {
      baseMs: keys['controller.self.heal.backoff.timeout.seconds'],
      factor: keys['controller.self.heal.backoff.factor'],
      capMs: keys['controller.self.heal.backoff.cap.seconds'],
      fixedMs: keys['controller.self.heal.timeout.seconds'],
    };
    this.appsAtOnce = Math.max(1, keys['controller.status.processors']);
    this.syncTimeoutMs = keys['controller.sync.timeout.seconds'];
    this.waveDelayMs = keys['controller.sync.wave.delay.seconds'];
    this.replaceAllowed = keys['server.sync.replace.allowed'];
    this.metrics = {
      appConditions: keys['windlass.app.metrics.conditions'],
      appLabels: keys['windlass.app.metrics.labels'],
      clusterLabels: keys['windlass.cluster.metrics.labels'],
    };
  }
}
