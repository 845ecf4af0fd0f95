import { type CallContext, embeddedText, unlessMissing } from "@plane/registry";
import pMap from "p-map";
import type { Client } from "../api/client.ts";
import { MODE, PARALLEL, readBlob } from "./trees.ts";

interface Line {
  number: number;
  text: string;
}

const MAX_LINES = 3;
const MAX_LINE_LENGTH = 200;

/**
 * GitHub also matches the text behind a mask, and cuts its fragments where masking may no longer know a secret. So it
 * only names the files: each is read and masked whole, and counts if every word shows in its path or in that text.
 */
export async function visibleMatches(
  client: Client,
  found: readonly { path: string; sha: string }[],
  words: readonly string[],
  masking: CallContext["masking"],
): Promise<{ path: string; lines: Line[] }[]> {
  const matches = await pMap(
    found,
    async ({ path, sha }) => {
      const bytes = await unlessMissing(readBlob(client, { path, sha, mode: MODE.file }));
      const shown = bytes ? masking.redact(embeddedText(bytes)) : "";
      const searched = `${path}\n${shown}`.toLowerCase();
      return words.every((word) => searched.includes(word)) ? { path, lines: bestLines(shown, words) } : [];
    },
    PARALLEL,
  );
  return matches.flat();
}

/** The first of the lines that hold the most words, in the file's order. */
function bestLines(shown: string, words: readonly string[]): Line[] {
  return shown
    .split("\n")
    .flatMap((line, index) => {
      const lower = line.toLowerCase();
      const places = words.map((word) => lower.indexOf(word)).filter((at) => at >= 0);
      return places.length > 0 ? { number: index + 1, line, places } : [];
    })
    .sort((a, b) => b.places.length - a.places.length)
    .slice(0, MAX_LINES)
    .sort((a, b) => a.number - b.number)
    .map(({ number, line, places }) => ({ number, text: around(line, Math.min(...places)) }));
}

function around(line: string, at: number): string {
  const start = Math.max(0, Math.min(at - MAX_LINE_LENGTH / 4, line.length - MAX_LINE_LENGTH));
  const end = start + MAX_LINE_LENGTH;
  const wholeCharacters = line.slice(start, end).replace(/\p{Surrogate}/gu, "");
  return `${start > 0 ? "…" : ""}${wholeCharacters.trim()}${end < line.length ? "…" : ""}`;
}
