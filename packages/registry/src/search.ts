import { MAX_QUERY_LENGTH, MAX_SEARCH_RESULTS } from "@plane/protocol";
import MiniSearch, { type Query } from "minisearch";
import type { Tool } from "./registry.ts";
import { intentOfTask, intentOfTool } from "./search-intent.ts";
import { WEIGHTS, weighTerms } from "./search-terms.ts";
import { pairsOf, termsOf, withKinds } from "./search-words.ts";

/** Finds the best few tools for a task, best first, among those that `visible` lets through. */
export type ToolSearch = (query: string, visible: (tool: Tool) => boolean) => Tool[];

/** A term costs a pass over the tools that have it. These bound the work of one query. */
const MAX_MATCHES = 3000;
const MAX_GUESSES = 3;
/** A shorter word is near too many others for a misspelling to be guessed. */
const MIN_GUESSED = 4;
/** The share of its score that a tool keeps if it writes when the task is to read, or the other way round. */
const CROSS_PURPOSE = 0.5;
/** The share of the best score in its set that a tool gains: a task that misses its tool tends to hit a neighbour. */
const NEIGHBOUR = 0.5;

export function createSearch(tools: readonly Tool[]): ToolSearch {
  const rank = createRanking(tools);
  // Models see a name with `_` for its dot.
  const byName = new Map(tools.map((tool) => [tool.name.replace(".", "_"), tool]));

  return (given, visible) => {
    const query = given.slice(0, MAX_QUERY_LENGTH);
    const named = query.split(/[^\w.]+/).flatMap((word) => byName.get(word.replace(".", "_")) ?? []);
    const found = new Set<Tool>();
    for (const tool of [...named, ...rank(query)]) {
      if (visible(tool) && found.add(tool).size === MAX_SEARCH_RESULTS) break;
    }
    return [...found];
  };
}

/** Gives every tool that shares a term with a query, best first. */
function createRanking(tools: readonly Tool[]): (query: string) => Tool[] {
  const documents = tools.map((tool) => ({ tool, weights: weighTerms(tool), intent: intentOfTool(tool) }));
  const uses = new Map<string, number>();
  for (const { weights } of documents) for (const term of weights.keys()) uses.set(term, (uses.get(term) ?? 0) + 1);
  const weightOf = (id: number, term: string): number => documents[id]?.weights.get(term) ?? 0;
  // One field: with several, the library would judge a word's rarity in each apart, and count it once in each.
  const index = new MiniSearch({
    fields: ["terms"],
    tokenize: (terms) => terms.split(" "),
    searchOptions: {
      boostDocument: weightOf,
      // Length counts for little, since a longer list of terms is a better described tool, not a vaguer one.
      bm25: { k: 1.2, b: 0.4, d: 0.5 },
    },
  });
  index.addAll(documents.map(({ weights }, id) => ({ id, terms: [...weights.keys()].join(" ") })));

  /** The rarest terms say most about a task and cost least, so it is the commonest that are left out. */
  function compile(query: string): Query {
    const words = [...new Set(termsOf(withKinds(query)))];
    const cost = (term: string): number => uses.get(term) ?? 0;
    const known = [...new Set([...words, ...pairsOf(query)])].filter(cost).sort((a, b) => cost(a) - cost(b));
    let spent = 0;
    const afforded = known.filter((term, at) => {
      spent += cost(term);
      return at === 0 || spent <= MAX_MATCHES;
    });
    // Most unknown words are spelled right and near some keyword by chance, so a guess may only lead to a name.
    const guesses: Query = {
      queries: words.filter((word) => word.length >= MIN_GUESSED && !uses.has(word)).slice(0, MAX_GUESSES),
      prefix: true,
      fuzzy: 1,
      boostDocument: (id, term) => (weightOf(id, term) === WEIGHTS.name ? WEIGHTS.name : 0),
    };
    return { queries: [...afforded, guesses] };
  }

  return (query) => {
    const wanted = intentOfTask(query);
    const bestInSet = new Map<string, number>();
    const hits = index.search(compile(query)).map(({ id, score, queryTerms }) => {
      const { tool, intent } = documents[id] as (typeof documents)[number];
      // The library multiplies by the number of terms found, which would favour the wordiest tools.
      const own = score / queryTerms.length;
      bestInSet.set(tool.entry.toolSet, Math.max(own, bestInSet.get(tool.entry.toolSet) ?? 0));
      return { tool, score: own, fit: wanted && intent && wanted !== intent ? CROSS_PURPOSE : 1 };
    });
    for (const hit of hits)
      hit.score = hit.fit * (hit.score + NEIGHBOUR * (bestInSet.get(hit.tool.entry.toolSet) ?? 0));
    return hits.sort((a, b) => b.score - a.score).map(({ tool }) => tool);
  };
}
