// A private key is found line by line, not as "everything from BEGIN to END". So a key is masked when it is cut short,
// quoted, indented or behind a log's timestamps, and code placed between the two markers stays visible.

import type { Span } from "./mask.ts";
import { pattern } from "./pattern.ts";

export const PRIVATE_KEY = "private-key";

const SPACE = /[ +]|%20/;
/** Text without this holds no private key. */
export const PRIVATE_KEY_CUE = pattern`PRIVATE${SPACE}KEY(?:${SPACE}BLOCK)?-`;
const MARKER = new RegExp(pattern`-----(BEGIN|END)${SPACE}(?:[A-Z0-9]{2,10}${SPACE}){0,2}${PRIVATE_KEY_CUE}----`, "g");

const ESCAPED_SPACE = /\\{1,4}[nrt]|%(?:0A|0D|20)/;
/** A run of base64 as it appears in plain text, JSON or a URL. */
const BASE64 = /(?:[A-Za-z0-9+/]|\\{1,3}\/|\\u002[Bb]|%2[BF]){1,8192}(?:=|\\u003[Dd]|%3D){0,2}/;
/** Escapes are matched to be skipped, or their last letter would start the next run. */
const RUN = new RegExp(pattern`${ESCAPED_SPACE}|(${BASE64})`, "g");
const BLANK = pattern`^(?:\s|${ESCAPED_SPACE})*$`;
const PUNCTUATION = pattern`^(?:${/[\s"'`+,.…#*/>-]|\\{1,4}"/}|${ESCAPED_SPACE})*$`;
const LINE_END = /^(?:["'`\\\r\n]|$)/;
/** The end of one line, and whatever prefix the next one has. */
const ONE_LINE_END = /^(?:\r?\n|(?:\\r)?\\n)[^\n\\]*$/;

/** The most text between two parts of one key: room for `Proc-Type` and `DEK-Info` lines behind timestamps. */
export const LONGEST_GAP = 256;
const PEM_LINE = 64;
const LONG_LINE = 40;
const SHORT_LINE = 16;

/** The text between two markers, or between a marker and an end of the text. */
interface Region {
  start: number;
  end: number;
  /** The BEGIN marker before it. */
  opener: Span | undefined;
  /** The END marker after it. */
  closer: Span | undefined;
}

/** Over half of random base64 is capitals and digits. Under a quarter of a name or a path is. */
function looksRandom(run: string): boolean {
  return /[A-Z]/.test(run) && run.replace(/[^A-Z0-9]+/g, "").length * 4 >= run.length;
}

function isOnly(filler: RegExp, text: string, start: number, end: number): boolean {
  return end - start <= LONGEST_GAP && filler.test(text.slice(start, end));
}

/** The lines of key material that follow the region's opener or, with no opener, lead up to its closer. */
function findLines(text: string, { start, end, opener, closer }: Region, keyShapedOnly: boolean): Span[] {
  let lines: Span[] = [];
  let last = start;
  const adjoins = (at: number): boolean => isOnly(PUNCTUATION, text, last, at);

  function isLine(run: string, at: number): boolean {
    if (!keyShapedOnly && opener && run.length >= PEM_LINE && adjoins(at)) return true;
    if (run.length < SHORT_LINE || !looksRandom(run)) return false;
    return run.length >= LONG_LINE || lines.length > 0 || (opener !== undefined && adjoins(at));
  }

  // A key's last line may be too short to judge, so it is known by its padding or its place.
  function isLastLine(run: string, at: number): boolean {
    const after = at + run.length;
    if (run.endsWith("=") && run.length % 4 === 0 && LINE_END.test(text.charAt(after))) return true;
    if (keyShapedOnly && !looksRandom(run)) return false;
    if (!keyShapedOnly && closer && isOnly(ONE_LINE_END, text, after, end)) return true;
    return /[A-Z]/.test(run) && isOnly(PUNCTUATION, text, after, end) && adjoins(at);
  }

  for (const { 1: run, index } of text.slice(start, end).matchAll(RUN)) {
    const at = start + index;
    if (at - last > LONGEST_GAP) {
      if (opener) break;
      lines = [];
    }
    if (run === undefined || !(isLine(run, at) || (lines.length > 0 && isLastLine(run, at)))) continue;
    // In a diff, where the markers have one too, the `+` that starts a line is not part of the key.
    const sign = text.startsWith("\n+", at - 1) && text[(opener?.start ?? end) - 1] === "+" ? 1 : 0;
    last = at + run.length;
    lines.push({ start: at + sign, end: last, kind: PRIVATE_KEY });
  }
  if (closer && lines.length > 0 && end - last <= LONGEST_GAP) return [...lines, closer];
  return opener ? lines : [];
}

function* regionsBesideMarkers(text: string): Generator<Region> {
  let start = 0;
  let opener: Span | undefined;
  for (const { 0: found, 1: edge, index } of text.matchAll(MARKER)) {
    const marker = { start: index, end: index + found.length, kind: PRIVATE_KEY };
    const closer = edge === "END" ? marker : undefined;
    if (opener || closer) yield { start, end: index, opener, closer };
    opener = closer ? undefined : marker;
    start = marker.end;
  }
  if (opener) yield { start, end: text.length, opener, closer: undefined };
}

/** Adds the spans of PEM, OpenSSH and PGP private keys. A marker with no key beside it is ordinary text. */
export function findPrivateKeys(text: string, spans: Span[], keyShapedOnly: boolean): void {
  for (const region of regionsBesideMarkers(text)) {
    const parts = findLines(text, region, keyShapedOnly);
    // The opener is always masked with its key, so that masking again does not read on past the key's end.
    let current = parts.length > 0 ? (region.opener ?? parts.shift()) : undefined;
    if (!current) continue;
    spans.push(current);
    for (const part of parts) {
      if (isOnly(BLANK, text, current.end, part.start)) current.end = part.end;
      else {
        current = part;
        spans.push(part);
      }
    }
  }
}
