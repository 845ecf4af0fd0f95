import { randomBytes } from "node:crypto";

/** The secrets of a run, and the search for them. */
export interface Planted {
  /** A new secret in no known format, so that only masking by its value can hide it. */
  invent(name: string): string;
  plant(name: string, value: string): string;
  /** Notes each secret of which the text holds a piece. */
  search(place: string, text: string): void;
  leaks: string[];
}

/** A piece this long is found wherever it starts a word, and one twice as long anywhere. */
const PIECE = 16;
const PIECES = new RegExp(`[A-Za-z0-9]{${PIECE}}`, "g");

export const base64 = (text: string): string => Buffer.from(text).toString("base64");

export function createPlanted(): Planted {
  const values = new Set<string>();
  const names = new Map<string, string>();
  const leaks: string[] = [];

  function plant(name: string, value: string): string {
    if (values.has(value)) return value;
    values.add(value);
    for (const spelling of [value, base64(value)]) {
      for (let at = 0; at + PIECE <= spelling.length; at++) names.set(spelling.slice(at, at + PIECE), name);
    }
    return value;
  }

  return {
    leaks,
    plant,
    invent: (name) => plant(name, randomBytes(24).toString("hex")),
    search(place, text) {
      const found = new Set<string | undefined>();
      for (const [piece] of text.matchAll(PIECES)) found.add(names.get(piece));
      for (const name of found) if (name) leaks.push(`${name} is in ${place}`);
    },
  };
}
