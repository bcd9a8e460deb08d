import { Controller } from '@nestjs/common';
import { ApplicationStore } from '@windlass/applications';
import type { Call, Reply } from '../../methods/method.ts';
import { Serves } from '../../methods/serves.ts';
import { ApplicationEvents } from '../application-events.ts';
import { refTo } from '../application-finder.ts';
import { shown } from '../shown.ts';
import { Rollback, Sync, TerminateOperation } from './operations.methods.ts';
import { Operations } from './operations.ts';
import { terminating } from './termination.ts';

@Controller()
export class OperationsController {
  constructor(
    private readonly operations: Operations,
    private readonly store: ApplicationStore,
    private readonly events: ApplicationEvents,
  ) {}

  @Serves(Sync)
  async sync({ granted, input, access, signal }: Call<typeof Sync>): Promise<Reply<typeof Sync>> {
    return shown(await this.operations.sync(granted, input, access, signal));
  }

  @Serves(Rollback)
  async rollback({ granted, input, access, signal }: Call<typeof Rollback>): Promise<Reply<typeof Rollback>> {
    return shown(await this.operations.rollback(granted, input, access, signal));
  }

  @Serves(TerminateOperation)
  async terminate({ granted, access }: Call<typeof TerminateOperation>): Promise<Reply<typeof TerminateOperation>> {
    await this.store.update(refTo(granted), terminating);
    this.events.record(granted, access, 'ResourceUpdated', 'terminated running operation');
    return {};
  }
}
