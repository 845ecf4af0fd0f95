import { type StructuredPatchHunk, structuredPatch } from "diff";

const CONTEXT_LINES = 3;
/** Finding the shortest diff costs the square of its length. Past this the texts are shown as replaced whole. */
const MAX_EDITS = 2000;

/**
 * Unified hunks from one text to another. The real lines are compared, so that a change under a mask still shows as a
 * change; the lines shown are from each text masked whole, so that a hunk cannot start inside a secret.
 */
export function unifiedDiff(before: string, after: string, masked: (text: string) => string): string {
  if (before === after) return "";
  const patch =
    before && after
      ? structuredPatch("", "", before, after, "", "", { context: CONTEXT_LINES, maxEditLength: MAX_EDITS })
      : undefined;
  const oldLines = masked(before).split("\n");
  const newLines = masked(after).split("\n");

  const lines: string[] = [];
  for (const hunk of patch?.hunks ?? [replacement(before, after)]) {
    lines.push(
      `@@ -${hunk.oldLines ? hunk.oldStart : 0},${hunk.oldLines} +${hunk.newLines ? hunk.newStart : 0},${hunk.newLines} @@`,
    );
    let oldAt = hunk.oldStart - 1;
    let newAt = hunk.newStart - 1;
    for (const line of hunk.lines) {
      if (line[0] === "\\") lines.push(line);
      else if (line[0] === "-") lines.push(`-${oldLines[oldAt++]}`);
      else if (line[0] === "+") lines.push(`+${newLines[newAt++]}`);
      else {
        // A line can be masked on one side only, as when the edit breaks a key's header. The more hidden form is shown.
        const [old, current] = [oldLines[oldAt++], newLines[newAt++]];
        lines.push(` ${old === line.slice(1) ? current : old}`);
      }
    }
  }
  return `${lines.join("\n")}\n`;
}

function replacement(before: string, after: string): StructuredPatchHunk {
  const side = (text: string, sign: string): { count: number; lines: string[] } => {
    const ended = text === "" || text.endsWith("\n");
    const count = text.split("\n").length - Number(ended);
    return { count, lines: new Array<string>(count).fill(sign).concat(ended ? [] : ["\\ No newline at end of file"]) };
  };
  const [removed, added] = [side(before, "-"), side(after, "+")];
  return {
    oldStart: 1,
    oldLines: removed.count,
    newStart: 1,
    newLines: added.count,
    lines: removed.lines.concat(added.lines),
  };
}
