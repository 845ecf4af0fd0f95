import { type Place, quote, RuleError } from "./errors.ts";
import { suggest } from "./nearest.ts";

/** Says what is wrong with a value, in words that follow its field's name. Undefined if nothing is. */
export type Check = (value: unknown) => string | undefined;

export interface Shape {
  readonly checks: ReadonlyMap<string, Check>;
  readonly required: readonly string[];
}

export function shape(required: Record<string, Check>, optional: Record<string, Check>): Shape {
  return { checks: new Map(Object.entries({ ...required, ...optional })), required: Object.keys(required) };
}

/** An object whose entries are all that it holds, from any realm: not an array, a `Map` or an instance of a class. */
export function isRecord(value: unknown): value is Record<string, unknown> {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null || Object.getPrototypeOf(prototype) === null;
}

/** An unknown field is refused, because a misspelt `when` or `expires_at` would silently widen a grant. */
export function assertShape(value: unknown, { checks, required }: Shape, place: Place): void {
  if (!isRecord(value)) throw new RuleError(place, undefined, "must be a plain object");
  for (const field in value) {
    const check = checks.get(field);
    if (!check) throw new RuleError(place, field, `is not a known field${suggest(field, checks.keys())}`);
    const given = value[field];
    const problem = given === undefined ? undefined : check(given);
    if (problem !== undefined) throw new RuleError(place, field, problem);
  }
  for (const field of required) {
    if (value[field] === undefined) throw new RuleError(place, field, "is required");
  }
}

export function oneOf(...choices: readonly string[]): Check {
  return (value) => {
    if (choices.includes(value as string)) return undefined;
    const expected = `must be one of ${choices.join(", ")}`;
    return typeof value === "string" ? `${expected}, not ${quote(value)}${suggest(value, choices)}` : expected;
  };
}

export function listOf(check: Check): Check {
  return (value) => {
    if (!Array.isArray(value)) return "must be a list";
    for (const item of value) {
      const problem = check(item);
      if (problem !== undefined) return problem;
    }
    return undefined;
  };
}

export function oneOrMore(check: Check, checkItem: Check = check): Check {
  const checkList = listOf(checkItem);
  return (value) => {
    if (!Array.isArray(value)) return check(value);
    return value.length === 0 ? "must not be an empty list" : checkList(value);
  };
}

export function ofType(type: "string" | "boolean"): Check {
  return (value) => (typeof value === type ? undefined : `must be a ${type}`);
}

const MAX_TEXT_LENGTH = 1024;

export const text: Check = (value) => {
  if (typeof value !== "string") return "must be a string";
  if (value === "") return "must not be empty";
  return value.length > MAX_TEXT_LENGTH ? `must be at most ${MAX_TEXT_LENGTH} characters long` : undefined;
};

const NOT_VISIBLE_ASCII = /[^!-~]/;
const STRAY = /^\s|\s$|[\p{Cc}\p{Cf}]/u;

/** A space or an invisible character pasted along with a name would make a deny match nothing. */
export const name: Check = (value) => {
  const problem = text(value);
  if (problem !== undefined || !NOT_VISIBLE_ASCII.test(value as string) || !STRAY.test(value as string)) return problem;
  return `has a space at one end or an invisible character: ${quote(value as string)}`;
};

const TIMESTAMP = /^(\d{4}-\d\d-(\d\d))T\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:\d\d)$/;

export const timestamp: Check = (value) => {
  const parts = typeof value === "string" ? TIMESTAMP.exec(value) : null;
  // Date.parse rolls 30 February over into March, so the day is read back.
  const real =
    parts && !Number.isNaN(Date.parse(parts[0])) && new Date(`${parts[1]}`).getUTCDate() === Number(parts[2]);
  return real ? undefined : "must be a real date and time with a zone, such as 2030-01-31T17:00:00Z";
};
