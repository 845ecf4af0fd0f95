import { isRecord } from "@plane/registry";

/** `"name": "value`, up to the closing quote or, in a text that was cut, the line's end. No part of it is tried twice. */
const QUOTED_FIELD = /("([\w .-]{1,64})"\s*:\s*")[^"\\\n]*(?:\\.[^"\\\n]*)*/g;

/**
 * Servers put JSON inside text: after a sentence, in a code fence, a record to a line, or as a string in other JSON.
 * The function that this gives copies a value, and in each of its strings blanks the fields that `blank` would.
 */
export function quotedFieldBlanker(blank: (value: unknown) => unknown): (value: unknown) => unknown {
  const masks = new Map<string, unknown>();
  function replace(field: string, opening: string, name: string): string {
    if (!masks.has(name)) masks.set(name, Object.values(blank({ [name]: "" }) as object)[0]);
    return masks.get(name) ? `${opening}${masks.get(name)}` : field;
  }
  return function copy(value): unknown {
    if (typeof value === "string") return value.replace(QUOTED_FIELD, replace);
    if (Array.isArray(value)) return value.map(copy);
    return isRecord(value)
      ? Object.fromEntries(Object.entries(value).map(([name, each]) => [name, copy(each)]))
      : value;
  };
}
