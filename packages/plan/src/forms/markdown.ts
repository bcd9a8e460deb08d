// Whatever comes from a repository or a cluster is inside code, where no link, mention or markup takes effect.
import { Failure, type Plan, type PlannedChange, type PlanRemark } from '@windlass/model';
import { counted, exceptionsIn, inert, objectNameOf, oneLine, summaryOf } from './wording.ts';

/** GitHub takes 65,536 characters in a comment. The rest is room for a line of one's own. */
export const COMMENT_LENGTH = 65_000;

const MIN_LENGTH = 2000;
const MAX_APPS_NAMED = 50;
const MAX_MESSAGE_LENGTH = 2000;
const MAX_NAME_LENGTH = 300;
const FOOTER_LENGTH = 150;
const BREAK = '\n\n';

interface Part {
  readonly text: string;
  readonly diff?: string;
}

class TooShort extends Failure {
  readonly reason = 'TooShort';
  readonly code = 'InvalidArgument';
}

/** For a check before the work of planning is done. */
export function assertMarkdownLength(maxLength: number): void {
  if (maxLength < MIN_LENGTH) throw new TooShort(`the Markdown needs a length of at least ${MIN_LENGTH}`);
}

/** At most `maxLength` characters. Diffs are the first to be left out, and then entries from the end. */
export function asMarkdown(plan: Plan, maxLength = COMMENT_LENGTH): string {
  const title = `### Plan: ${code(plan.revision)}${plan.into && ` into ${code(plan.into)}`}`;
  const head = `${title}${BREAK}**${summaryOf(plan)}**`;
  const deletions = plan.changes.filter(({ action }) => action === 'delete');
  const parts = [
    ...plan.errors.map((remark) => remarkPart('Error', remark)),
    ...deletions.map(changePart),
    ...plan.warnings.map((remark) => remarkPart('Warning', remark)),
    ...plan.changes.filter(({ action }) => action !== 'delete').map(changePart),
  ];

  let room = maxLength - head.length - FOOTER_LENGTH;
  const take = (text: string): boolean => {
    const fits = text.length + BREAK.length <= room;
    if (fits) room -= text.length + BREAK.length;
    return fits;
  };
  const firstLeftOut = parts.findIndex(({ text }) => !take(text));
  const kept = firstLeftOut < 0 ? parts : parts.slice(0, firstLeftOut);
  const blocks = kept.map(({ text, diff }) => (diff && take(diff) ? [text, diff] : [text]));
  const bare = kept.filter(({ diff }, index) => diff && blocks[index]?.length === 1).length;
  return [head, ...blocks.flat(), ...footer(parts.length - kept.length, bare)].join(BREAK);
}

function footer(items: number, diffs: number): string[] {
  const missing = [items > 0 && counted(items, 'more item'), diffs > 0 && counted(diffs, 'diff')].filter(Boolean);
  if (missing.length === 0) return [];
  return [`_Left out to fit a comment: ${missing.join(' and ')}. \`windlass plan\` prints everything._`];
}

function changePart(change: PlannedChange): Part {
  const { action, apps, set, notes, diff } = change;
  const holders = set ? `By the ApplicationSet ${code(set)}` : `In ${named(apps)}`;
  const noteLines = notes.map((note) => {
    const some = named(exceptionsIn(change, note));
    return `> ${some && `In ${some}: `}${code(note.message)}`;
  });
  const heading = `#### ${action === 'delete' ? '⚠️ ' : ''}${action} ${code(objectNameOf(change))}`;
  return { text: [heading, holders, ...noteLines].join(BREAK), diff: fenced(diff, 'diff') };
}

function remarkPart(label: string, { app, message }: PlanRemark): Part {
  return {
    text: `**${label}**${app && ` in ${code(app)}`}${BREAK}${fenced(cut(message, MAX_MESSAGE_LENGTH), 'text')}`,
  };
}

function named(apps: readonly string[]): string {
  const more = apps.length > MAX_APPS_NAMED ? ` and ${apps.length - MAX_APPS_NAMED} more` : '';
  return apps.slice(0, MAX_APPS_NAMED).map(code).join(', ') + more;
}

function cut(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length)}…` : text;
}

function code(text: string): string {
  const line = cut(oneLine(text), MAX_NAME_LENGTH) || ' ';
  const ticks = ticksAround(line, 1);
  return ticks.length > 1 ? `${ticks} ${line} ${ticks}` : `${ticks}${line}${ticks}`;
}

function fenced(text: string, language: string): string {
  const ticks = ticksAround(text, 3);
  return `${ticks}${language}\n${inert(text)}\n${ticks}`;
}

/** More than the text has in a row, so that it cannot close them. */
function ticksAround(text: string, atLeast: number): string {
  return '`'.repeat((text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), atLeast));
}
