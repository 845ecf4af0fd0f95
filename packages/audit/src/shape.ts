import { clip, isRecord } from "@plane/protocol";
import type { Redactor } from "@plane/redact";

const MAX_FIELDS = 32;
const MAX_IDENTIFIER = 256;

/** The shape of a call's arguments, as in `{ "files": "<array:3>" }`. Only `identifiers` keep their values. */
export function argumentShape(
  args: unknown,
  identifiers: readonly string[],
  redactor: Redactor,
): Record<string, unknown> | null {
  if (!isRecord(args)) return null;
  const names = Object.keys(args).filter((name) => args[name] !== undefined);
  const fields = names.slice(0, MAX_FIELDS).map((name): [string, unknown] => {
    const value = args[name];
    // Arguments that were refused can have any names.
    return [clip(redactor.redact(name)), identifiers.includes(name) && isIdentifier(value) ? value : shapeOf(value)];
  });
  if (names.length > MAX_FIELDS) fields.push(["…", `<fields:${names.length - MAX_FIELDS}>`]);
  return Object.fromEntries(fields);
}

function isIdentifier(value: unknown): boolean {
  return typeof value === "string" ? value.length <= MAX_IDENTIFIER : typeof value !== "object";
}

function shapeOf(value: unknown): string {
  if (typeof value === "string") return `<string:${value.length}>`;
  if (Array.isArray(value)) return `<array:${value.length}>`;
  if (isRecord(value)) return `<object:${Object.keys(value).length}>`;
  return value === null ? "<null>" : `<${typeof value}>`;
}
