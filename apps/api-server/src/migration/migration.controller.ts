import { Controller } from '@nestjs/common';
import { Bus, shadowApplications } from '@windlass/bus';
import { KubeClient } from '@windlass/kube';
import { checkReturn, checkTakeover } from '@windlass/migration';
import type { MigrationCheck, ShadowReport, WriterStatus } from '@windlass/model';
import { Runtime } from '@windlass/service';
import { survey } from '@windlass/survey';
import { WriterGate } from '@windlass/writer-gate';
import type { Call } from '../methods/method.ts';
import { Serves } from '../methods/serves.ts';
import { Check, Shadow, Status } from './migration.methods.ts';

@Controller()
export class MigrationController {
  constructor(
    private readonly gate: WriterGate,
    private readonly client: KubeClient,
    private readonly runtime: Runtime,
    private readonly bus: Bus,
  ) {}

  @Serves(Status)
  status(): WriterStatus {
    return this.gate.status;
  }

  @Serves(Check)
  async check({ input, signal }: Call<typeof Check>): Promise<MigrationCheck> {
    const inventory = await survey(this.client, this.runtime.namespace, signal);
    return { items: input.back ? checkReturn(inventory, Date.now()) : checkTakeover(inventory) };
  }

  @Serves(Shadow)
  shadow({ signal }: Call<typeof Shadow>): Promise<ShadowReport> {
    return this.bus.request(shadowApplications, {}, { signal });
  }
}
