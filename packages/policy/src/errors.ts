export type RuleKind = "grant" | "policy" | "environment";

/** Where a fault is: a rule, an entry of `tools` or `confirmations`, or the document that holds them. */
export interface Place {
  kind: RuleKind | "tool" | "confirmation" | "rules";
  index?: number | undefined;
}

/** A rule that cannot be used. It is never skipped instead, since skipping one could erase a prohibition. */
export class RuleError extends Error {
  override readonly name = "RuleError";
  readonly kind: Place["kind"];
  /** The position in its list. Undefined for a rule checked alone. */
  readonly index: number | undefined;
  /** Such as `tool` or `when.path`. Undefined if the whole rule is at fault. */
  readonly field: string | undefined;

  constructor({ kind, index }: Place, field: string | undefined, problem: string) {
    const subject = index === undefined ? kind : `${kind} at index ${index}`;
    super(field === undefined ? `${subject} ${problem}` : `${subject}: ${clip(field)} ${problem}`);
    this.kind = kind;
    this.index = index;
    this.field = field;
  }
}

const MAX_QUOTED_LENGTH = 300;

/**
 * Keeps someone else's text on one line, so that it cannot pass for part of the sentence around it. A long one is left
 * out rather than cut, since a secret cut in two could no longer be masked.
 */
export function clip(text: string): string {
  const short = text.length > MAX_QUOTED_LENGTH ? `(${text.length} characters)` : text;
  return short.replace(/[\p{C}\p{Zl}\p{Zp}]/gu, (hidden) => `\\u{${hidden.codePointAt(0)?.toString(16)}}`);
}

export function quote(text: string): string {
  return `"${clip(text).replaceAll('"', '\\"')}"`;
}
