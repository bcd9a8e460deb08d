import { hostname } from 'node:os';
import { Injectable } from '@nestjs/common';
import { Metrics } from '@windlass/service';
import { Counter, Gauge } from 'prom-client';
import { applies } from '../operations/applier.ts';

/** Windlass runs no kubectl. Its applies are counted where Argo CD's dashboards look for them. */
@Injectable()
export class ApplyMetrics {
  constructor({ registry }: Metrics) {
    const common = { labelNames: ['hostname', 'command'], registers: [registry] };
    const total = new Counter({ ...common, name: 'argocd_kubectl_exec_total', help: 'Objects applied.' });
    const pending = new Gauge({ ...common, name: 'argocd_kubectl_exec_pending', help: 'Applies under way.' });
    const host = hostname();
    applies.add((command, applying) => {
      const labels = { hostname: host, command };
      const end = (): void => pending.dec(labels);
      total.inc(labels);
      pending.inc(labels);
      applying.then(end, end);
    });
  }
}
