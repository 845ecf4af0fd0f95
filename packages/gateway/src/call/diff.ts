import { PlaneError } from "@plane/protocol";
import { type StructuredPatchHunk, structuredPatch } from "diff";
import { newlines } from "./text-window.ts";

/** Both keep every line where it is. */
export interface Masks {
  /** For what the call adds: it hides only credential-shaped characters, so that nothing can hide behind it. */
  written(text: string): string;
  /** For what the upstream already holds: it hides all that a result would. */
  existing(text: string): string;
}

/** What is left for one preview, however many files it has. */
export interface Budget {
  characters: number;
  effort: number;
}

/** Finding the shortest diff costs the square of its length. Past this, texts are shown as replaced whole. */
export const DIFF_EFFORT = 2 * 2000 ** 2;
/** A small change is always worth finding. */
const MIN_EDITS = 100;
const MAX_EDITS = 2000;
const MAX_LINES = 400_000;
const CONTEXT_LINES = 3;

export function tooLargeToReview(): PlaneError {
  return new PlaneError("TOO_LARGE", "the call needs approval, and its preview is too large to review", {
    hint: "nobody was asked: split it into smaller calls",
  });
}

/**
 * Unified hunks from one text to another. The real lines are compared, so that a change under a mask still shows as a
 * change; the lines shown are from each text masked whole, so that a hunk cannot start inside a secret.
 */
export function unifiedDiff(before: string, after: string, masks: Masks, budget: Budget): string {
  if (before === after) return "";
  const hunks = hunksOf(before, after, budget);
  const oldLines = masks.existing(before).split("\n");
  const newLines = masks.written(after).split("\n");

  const lines: string[] = [];
  for (const hunk of hunks) {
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

/** For texts that are masked already, and bounded. */
export function plainDiff(before: string, after: string): string {
  const asItIs = (text: string): string => text;
  return unifiedDiff(
    before,
    after,
    { written: asItIs, existing: asItIs },
    { characters: Infinity, effort: DIFF_EFFORT },
  );
}

/** Hunks that the upstream made, each line masked according to its side. */
export function maskedPatch(patch: string, masks: Masks): string {
  const existing = masks.existing(patch).split("\n");
  const written = masks.written(patch).split("\n");
  return patch
    .split("\n")
    .map((line, at) => (line[0] === "+" ? written : existing)[at])
    .join("\n");
}

function hunksOf(before: string, after: string, budget: Budget): StructuredPatchHunk[] {
  if ([before, after].some((text) => newlines(text, 0, text.length) > MAX_LINES)) throw tooLargeToReview();
  if (before && after) {
    const maxEditLength = Math.min(MAX_EDITS, Math.max(MIN_EDITS, Math.floor(Math.sqrt(budget.effort))));
    const hunks = structuredPatch("", "", before, after, "", "", { context: CONTEXT_LINES, maxEditLength })?.hunks;
    const edits = hunks?.flatMap((hunk) => hunk.lines).filter((line) => line[0] !== " ").length ?? maxEditLength;
    budget.effort = Math.max(0, budget.effort - edits ** 2);
    if (hunks) return hunks;
  }
  if (before.length + after.length > budget.characters) throw tooLargeToReview();
  return [replacement(before, after)];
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
