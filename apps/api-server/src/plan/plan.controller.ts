import { Controller } from '@nestjs/common';
import { asMarkdown, assertMarkdownLength } from '@windlass/plan';
import type { Call, Reply } from '../methods/method.ts';
import { Refusal } from '../methods/refusal.ts';
import { Serves } from '../methods/serves.ts';
import { Plan } from './plan.methods.ts';
import { Planner } from './planner.ts';

@Controller()
export class PlanController {
  constructor(private readonly planner: Planner) {}

  @Serves(Plan)
  async plan({ input, access, signal }: Call<typeof Plan>): Promise<Reply<typeof Plan>> {
    const { repo, revision, into, markdownLength } = input;
    if (!repo || !revision) throw new Refusal('InvalidArgument', 'a plan needs a repo and a revision');
    if (markdownLength) assertMarkdownLength(markdownLength);
    const plan = await this.planner.plan({ repo, revision, into }, access, signal);
    return markdownLength ? { ...plan, markdown: asMarkdown(plan, markdownLength) } : plan;
  }
}
