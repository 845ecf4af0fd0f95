import { PlaneError } from "./errors.ts";

export const MAX_BODY_BYTES = 5 * 1024 * 1024;
export const MAX_DEPTH = 64;
/** Five megabytes of `{},` would take most of a Worker's memory once parsed. */
export const MAX_VALUES = 400_000;
/** What an agent may send: far more than any call needs, and little work to refuse. */
export const MAX_CALL_VALUES = 20_000;

const QUOTE = 0x22;
const COMMA = 0x2c;
const BACKSLASH = 0x5c;
/** With this bit set, `[` reads as `{` and `]` as `}`. */
const FOLD = 0x20;
const OPEN = 0x7b;
const CLOSE = 0x7d;

/** Parses JSON from outside, refusing too deep or too many values before any is built. */
export function parseJson(text: string, subject = "the body", maxValues = MAX_VALUES): unknown {
  return parseJsonWithin(text, subject, { maxValues, usedValues: 0 });
}

/** What several texts may hold between them. */
export interface ValueBudget {
  readonly maxValues: number;
  usedValues: number;
}

/** The same, for one of several texts that are held together. */
export function parseJsonWithin(text: string, subject: string, budget: ValueBudget): unknown {
  const values = budget.usedValues + countValues(text, subject);
  if (values > budget.maxValues)
    throw new PlaneError("TOO_LARGE", `${subject} holds more than ${budget.maxValues} values`);
  try {
    const parsed: unknown = JSON.parse(text);
    budget.usedValues = values;
    return parsed;
  } catch (error) {
    // The engine's message quotes the text, which may hold a credential, so only the position is passed on.
    const position = /at position (\d+)/.exec(String(error))?.[1];
    throw new PlaneError(
      "INVALID_REQUEST",
      `${subject} is not valid JSON${position ? ` at position ${position}` : ""}`,
    );
  }
}

function countValues(text: string, subject: string): number {
  let depth = 0;
  let values = 0;
  for (let at = 0; at < text.length; at++) {
    const char = text.charCodeAt(at);
    if (char === QUOTE) {
      at = closingQuote(text, at);
    } else if (char === COMMA) {
      values++;
    } else if ((char | FOLD) === CLOSE) {
      depth--;
    } else if ((char | FOLD) === OPEN) {
      values++;
      if (++depth > MAX_DEPTH) throw new PlaneError("INVALID_REQUEST", `${subject} is nested deeper than ${MAX_DEPTH}`);
    }
  }
  return values;
}

function closingQuote(text: string, opening: number): number {
  for (let at = text.indexOf('"', opening + 1); at !== -1; at = text.indexOf('"', at + 1)) {
    let escapes = 0;
    while (text.charCodeAt(at - escapes - 1) === BACKSLASH) escapes++;
    if (escapes % 2 === 0) return at;
  }
  return text.length;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** JSON with every object's fields in order, so that equal values give equal text. */
export function canonicalJson(value: unknown): string {
  return JSON.stringify(value, (_name, field: unknown) =>
    isRecord(field) ? Object.fromEntries(Object.entries(field).sort(([a], [b]) => (a < b ? -1 : 1))) : field,
  );
}
