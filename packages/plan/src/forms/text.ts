import type { Plan, PlannedChange, PlanRemark } from '@windlass/model';
import { exceptionsIn, inert, objectNameOf, oneLine, summaryOf } from './wording.ts';

export interface TextLine {
  readonly text: string;
  readonly style?: 'red' | 'green' | 'yellow' | 'cyan' | 'bold';
}

const SIGNS: Record<string, TextLine['style']> = { '+': 'green', '-': 'red', '@': 'cyan' };
const BLANK: TextLine = { text: '' };

/** For a terminal, where the end is what stays in sight: errors and the summary come last. */
export function asText(plan: Plan): TextLine[] {
  const { revision, head, into, base, changes, warnings, errors } = plan;
  const remarks = [
    ...warnings.flatMap((remark) => remarkLines('warning', remark, 'yellow')),
    ...errors.flatMap((remark) => remarkLines('error', remark, 'red')),
  ];
  return [
    { text: oneLine(`Merging ${revision} (${head.slice(0, 7)}) into ${into} (${base.slice(0, 7)})`) },
    BLANK,
    ...changes.flatMap(changeLines),
    ...(remarks.length > 0 ? [...remarks, BLANK] : []),
    { text: summaryOf(plan), style: 'bold' },
  ];
}

function changeLines(change: PlannedChange): TextLine[] {
  const { action, apps, set, notes, diff } = change;
  const noteLines = notes.map((note): TextLine => {
    const some = exceptionsIn(change, note).join(', ');
    return { text: oneLine(`  ${some && `In ${some}: `}${note.message}`), style: 'yellow' };
  });
  return [
    { text: oneLine(`${action} ${objectNameOf(change)}`), style: 'bold' },
    { text: oneLine(set ? `  by the ApplicationSet ${set}` : `  in ${apps.join(', ')}`) },
    ...noteLines,
    ...inert(diff)
      .split('\n')
      .map((text) => ({ text, style: SIGNS[text.charAt(0)] })),
    BLANK,
  ];
}

/** Further lines are indented, so that a message cannot pass for a part of the plan. */
function remarkLines(label: string, { app, message }: PlanRemark, style: TextLine['style']): TextLine[] {
  return inert(`${label}: ${app && `${app}: `}${message}`)
    .split('\n')
    .map((line, index) => ({ text: index === 0 ? line : `    ${line}`, style }));
}
