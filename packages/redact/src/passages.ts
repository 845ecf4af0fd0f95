// No format reaches across a line end, or across the `",` between two JSON fields. So the passage between two such
// breaks can be searched by itself, and the work that a secret causes does not grow with the text around it.

function breaksAt(text: string, index: number): boolean {
  return text[index] === "\n" || (text[index] === "," && text[index - 1] === '"');
}

/** Where the passage that holds `index` starts, looking no further back than `limit`. */
export function passageStart(text: string, index: number, limit: number): number {
  let start = Math.max(index, limit);
  while (start > limit && !breaksAt(text, start - 1)) start--;
  return start;
}

export function passageEnd(text: string, index: number): number {
  let end = Math.min(index, text.length);
  while (end < text.length && !breaksAt(text, end)) end++;
  return end;
}

/** Whole passages that cover every `word` in the text and `margin` characters each side of it. They do not overlap. */
export function passagesAround(text: string, word: string, margin: number): string[] {
  const ranges: { start: number; end: number }[] = [];
  for (let at = text.indexOf(word); at >= 0; at = text.indexOf(word, at + word.length)) {
    const last = ranges.at(-1);
    const start = passageStart(text, at - margin, last?.end ?? 0);
    const end = last && last.end > at + margin ? last.end : passageEnd(text, at + margin);
    if (last?.end === start) last.end = end;
    else ranges.push({ start, end });
  }
  return ranges.map(({ start, end }) => text.slice(start, end));
}
