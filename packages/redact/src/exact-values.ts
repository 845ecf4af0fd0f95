import { FORMATS } from "./formats.ts";
import { containsMask, mask, type Span } from "./mask.ts";
import { PRIVATE_KEY } from "./private-keys.ts";
import { spellingsOf } from "./spellings.ts";
import { StringIndex } from "./string-index.ts";

const KIND = "secret";
/** A shorter spelling is masked only as a whole word: `test` must not shred `latest`. */
const SHORTEST_MASKED_ANYWHERE = 8;
const JOINED = /[A-Za-z0-9]{2}/y;
const AFTER_ESCAPE = /(?<=\\[nrt]|%[\dA-F]{2})/y;

const OWN_KINDS = [KIND, PRIVATE_KEY, "field", "circular", "too-deep", "binary", "unreadable"];
const OWN_MASKS = new Set([...OWN_KINDS, ...FORMATS.map(({ kind }) => kind)].map(mask));
const LONGEST_MASK = Math.max(...[...OWN_MASKS].map(({ length }) => length));

function matchesAt(pattern: RegExp, text: string, index: number): boolean {
  pattern.lastIndex = index;
  return index >= 0 && pattern.test(text);
}

function isWholeWord(text: string, start: number, end: number): boolean {
  const starts = !matchesAt(JOINED, text, start - 1) || matchesAt(AFTER_ESCAPE, text, start);
  return starts && !matchesAt(JOINED, text, end - 1);
}

/** Whether this character belongs to a mask that this package writes. A secret such as `redacted` must not eat one. */
function isInMask(text: string, index: number): boolean {
  const from = Math.max(0, index - LONGEST_MASK);
  const near = text.slice(from, index + LONGEST_MASK);
  const open = near.lastIndexOf("[", index - from);
  const close = near.indexOf("]", open);
  return open >= 0 && close >= index - from && OWN_MASKS.has(near.slice(open, close + 1));
}

/** A set of secrets, each found in all of its spellings. */
export class ExactValues {
  readonly #spellings = new Map<string, string[]>();
  readonly #index = new StringIndex();

  add(value: string): void {
    if (typeof value !== "string") throw new TypeError(`a value to mask must be a string, not ${typeof value}`);
    if (containsMask(value)) throw new TypeError("a value to mask is itself masked: pass the real secret");
    if (this.#spellings.has(value)) return;
    const spellings = spellingsOf(value);
    this.#spellings.set(value, spellings);
    for (const spelling of spellings) this.#index.add(spelling);
  }

  remove(value: string): void {
    for (const spelling of this.#spellings.get(value) ?? []) this.#index.remove(spelling);
    this.#spellings.delete(value);
  }

  find(text: string, spans: Span[]): void {
    this.#index.find(text, (start, end) => {
      if (end - start < SHORTEST_MASKED_ANYWHERE && !isWholeWord(text, start, end)) return;
      if (!isInMask(text, start) && !isInMask(text, end - 1)) spans.push({ start, end, kind: KIND });
    });
  }
}
