/** A stretch of the masked text that no edit may change, and the file's own text for it. */
export interface Fixed {
  start: number;
  end: number;
  real: string;
}

/** A file as an agent reads it. Whatever is decided from `shown` and the places of `fixed` tells it nothing new. */
export interface MaskedText {
  shown: string;
  /** In order, and apart. */
  fixed: Fixed[];
}

const MASK_START = "[plane-redacted:";
const KEY_MASK = `${MASK_START}private-key]`;
/** The most text that masking allows between two parts of one private key. */
const MAX_GAP_IN_KEY = 256;

/** Masking reads one passage at a time, and a passage ends with its line or in the `",` between two JSON fields. */
const FIELD_END = '",';
const BEFORE_PASSAGE = /(?<=^|\n|",)/y;
const AFTER_PASSAGE = /$|\r?\n|(?<="),/y;

/**
 * Fixes the whole passage around each mask, since the text beside a secret is often what marks it as one. Allowing the
 * edits there that happen to leave it masked would answer questions about its characters.
 */
export function maskedText(text: string, shown: string): MaskedText {
  if (shown === text) return { shown, fixed: [] };
  // Masking keeps line numbers, so the two texts can be compared line by line.
  const realLines = text.split("\n");
  const stretches: { start: number; end: number; realStart: number; realEnd: number }[] = [];
  let at = 0;
  let realAt = 0;
  let inKey = false;
  for (const [index, line] of shown.split("\n").entries()) {
    const real = realLines[index] ?? "";
    if (line !== real) {
      const { before, after } = freeEnds(line, real);
      const ends = { end: at + line.length - after, realEnd: realAt + real.length - after };
      const last = stretches.at(-1);
      // A secret's lines stay together: the diff of an edit inside a key would show its lines without BEGIN or END.
      const continues: boolean = !line.includes(MASK_START) || (inKey && at - (last?.end ?? 0) <= MAX_GAP_IN_KEY);
      if (last && continues) Object.assign(last, ends);
      else stretches.push({ start: at + before, realStart: realAt + before, ...ends });
      inKey = (continues || line.includes(KEY_MASK)) && real.lastIndexOf("-----END") <= real.lastIndexOf("-----BEGIN");
    }
    at += line.length + 1;
    realAt += real.length + 1;
  }
  const fixed = stretches.map(({ start, end, realStart, realEnd }) => ({
    start,
    end,
    real: text.slice(realStart, realEnd),
  }));
  return { shown, fixed };
}

/** How many characters at each end of a masked line lie outside the passages of its masks. */
function freeEnds(line: string, real: string): { before: number; after: number } {
  const lineEnd = line.endsWith("\r") && real.endsWith("\r") ? 1 : 0;
  const first = line.indexOf(MASK_START);
  if (first < 0) return { before: 0, after: lineEnd };
  const previous = line.lastIndexOf(FIELD_END, first);
  const next = line.indexOf(FIELD_END, line.lastIndexOf(MASK_START));
  const head = previous < 0 ? "" : line.slice(0, previous + FIELD_END.length);
  const tail = next < 0 ? "" : line.slice(next);
  return {
    // A line can also begin with the hidden end of a secret from the line above.
    before: real.startsWith(head) ? head.length : 0,
    after: tail && real.endsWith(tail) ? tail.length - '"'.length : lineEnd,
  };
}

/**
 * Replaces `find`, which stands at `at`. It may reach into a fixed stretch to say where it is, if `replace` repeats
 * that part. `undefined` means that a fixed stretch would change, or be joined to other text.
 */
export function replaceAt(file: MaskedText, at: number, find: string, replace: string): MaskedText | undefined {
  const end = at + find.length;
  const shown = file.shown.slice(0, at) + replace + file.shown.slice(end);
  const growth = replace.length - find.length;
  const fixed: Fixed[] = [];
  for (const stretch of file.fixed) {
    if (stretch.start >= at && stretch.end <= end) return undefined;
    const moved =
      stretch.start < at ? stretch : { ...stretch, start: stretch.start + growth, end: stretch.end + growth };
    if (moved.start < (fixed.at(-1)?.end ?? 0)) return undefined;
    const isNear = stretch.start <= end + FIELD_END.length && stretch.end >= at - FIELD_END.length;
    if (isNear && !standsAlone(shown, moved, file.shown.slice(stretch.start, stretch.end))) return undefined;
    fixed.push(moved);
  }
  return { shown, fixed };
}

function standsAlone(shown: string, { start, end }: Fixed, passage: string): boolean {
  BEFORE_PASSAGE.lastIndex = start;
  AFTER_PASSAGE.lastIndex = end;
  return shown.slice(start, end) === passage && BEFORE_PASSAGE.test(shown) && AFTER_PASSAGE.test(shown);
}

export function unmasked({ shown, fixed }: MaskedText): string {
  const parts = fixed.map(({ start, real }, index) => shown.slice(fixed[index - 1]?.end ?? 0, start) + real);
  return parts.join("") + shown.slice(fixed.at(-1)?.end ?? 0);
}
