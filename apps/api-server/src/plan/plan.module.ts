import { Module } from '@nestjs/common';
import { ScriptRunner } from '@windlass/scripts';
import { ApplicationSetsModule } from '../application-sets/application-sets.module.ts';
import { ApplicationsModule } from '../applications/applications.module.ts';
import { ApplicationPlans } from './application-plans.ts';
import { Children } from './children.ts';
import { PlanController } from './plan.controller.ts';
import { Planner } from './planner.ts';
import { SetGenerations } from './set-generations.ts';
import { SetPlans } from './set-plans.ts';

@Module({
  imports: [ApplicationsModule, ApplicationSetsModule],
  controllers: [PlanController],
  providers: [
    // For a set's `ignoreApplicationDifferences`. It starts no thread until a rule needs jq.
    { provide: ScriptRunner, useFactory: () => new ScriptRunner(new URL('script-worker.js', import.meta.url)) },
    ApplicationPlans,
    Children,
    Planner,
    SetGenerations,
    SetPlans,
  ],
})
export class PlanModule {}
