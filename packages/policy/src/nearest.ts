import { quote } from "./errors.ts";

const MAX_WORD_LENGTH = 128;
const MAX_CANDIDATES = 10_000;

/**
 * The candidate that `word` most likely meant: a misspelling, an abbreviation (`merge_pr`) or a part of it.
 * Undefined if none is close. Names over 128 characters and candidates past the 10,000th are ignored.
 */
export function nearest(word: string, candidates: Iterable<string>): string | undefined {
  if (word === "" || word.length > MAX_WORD_LENGTH) return undefined;
  const typed = simplify(word);
  let best: string | undefined;
  let bestCost = Number.POSITIVE_INFINITY;
  let seen = 0;
  for (const candidate of candidates) {
    if (candidate === word) return word;
    if (++seen > MAX_CANDIDATES) break;
    if (candidate.length > MAX_WORD_LENGTH) continue;
    const cost = costOf(typed, simplify(candidate));
    if (cost < bestCost) [best, bestCost] = [candidate, cost];
  }
  return best;
}

/** The end of an error message: a suggestion if there is one, otherwise nothing. */
export function suggest(word: string, candidates: Iterable<string>): string {
  const meant = nearest(word, candidates);
  return meant === undefined ? "" : `; did you mean ${quote(meant)}?`;
}

/** Letter case, the choice of separator and a plural in "ies" should not count as edits. */
function simplify(name: string): string {
  return name
    .toLowerCase()
    .replace(/[-.:\s]/g, "_")
    .replace(/ies$/, "ys");
}

function costOf(typed: string, candidate: string): number {
  const budget = Math.min(3, Math.max(1, Math.floor(typed.length / 3)));
  const edits = editDistance(typed, candidate, budget);
  if (edits <= budget && edits < Math.max(typed.length, candidate.length)) return edits;
  // Between two and three edits, and the less that was left out the better.
  const omission = 2 + Math.abs(candidate.length - typed.length) / (MAX_WORD_LENGTH + 1);
  if (abbreviates(typed, candidate)) return omission;
  if (contains(candidate, typed)) return omission + 0.5;
  if (contains(typed, candidate)) return omission + 2;
  return Number.POSITIVE_INFINITY;
}

/** Whether `part` begins one of the words of `whole`. */
function contains(whole: string, part: string): boolean {
  return part.length >= 3 && `_${whole}`.includes(`_${part}`);
}

/** Whether `typed` is made of the beginnings of the candidate's words, in order: `merge_pr`, `env_scope`. */
function abbreviates(typed: string, candidate: string): boolean {
  if (typed.length < 3 || typed[0] !== candidate[0]) return false;
  const letters = typed.replaceAll("_", "");
  let reached = new Set([0]);
  for (const word of candidate.split("_")) {
    const next = new Set<number>();
    for (const start of reached) {
      for (let i = 0; i < word.length && word[i] === letters[start + i]; i++) next.add(start + i + 1);
    }
    if (next.has(letters.length)) return true;
    if (next.size === 0) return false;
    reached = next;
  }
  return false;
}

/** Insertions, deletions, substitutions and swaps of neighbours. Gives up with some larger number past `budget`. */
function editDistance(a: string, b: string, budget: number): number {
  if (Math.abs(a.length - b.length) > budget) return budget + 1;
  let same = 0;
  while (same < a.length && a[same] === b[same]) same++;
  const [x, y] = [a.slice(same), b.slice(same)];
  if (x === "" || y === "") return x.length + y.length;
  if (budget === 0) return 1;
  const rest = (i: number, j: number): number => 1 + editDistance(x.slice(i), y.slice(j), budget - 1);
  const swapped = x[0] === y[1] && x[1] === y[0];
  return Math.min(rest(1, 1), rest(1, 0), rest(0, 1), swapped ? rest(2, 2) : budget + 1);
}
