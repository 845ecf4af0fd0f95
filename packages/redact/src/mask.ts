/** A stretch of text to hide: from `start` up to, but not including, `end`. */
export interface Span {
  start: number;
  end: number;
  kind: string;
}

export const MASK_START = "[plane-redacted:";

const MASK = /\[plane-redacted:[\w-]+\]/;
const MASKS = new RegExp(MASK, "g");
const LINE_END = /\r\n?|\n/g;

/** The text that stands in for something hidden. `kind` is letters, digits, `-` and `_`. */
export function mask(kind: string): string {
  return `${MASK_START}${kind}]`;
}

/** Whether saving this text would write a mask where real data may have been. */
export function containsMask(text: string): boolean {
  return MASK.test(text);
}

export function withoutMasks(text: string): string {
  return text.replace(MASKS, " ");
}

/**
 * Replaces each span with a mask, followed by the line ends that it covered. Overlapping spans become one mask, of the
 * kind that starts first, so no part of either shows.
 */
export function applyMasks(text: string, spans: Span[]): string {
  let masked = "";
  let position = 0;
  for (const { start, end, kind } of spans.sort((a, b) => a.start - b.start)) {
    if (end <= position) continue;
    if (start >= position) masked += text.slice(position, start) + mask(kind);
    masked += text.slice(Math.max(start, position), end).match(LINE_END)?.join("") ?? "";
    position = end;
  }
  return masked + text.slice(position);
}
