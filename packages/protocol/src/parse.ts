import { nearest } from "@plane/policy";
import * as z from "zod";
import { type ErrorCode, PlaneError } from "./errors.ts";

type Path = readonly PropertyKey[];

/** Lets text from outside stand in a message: whole, or not at all, since a secret cut in two could no longer be masked. */
export function quotable(text: string, length = 80): string {
  return text.length > length ? `(${text.length} characters)` : text;
}

/** Shortens a text that has already been masked. */
export function clip(text: string, length = 80): string {
  return text.length > length ? `${text.slice(0, length).toWellFormed()}…` : text;
}

/** `["files", 2, "path"]` as `files[2].path`. */
export function fieldPath(path: Path): string {
  return path
    .map((part, at) => (typeof part === "number" ? `[${part}]` : `${at ? "." : ""}${quotable(String(part))}`))
    .join("");
}

export function invalidField(code: ErrorCode, path: Path, problem: string, hint?: string): PlaneError {
  const field = fieldPath(path);
  return new PlaneError(code, field ? `${field}: ${problem}` : problem, {
    ...(field && { field }),
    ...(hint && { hint }),
  });
}

export function unknownField(code: ErrorCode, path: Path, name: string, known: readonly string[]): PlaneError {
  return invalidField(code, [...path, name], "unknown field", fieldHint(name, known));
}

function fieldHint(name: string, known: readonly string[]): string {
  const guess = nearest(name, known);
  return guess ? `did you mean ${guess}?` : known.length ? `the fields are ${known.join(", ")}` : "leave it out";
}

/** What to do about one of the unknown fields of an issue that `issueWording` worded. */
export function unknownFieldHint(issue: z.core.$ZodIssueUnrecognizedKeys, name: string): string {
  return fieldHint(name, issue.message.split(" ").filter(Boolean));
}

/** zod's `error` option, for every reader of these schemas. */
export function issueWording(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.input === undefined) return "required";
  if (issue.code === "unrecognized_keys" && issue.inst instanceof z.ZodObject) {
    // A finished issue no longer knows its schema, so the known names travel in the message.
    return Object.keys(issue.inst.shape).join(" ");
  }
  return undefined;
}

function tryParse<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
  code: ErrorCode,
): z.ZodSafeParseResult<z.output<Schema>> {
  try {
    return schema.safeParse(value, { error: issueWording });
  } catch (error) {
    // zod gathers every fault before it answers, and overflows the stack on some hundred thousand.
    throw error instanceof RangeError
      ? new PlaneError(code, "there are too many faults to name one: try a part of it")
      : error;
  }
}

/** Returns the parsed value, or throws a `PlaneError` that names the first field at fault. */
export function parseWith<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
  code: ErrorCode = "INVALID_REQUEST",
): z.output<Schema> {
  const parsed = tryParse(schema, value, code);
  if (parsed.success) return parsed.data;
  // A mistyped name also makes a required field missing; the mistyped one is the cause.
  const { issues } = parsed.error;
  const issue = issues.find((each) => each.code === "unrecognized_keys") ?? issues[0];
  if (issue?.code === "unrecognized_keys") {
    const [name = ""] = issue.keys;
    throw invalidField(code, [...issue.path, name], "unknown field", unknownFieldHint(issue, name));
  }
  throw invalidField(code, issue?.path ?? [], issue?.message.replace(/^Invalid input: /, "") ?? "invalid");
}
