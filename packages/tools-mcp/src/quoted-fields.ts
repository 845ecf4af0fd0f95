import { isRecord, PlaneError } from "@plane/registry";

/** `"name": "value`, up to the closing quote or, in a text that was cut, the line's end. No part of it is tried twice. */
const JSON_FIELD = /("([\w .-]{1,64})"\s*:\s*")[^"\\\n]*(?:\\.[^"\\\n]*)*/g;
/** The same, as Python prints it. */
const PYTHON_FIELD = new RegExp(JSON_FIELD.source.replaceAll('"', "'"), "g");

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
  const blankText = (text: string): string => text.replace(JSON_FIELD, replace).replace(PYTHON_FIELD, replace);
  return function copy(value): unknown {
    // Masking comes first: blanking could take away the start of a secret, by which the rest of it is known.
    if (typeof value === "string") return blankText(value) === value ? value : blankText(String(blank(value)));
    if (Array.isArray(value)) return value.map(copy);
    return isRecord(value)
      ? Object.fromEntries(Object.entries(value).map(([name, each]) => [name, copy(each)]))
      : value;
  };
}

/** A failure quotes the server's message, which may hold such fields too. */
export function blankFailure(error: unknown, blank: (value: unknown) => unknown): unknown {
  if (!(error instanceof PlaneError)) return error;
  return new PlaneError(error.code, String(quotedFieldBlanker(blank)(error.message)), error.details);
}
