import { copyMasked, type Field, MAX_DEPTH } from "./deep.ts";
import { ExactValues } from "./exact-values.ts";
import { sensitivityOf } from "./field-names.ts";
import { mask } from "./mask.ts";
import { maskText } from "./text.ts";

export interface RedactorOptions {
  /** Secrets to mask wherever they appear, whatever their format. See {@link Redactor.add}. */
  values?: Iterable<string> | undefined;
  /** Exact names of fields that are never blanked. Their strings are still masked by format and exact value. */
  keep?: Iterable<string> | undefined;
}

export interface Redactor {
  /** Masks known formats and exact values. Line numbers stay, and masking again changes nothing. */
  redact(text: string): string;
  /**
   * A copy with every string and field name masked, and every field with a secret's name blanked. The copy is made
   * of plain objects and arrays; a cycle, binary data and nesting past 500 levels each become a mask.
   */
  redactDeep(value: unknown, options?: Pick<RedactorOptions, "keep">): unknown;
  /**
   * A copy for a person who must judge what someone else wrote. No field is blanked by its name, and a mask covers
   * only exact values and key-shaped characters. Throws a `RangeError` past 500 levels rather than hide the rest.
   */
  redactStrings(value: unknown): unknown;
  /**
   * Masks this value from now on: as typed, URL-encoded, JSON-escaped and in base64. One of under eight characters is
   * masked only as a whole word, and a blank one is ignored.
   */
  add(value: string): void;
  /** Stops masking this value, however often it was added. */
  remove(value: string): void;
}

const REMEMBERED_NAMES = 4096;
const LONGEST_REMEMBERED_NAME = 64;

/** A string is iterable too, and would be taken as a list of its characters. */
function listOf(option: string, list: Iterable<string> = []): Iterable<string> {
  if (typeof list === "string") throw new TypeError(`${option} must be a list of strings, not one string`);
  return list;
}

export function createRedactor(options: RedactorOptions = {}): Redactor {
  const exact = new ExactValues();
  for (const value of listOf("values", options.values)) exact.add(value);
  const kept = new Set(listOf("keep", options.keep));
  // Data repeats a few field names many times over.
  const fields = new Map<string, Field>();

  function redact(text: string): string {
    if (typeof text !== "string") throw new TypeError(`redact takes a string, not ${typeof text}: use redactDeep`);
    return maskText(text, exact, false);
  }

  function field(original: string): Field {
    let known = fields.get(original);
    if (known) return known;
    const name = redact(original);
    known = { name, sensitivity: sensitivityOf(name) };
    if (fields.size >= REMEMBERED_NAMES) fields.clear();
    if (name === original && name.length <= LONGEST_REMEMBERED_NAME) fields.set(name, known);
    return known;
  }

  return {
    redact,
    redactDeep(value, { keep } = {}) {
      const keptNow = keep && new Set(listOf("keep", keep));
      return copyMasked(value, {
        text: redact,
        field,
        keeps: (name) => kept.has(name) || keptNow?.has(name) === true,
        tooDeep: () => mask("too-deep"),
      });
    },
    redactStrings: (value) =>
      copyMasked(value, {
        text: (text) => maskText(text, exact, true),
        field: (name) => ({ name: maskText(name, exact, true), sensitivity: "plain" }),
        keeps: () => true,
        tooDeep() {
          throw new RangeError(`the value is nested more than ${MAX_DEPTH} levels deep`);
        },
      }),
    add(value) {
      exact.add(value);
      fields.clear();
    },
    remove: (value) => exact.remove(value),
  };
}

const formatsOnly = /* @__PURE__ */ createRedactor();

/** Masks credentials in known formats. Line numbers stay, and masking again changes nothing. */
export const redact: Redactor["redact"] = formatsOnly.redact;

/** A copy with known formats masked and every field with a secret's name blanked. See {@link Redactor.redactDeep}. */
export const redactDeep: Redactor["redactDeep"] = formatsOnly.redactDeep;
