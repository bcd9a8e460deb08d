import type { Provider } from '@nestjs/common';
import { KubeClient } from '@windlass/kube';
import { WRITER_STATES } from '@windlass/model';
import { Log, Metrics, Runtime } from '@windlass/service';
import { Gauge } from 'prom-client';
import { WriterGate } from './writer-gate.ts';

async function openGate({ namespace, signal }: Runtime, log: Log, { registry }: Metrics): Promise<WriterGate> {
  // On a connection of its own, so that no backlog of writes can delay the news that they must stop.
  const gate = new WriterGate(KubeClient.fromEnvironment(), { namespace, signal, log });
  new Gauge({
    name: 'windlass_writer_state',
    help: "1 for this process's state. StandingBy means that Argo CD's application controller has ready pods.",
    labelNames: ['state'],
    registers: [registry],
    collect() {
      for (const state of WRITER_STATES) this.set({ state }, Number(state === gate.status.state));
    },
  });
  await gate.decided;
  return gate;
}

/** Whatever injects the gate starts only once it is known whether Argo CD is at work. */
export const WRITER_GATE: Provider = { provide: WriterGate, inject: [Runtime, Log, Metrics], useFactory: openGate };
