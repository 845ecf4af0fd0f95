import { PlaneError } from "@plane/protocol";

/** Reads a form as people fill it in: stray spaces do not count, and a blank field is absent. */
export interface FormValues {
  text(name: string): string;
  optional(name: string): string | undefined;
  /** Exactly as it was typed. */
  raw(name: string): string;
  /** Names separated by commas or spaces. */
  words(name: string): string[];
  /** One name. A list is refused: taken for a single name, it would be accepted and match nothing. */
  word(name: string): string | undefined;
  /** The values of a group of checkboxes. */
  chosen(name: string): string[];
  checked(name: string): boolean;
  number(name: string): number | undefined;
  /** A `datetime-local` field, in UTC. */
  time(name: string): string | undefined;
}

export function formValues(data: FormData): FormValues {
  const raw = (name: string): string => String(data.get(name) ?? "");
  const text = (name: string): string => raw(name).trim();
  const words = (name: string): string[] => text(name).match(/[^\s,]+/g) ?? [];
  return {
    raw,
    text,
    optional: (name) => text(name) || undefined,
    words,
    word(name) {
      if (words(name).length > 1) throw badField(name, `give one ${name} or one pattern, not a list`);
      return words(name)[0];
    },
    chosen: (name) => data.getAll(name).map(String),
    checked: (name) => data.has(name),
    number: (name) => (text(name) ? Number(text(name)) : undefined),
    time: (name) => (text(name) ? new Date(text(name)).toISOString() : undefined),
  };
}

/** A refusal in the plane's own form, so that the field is marked as it would be for one of the plane's. */
export function badField(field: string, message: string, hint?: string): PlaneError {
  return new PlaneError("INVALID_REQUEST", message, { field, hint });
}
