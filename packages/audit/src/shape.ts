import { isRecord } from "@plane/protocol";

const MAX_FIELDS = 20;
const MAX_IDENTIFIER = 256;

/** Arguments that were refused can have any names. Those unlike a field's are only counted. */
const FIELD_NAME = /^[\w.-]{1,48}$/;

/** The shape of a call's arguments, as in `{ "files": "<array:3>" }`. Only `identifiers` keep their values. */
export function argumentShape(args: unknown, identifiers: readonly string[]): Record<string, unknown> | null {
  if (!isRecord(args)) return null;
  const names = Object.keys(args).filter((name) => args[name] !== undefined);
  const shown = names.filter((name) => FIELD_NAME.test(name)).slice(0, MAX_FIELDS);
  const fields = shown.map((name): [string, unknown] => {
    const value = args[name];
    return [name, identifiers.includes(name) && isIdentifier(value) ? value : shapeOf(value)];
  });
  if (names.length > shown.length) fields.push(["…", `<fields:${names.length - shown.length}>`]);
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
