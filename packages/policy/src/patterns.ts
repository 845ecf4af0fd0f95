import type { Patterns } from "./types.ts";

/** A pattern, split at its stars. */
export interface Glob {
  readonly text: string;
  readonly literal: boolean;
  /** Whether its only star is its last character. */
  readonly open: boolean;
  readonly head: string;
  readonly middle: readonly string[];
  readonly tail: string;
}

const NO_PARTS: readonly string[] = [];

export function toList(patterns: Patterns): readonly string[] {
  return typeof patterns === "string" ? [patterns] : patterns;
}

/** Matches only this text, even if it has a star. */
export function toLiteral(text: string): Glob {
  return { text, literal: true, open: false, head: text, middle: NO_PARTS, tail: "" };
}

export function toGlob(text: string): Glob {
  const first = text.indexOf("*");
  if (first < 0) return toLiteral(text);
  const last = text.lastIndexOf("*");
  const middle = first === last ? NO_PARTS : text.slice(first, last).split("*").filter(Boolean);
  return {
    text,
    literal: false,
    open: first === text.length - 1,
    head: text.slice(0, first),
    middle,
    tail: text.slice(last + 1),
  };
}

/**
 * Takes each part at its first occurrence, which is never worse than a later one, so nothing is tried twice.
 *
 * No pattern has a literal star, so given another pattern's text this answers "does it match all that the other does?".
 */
export function matches(glob: Glob, text: string): boolean {
  if (glob.literal) return glob.text === text;
  if (glob.open) return hasPrefix(text, glob.head);
  return matchesParts(glob, text);
}

/** As `startsWith`, which V8 runs a character at a time and so at half the speed. */
export function hasPrefix(text: string, prefix: string): boolean {
  return prefix.length === 0 || text.slice(0, prefix.length) === prefix;
}

function matchesParts({ head, middle, tail }: Glob, text: string): boolean {
  const end = text.length - tail.length;
  if (end < head.length || !text.startsWith(head) || (tail !== "" && !text.endsWith(tail))) return false;
  let from = head.length;
  for (const part of middle) {
    const at = text.indexOf(part, from);
    from = at + part.length;
    if (at < 0 || from > end) return false;
  }
  return true;
}

export function matchesAny(globs: readonly Glob[], text: string): boolean {
  // Counted loops, here and in `judge`, because they are measurably faster than iterators on the path of a decision.
  for (let i = 0; i < globs.length; i++) if (matches(globs[i] as Glob, text)) return true;
  return false;
}

/** Whether some text matches both. */
export function overlaps(a: Glob, b: Glob): boolean {
  if (a.literal) return matches(b, a.text);
  if (b.literal) return matches(a, b.text);
  const headsAgree = a.head.startsWith(b.head) || b.head.startsWith(a.head);
  return headsAgree && (a.tail.endsWith(b.tail) || b.tail.endsWith(a.tail));
}

export function isBareWildcard(pattern: string): boolean {
  return /^\*+$/.test(pattern);
}

const NON_ASCII = /[\u0080-\uffff]/;

/**
 * Lowers only true capitals. `toLowerCase` alone also turns the Kelvin sign into `k`, which would let a look-alike
 * name use another resource's grant.
 */
export function foldCase(resource: string): string {
  const lower = resource.toLowerCase();
  if (lower === resource || !NON_ASCII.test(resource)) return lower;
  return resource.replace(/\p{Changes_When_Lowercased}/gu, (capital) => {
    const small = capital.toLowerCase();
    return small.toUpperCase() === capital ? small : capital;
  });
}

function matchesOne(pattern: string, text: string): boolean {
  return pattern === "*" || pattern === text || (pattern.includes("*") && matches(toGlob(pattern), text));
}

/** Whether a name, such as an agent's, matches. Letter case counts. */
export function matchesName(patterns: Patterns, name: string): boolean {
  return toList(patterns).some((pattern) => matchesOne(pattern, name));
}

/** Whether a resource matches. Letter case does not count. */
export function matchesResource(patterns: Patterns, resource: string): boolean {
  const folded = foldCase(resource);
  return toList(patterns).some((pattern) => matchesOne(foldCase(pattern), folded));
}

export const SET_PREFIX = "set:";

export interface NamedTool {
  name: string;
  set?: string | undefined;
}

/** Whether a tool matches by its name, or by its set for a selector that begins with `set:`. */
export function matchesTool(patterns: Patterns, tool: NamedTool): boolean {
  return toList(patterns).some((selector) =>
    selector.startsWith(SET_PREFIX)
      ? tool.set !== undefined && matchesOne(selector.slice(SET_PREFIX.length), tool.set)
      : matchesOne(selector, tool.name),
  );
}
