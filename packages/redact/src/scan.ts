// One quick pass looks for the formats' cues. Only a format whose cue turns up is then searched for, and only in
// that passage. So ordinary text is read once, however many formats there are.

import { FORMATS, type Format } from "./formats.ts";
import type { Span } from "./mask.ts";
import { passageEnd, passageStart } from "./passages.ts";
import { findPrivateKeys, PRIVATE_KEY_CUE } from "./private-keys.ts";
import { isGenerated, keyShapedPart } from "./shapes.ts";

type Search = (passage: string, offset: number, spans: Span[], keyShapedOnly: boolean) => void;

/** What may stand before a word: an escape such as `\n`, `%20` or a terminal's colour ends in a letter or digit. */
const BEFORE_WORD = /(?<=^|[^A-Za-z0-9]|\\[nrt]|%[\dA-Fa-f]{2}|\\u\w{4}|[[;]\d{1,3}m)/;

/** More than any real token has. */
const MAX_DOTTED_PARTS = 8;

function searchFor({ kind, lead, body, startsWord, announced, pick }: Format): Search {
  // The boundary is checked after the lead has matched, which lets the engine skip ahead to the lead.
  const boundary = startsWord ? `(?<=${BEFORE_WORD.source}(?:${lead.source}))` : "";
  const pattern = new RegExp(`(?:${lead.source})${boundary}(${body.source})`, "g");
  return (passage, offset, spans, keyShapedOnly) => {
    pattern.lastIndex = 0;
    for (let match = pattern.exec(passage); match; match = pattern.exec(passage)) {
      const candidate = match[1] ?? "";
      const picked = pick ? pick(candidate) : candidate;
      const secret = keyShapedOnly && announced ? keyShapedPart(picked) : picked;
      if (secret === "") continue;
      const start = offset + pattern.lastIndex - candidate.length;
      // What was not picked may hold the next lead.
      pattern.lastIndex -= candidate.length - secret.length;
      const span = { start: announced ? start : offset + match.index, end: start + secret.length, kind };
      spans.push(
        ...(keyShapedOnly ? withoutNames(span, passage.slice(span.start - offset, span.end - offset)) : [span]),
      );
    }
  };
}

/** A token may hold dots, but so do a host's name and a chain of members: the parts that read as names stay visible. */
function withoutNames(span: Span, text: string): Span[] {
  const parts = text.split(".", MAX_DOTTED_PARTS);
  const hidden = parts.map((part, at) => at === 0 || isGenerated(part));
  if (parts.length < MAX_DOTTED_PARTS && !hidden.includes(false)) return [span];
  let next = span.start;
  return parts.flatMap((part, at) => {
    const start = next;
    next += part.length + 1;
    return hidden[at] && part ? { start, end: start + part.length, kind: span.kind } : [];
  });
}

const SEARCHES = FORMATS.map(searchFor);
/** Stands in place of a format's number. A key runs over many lines, so it is searched for in the whole text. */
const PRIVATE_KEYS = -1;

const CUES = [
  { id: PRIVATE_KEYS, source: PRIVATE_KEY_CUE.source },
  ...FORMATS.flatMap(({ lead, cues = [lead] }, id) => cues.map(({ source }) => ({ id, source }))),
].map((cue) => ({ ...cue, last: cue.source.slice(-1), endsHere: new RegExp(`(?<=${cue.source})`, "y") }));

const CUES_ENDING_IN = new Map(CUES.map(({ last }) => [last, CUES.filter((cue) => cue.last === last)]));

// Stopping at a rare character and looking back is several times faster than trying each prefix at each position.
const ANY_CUE = new RegExp(
  [...CUES_ENDING_IN]
    .map(([last, cues]) => `${last}(?<=${[...new Set(cues.map(({ source }) => source))].join("|")})`)
    .join("|"),
  "g",
);

/** Where the first cue at or after `from` ends, or infinity. */
function nextCue(text: string, from: number): number {
  ANY_CUE.lastIndex = from;
  return ANY_CUE.test(text) ? ANY_CUE.lastIndex : Number.POSITIVE_INFINITY;
}

function noteCues(text: string, end: number, cued: number[]): void {
  for (const { id, endsHere } of CUES_ENDING_IN.get(text.charAt(end - 1)) ?? []) {
    endsHere.lastIndex = end;
    if (!cued.includes(id) && endsHere.test(text)) cued.push(id);
  }
}

/** Adds the span of every credential in a known format. With `keyShapedOnly`, none that could be code. */
export function findFormats(text: string, spans: Span[], keyShapedOnly: boolean): void {
  let hasKeyMarker = false;
  for (let cue = nextCue(text, 0), end = 0; cue <= text.length; ) {
    const start = passageStart(text, cue - 1, end);
    end = passageEnd(text, cue);
    const cued: number[] = [];
    for (; cue <= end; cue = nextCue(text, cue)) noteCues(text, cue, cued);

    const passage = text.slice(start, end);
    // In the table's order, which decides whose name a mask takes.
    for (const id of cued.sort((a, b) => a - b)) SEARCHES[id]?.(passage, start, spans, keyShapedOnly);
    hasKeyMarker ||= cued.includes(PRIVATE_KEYS);
  }
  if (hasKeyMarker) findPrivateKeys(text, spans, keyShapedOnly);
}
