import { messageOf, redactUrl, type Plan } from '@windlass/model';
import { asMarkdown, assertMarkdownLength, asText, COMMENT_LENGTH, exitCodeOf } from '@windlass/plan';
import type { Command } from 'commander';
import { connect } from '../connection/api.ts';
import { printable, styled } from '../terminal/text.ts';
import type { PlanFlags } from './command.ts';

const FORMS: Record<PlanFlags['output'], (plan: Plan, flags: PlanFlags) => string> = {
  text: (plan) =>
    asText(plan)
      .map(({ text, style }) => styled(style, text))
      .join('\n'),
  json: (plan) => JSON.stringify(plan, undefined, 2),
  markdown: (plan, { maxLength = COMMENT_LENGTH }) => asMarkdown(plan, maxLength),
};

/** Resolves to the exit code. A program that reads the JSON, or posts the Markdown, gets it even if there is no plan. */
export async function printPlan(flags: PlanFlags, command: Command): Promise<number> {
  const { repo, revision, into, output, maxLength } = flags;
  let plan: Plan;
  try {
    if (maxLength !== undefined) assertMarkdownLength(maxLength);
    plan = await (await connect(command)).call('POST', '/api/v1/plan', { body: { repo, revision, into } });
  } catch (error) {
    const errors = [{ app: '', message: messageOf(error) }];
    plan = { repo: redactUrl(repo), revision, into: into ?? '', base: '', head: '', changes: [], errors, warnings: [] };
    console.error(printable(messageOf(error)));
    if (output === 'text') return exitCodeOf(plan);
  }
  console.log(FORMS[output](plan, flags));
  return exitCodeOf(plan);
}
