import { Controller } from '@nestjs/common';
import {
  findAffected,
  Handles,
  planApplication,
  type InputOf,
  type OutputOf,
  type RequestContext,
} from '@windlass/bus';
import { Affected } from './affected.ts';
import { ApplicationPlanner } from './application-planner.ts';
import { MergeRevisions } from './merge-revisions.ts';

/** However many plans are asked for, they leave most of repo-server to the applications themselves. */
const AT_ONCE = { concurrency: 8 };

export const PLAN_PROVIDERS = [Affected, ApplicationPlanner, MergeRevisions];

/** api-server asks only about what its caller may read. */
@Controller()
export class PlanRequests {
  constructor(
    private readonly affected: Affected,
    private readonly planner: ApplicationPlanner,
  ) {}

  @Handles(findAffected, AT_ONCE)
  async find(input: InputOf<typeof findAffected>, { signal }: RequestContext): Promise<OutputOf<typeof findAffected>> {
    return { apps: await this.affected.among(input, signal) };
  }

  @Handles(planApplication, AT_ONCE)
  plan(input: InputOf<typeof planApplication>): Promise<OutputOf<typeof planApplication>> {
    return this.planner.plan(input);
  }
}
