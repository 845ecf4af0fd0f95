import { byteLength, invalidField, type PlaneError } from "@plane/protocol";
import type { TextWindow } from "@plane/registry";

export const RESULT_BUDGET_BYTES = 48 * 1024;

/** The fields that stand for a text in a result. The text must already be masked. A cursor is an offset into it. */
export function cutWindow(window: TextWindow): Record<string, unknown> {
  const { field, text } = window;
  const { start, end, cursor } = window.tailLines === undefined ? range(window) : tail(window, window.tailLines);
  const part = text.slice(start, end);
  const startLine = newlines(text, 0, start) + 1;
  const endLine = startLine + newlines(text, start, end - 1);
  return {
    [field]: part,
    start_line: startLine,
    end_line: part ? endLine : startLine - 1,
    total_lines: text ? endLine + newlines(text, Math.max(start, end - 1), text.length - 1) : 0,
    truncated: cursor !== null,
    cursor: cursor === null ? null : String(cursor),
  };
}

interface Cut {
  start: number;
  end: number;
  cursor: number | null;
}

function range({ text, startLine = 1, endLine, cursor }: TextWindow): Cut {
  const start = cursor ? offsetOf(cursor, text) : lineStart(text, startLine);
  if (start === text.length && startLine > 1) {
    throw invalidField(
      "INVALID_ARGUMENTS",
      [],
      `line ${startLine} is past the end: there are ${newlines(text, 0, text.length - 1) + Number(text !== "")} lines`,
    );
  }
  const wanted = endLine === undefined ? text.length : Math.max(start, lineStart(text, endLine + 1));
  const most = start + lengthThatFits(wanted - start, (length) => text.slice(start, start + length));
  if (most === wanted) return { start, end: wanted, cursor: null };

  const lineEnd = text.lastIndexOf("\n", most - 1) + 1;
  const end = lineEnd > start ? lineEnd : wholeCharacter(text, most);
  return { start, end, cursor: end };
}

function tail({ text, cursor }: TextWindow, lines: number): Cut {
  const end = cursor ? offsetOf(cursor, text) : text.length;
  let wanted = end;
  for (let line = 0; line < lines && wanted > 0; line++)
    wanted = wanted < 2 ? 0 : text.lastIndexOf("\n", wanted - 2) + 1;
  let start = end - lengthThatFits(end - wanted, (length) => text.slice(end - length, end));
  if (start > wanted) {
    const nextLine = text.indexOf("\n", start - 1) + 1;
    start = nextLine > 0 && nextLine < end ? nextLine : wholeCharacter(text, start);
  }
  return { start, end, cursor: start > 0 ? start : null };
}

/** How many characters, of at most `available`, stay within the budget once they are written as JSON. */
export function lengthThatFits(available: number, slice: (length: number) => string): number {
  let length = Math.min(available, RESULT_BUDGET_BYTES);
  // No character takes more than six bytes.
  while (length * 6 > RESULT_BUDGET_BYTES) {
    const bytes = byteLength(JSON.stringify(slice(length)));
    if (bytes <= RESULT_BUDGET_BYTES) break;
    length = Math.floor((length * RESULT_BUDGET_BYTES * 0.98) / bytes);
  }
  return length;
}

/** Steps back if the offset falls between the halves of a surrogate pair. */
export function wholeCharacter(text: string, offset: number): number {
  return (text.codePointAt(offset - 1) ?? 0) > 0xffff ? offset - 1 : offset;
}

function lineStart(text: string, line: number): number {
  let offset = 0;
  for (let passed = 1; passed < line; passed++) {
    offset = text.indexOf("\n", offset) + 1;
    if (offset === 0) return text.length;
  }
  return offset;
}

export function newlines(text: string, from: number, to: number): number {
  let count = 0;
  for (let at = text.indexOf("\n", from); at !== -1 && at < to; at = text.indexOf("\n", at + 1)) count++;
  return count;
}

function offsetOf(cursor: string, text: string): number {
  if (/^\d{1,9}$/.test(cursor) && Number(cursor) <= text.length) return Number(cursor);
  throw staleCursor();
}

export function staleCursor(): PlaneError {
  return invalidField(
    "INVALID_ARGUMENTS",
    ["cursor"],
    "not one that this result gave, or the result has changed",
    "start again without it",
  );
}
