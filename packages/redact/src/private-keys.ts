// A private key is found line by line, not as "everything from BEGIN to END". So a key is masked when it is cut short,
// quoted, indented or behind a log's timestamps, and code placed between the two markers stays visible.

import type { Span } from "./mask.ts";

export const PRIVATE_KEY = "private-key";

const MARKER = /-{4,5} ?(BEGIN|END) (?:[A-Z0-9]{2,10} ){0,2}PRIVATE KEY(?: BLOCK)? ?-{4,5}/g;
/** An escaped line end, which is skipped, or a run of base64 as it appears in plain text, JSON or a URL. */
const RUN = /\\{1,4}[nrt]|((?:[A-Za-z0-9+/]|\\{1,3}\/|\\u002[Bb]|%2[BF]){1,8192}(?:=|\\u003[Dd]|%3D){0,2})/g;
const BLANK = /^(?:\s|\\{1,4}[nrt])*$/;
const PUNCTUATION = /^(?:[\s"'`+,.…#*>-]|\\{1,4}[nrt"])*$/;
const LINE_END = /^(?:["'`]|\\|\r|\n|$)/;

/** The most text between two parts of one key: room for `Proc-Type` and `DEK-Info` lines behind timestamps. */
const LONGEST_GAP = 256;
const FULL_LINE = 40;
const SHORT_LINE = 16;

/** Over half of random base64 is capitals and digits. Under a quarter of a name or a path is. */
function looksRandom(run: string): boolean {
  return /[A-Z]/.test(run) && run.replace(/[^A-Z0-9]+/g, "").length * 4 >= run.length;
}

function isOnly(filler: RegExp, text: string, start: number, end: number): boolean {
  return end - start <= LONGEST_GAP && filler.test(text.slice(start, end));
}

/** The lines of key material between `start` and `end`. With `opened`, a BEGIN marker ends at `start`. */
function findLines(text: string, start: number, end: number, opened: boolean): Span[] {
  const region = text.slice(start, end);
  let lines: Span[] = [];
  let last = 0;
  for (const { 1: run, index } of region.matchAll(RUN)) {
    if (index - last > LONGEST_GAP) {
      if (opened) break;
      lines = [];
    }
    if (run === undefined) continue;
    const after = index + run.length;
    const follows = lines.length > 0;
    const adjoins = (opened || follows) && isOnly(PUNCTUATION, region, last, index);
    const isLine = run.length >= (follows || adjoins ? SHORT_LINE : FULL_LINE) && looksRandom(run);
    // A key's last line may be too short to judge, so it is known by its padding or its place.
    const isLastLine =
      follows &&
      ((run.endsWith("=") && run.length % 4 === 0 && LINE_END.test(region.slice(after, after + 1))) ||
        (adjoins && /[A-Z]/.test(run) && isOnly(PUNCTUATION, region, after, region.length)));
    if (!isLine && !isLastLine) continue;
    // In a diff the `+` that starts each line is not part of the key.
    const sign = run[0] === "+" && region[index - 1] === "\n" && text[end - 1] === "+" ? 1 : 0;
    lines.push({ start: start + index + sign, end: start + after, kind: PRIVATE_KEY });
    last = after;
  }
  return opened || region.length - last <= LONGEST_GAP ? lines : [];
}

/** Adds the spans of PEM, OpenSSH and PGP private keys. A marker with no key beside it is ordinary text. */
export function findPrivateKeys(text: string, spans: Span[]): void {
  let previous: Span | undefined;
  const add = (part: Span): void => {
    if (previous && isOnly(BLANK, text, previous.end, part.start)) previous.end = part.end;
    else {
      previous = part;
      spans.push(part);
    }
  };

  let position = 0;
  let begin: Span | undefined;
  const readUpTo = (limit: number, end?: Span): void => {
    const lines = begin || end ? findLines(text, position, limit, begin !== undefined) : [];
    const last = lines.at(-1);
    if (!last) return;
    const closes = end && end.start - last.end <= LONGEST_GAP;
    if (begin) add(begin);
    lines.forEach(add);
    if (closes) add(end);
  };

  for (const match of text.matchAll(MARKER)) {
    const marker = { start: match.index, end: match.index + match[0].length, kind: PRIVATE_KEY };
    const opens = match[1] === "BEGIN";
    readUpTo(marker.start, opens ? undefined : marker);
    begin = opens ? marker : undefined;
    position = marker.end;
  }
  readUpTo(text.length);
}
