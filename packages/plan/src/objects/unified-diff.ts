import { structuredPatch, type StructuredPatchHunk } from 'diff';

/** The time that a diff takes grows with the square of this. Past it, all of one side gives way to all of the other. */
const MAX_EDITS = 2000;

/** The hunks that turn one text into another. Each text is empty, or ends in a line break. */
export function unifiedDiff(before: string, after: string): string {
  const options = { context: 3, maxEditLength: MAX_EDITS };
  const patch = before && after ? structuredPatch('', '', before, after, undefined, undefined, options) : undefined;
  return (patch?.hunks ?? [replacement(before, after)]).map(printed).join('\n');
}

function replacement(before: string, after: string): StructuredPatchHunk {
  const marked = (sign: string, text: string): string[] =>
    text
      .split('\n')
      .slice(0, -1)
      .map((line) => sign + line);
  const [removed, added] = [marked('-', before), marked('+', after)];
  return { oldStart: 1, oldLines: removed.length, newStart: 1, newLines: added.length, lines: [...removed, ...added] };
}

function printed({ oldStart, oldLines, newStart, newLines, lines }: StructuredPatchHunk): string {
  return [`@@ -${oldLines && oldStart},${oldLines} +${newLines && newStart},${newLines} @@`, ...lines].join('\n');
}
