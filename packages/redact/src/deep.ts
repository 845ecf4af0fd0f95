import type { Sensitivity } from "./field-names.ts";
import { mask } from "./mask.ts";

/** Deeper than real data goes, and shallow enough for `JSON.stringify` and `structuredClone` in every runtime. */
export const MAX_DEPTH = 500;

export interface Field {
  /** The name with its own secrets masked. */
  name: string;
  sensitivity: Sensitivity;
}

export interface CopyRules {
  text(text: string): string;
  field(name: string): Field;
  /** Whether a field whose name marks it as secret is copied all the same. */
  keeps(name: string): boolean;
  tooDeep(): unknown;
}

type Fields = Record<string, unknown>;

const BLANK = mask("field");
const CIRCULAR = mask("circular");
const UNREADABLE = mask("unreadable");

/** Assigning to `__proto__` would change the copy's prototype and lose the field. */
function setField(target: Fields, name: string, value: unknown): void {
  if (name !== "__proto__") target[name] = value;
  else Object.defineProperty(target, name, { value, enumerable: true, writable: true, configurable: true });
}

/** Hands out names that `taken` lacks, so that two fields whose names become equal both survive. */
function uniqueNames(taken: (name: string) => boolean): (name: string) => string {
  let serial = 1;
  return (name) => {
    let unique = name;
    while (taken(unique)) unique = `${name} (${++serial})`;
    return unique;
  };
}

function fromEntries(entries: Iterable<[unknown, unknown]>): Fields {
  const fields: Fields = Object.create(null);
  const unique = uniqueNames((name) => name in fields);
  for (const [name, value] of entries) fields[unique(String(name))] = value;
  return fields;
}

/** What JSON should show of an instance: the contents that `JSON.stringify` would lose. */
function contentsOf(value: object): unknown {
  if (value instanceof Error) {
    const { name, message, stack, cause } = value;
    const errors = value instanceof AggregateError ? { errors: value.errors } : {};
    return { ...(value as object), name, message, stack, ...(cause === undefined ? {} : { cause }), ...errors };
  }
  if (value instanceof Map || value instanceof Headers || value instanceof URLSearchParams) return fromEntries(value);
  if (value instanceof Set) return [...value];
  if (value instanceof ArrayBuffer || ArrayBuffer.isView(value)) return mask("binary");
  if (value instanceof String || value instanceof Number || value instanceof Boolean) return value.valueOf();
  return "toJSON" in value && typeof value.toJSON === "function" ? value.toJSON() : { ...value };
}

// Masking runs while failures are being reported, so a getter or `toJSON` that throws must not cause another.
function readContents(value: object): unknown {
  try {
    return contentsOf(value);
  } catch {
    return UNREADABLE;
  }
}

function readField(source: Fields, name: string): unknown {
  try {
    return source[name];
  } catch {
    return UNREADABLE;
  }
}

/** One walk over one value. */
class Copier {
  readonly #rules: CopyRules;
  /** An object that is reached twice is copied once, so time is linear however much is shared. */
  readonly #copies = new Map<object, unknown>();

  constructor(rules: CopyRules) {
    this.#rules = rules;
  }

  copy(value: unknown, depth: number): unknown {
    if (typeof value === "string") return this.#rules.text(value);
    if (typeof value === "bigint") return this.#rules.text(String(value));
    // A function that was copied could run later, as `toJSON` does, and return what was masked.
    if (typeof value === "function" || typeof value === "symbol") return undefined;
    if (typeof value !== "object" || value === null) return value;

    const known = this.#copies.get(value);
    if (known !== undefined) return known;
    if (depth >= MAX_DEPTH) return this.#rules.tooDeep();
    this.#copies.set(value, CIRCULAR);
    const copy = this.#copyObject(value, depth + 1);
    this.#copies.set(value, copy);
    return copy;
  }

  #copyObject(value: object, depth: number): unknown {
    if (Array.isArray(value)) return [...value].map((item) => this.copy(item, depth));
    const prototype = Object.getPrototypeOf(value);
    if (prototype === Object.prototype || prototype === null) return this.#copyFields(value as Fields, depth);
    return this.copy(readContents(value), depth);
  }

  #copyFields(source: Fields, depth: number): Fields {
    const copy: Fields = {};
    let unique: ((name: string) => string) | undefined;
    for (const original of Object.keys(source)) {
      let { name, sensitivity } = this.#rules.field(original);
      if (name !== original) {
        unique ??= uniqueNames((other) => Object.hasOwn(copy, other) || Object.hasOwn(source, other));
        name = unique(name);
      }
      const value = readField(source, original);
      const shown =
        sensitivity === "plain" ||
        (sensitivity === "count" && typeof value === "number") ||
        this.#rules.keeps(original);
      setField(copy, name, shown ? this.copy(value, depth) : BLANK);
    }
    return copy;
  }
}

/** A masked copy made of plain objects, arrays and primitives. The input is only read. */
export function copyMasked(value: unknown, rules: CopyRules): unknown {
  return new Copier(rules).copy(value, 0);
}
