import { isRecord, MAX_QUERY_LENGTH, MAX_SEARCH_RESULTS } from "@plane/protocol";
import MiniSearch, { type SearchOptions } from "minisearch";
import * as z from "zod";
import type { Tool } from "./registry.ts";
import { kindsIn, synonymsOf, termsOf } from "./search-words.ts";

/** Finds the best few tools for a task, best first, among those that `visible` lets through. */
export type ToolSearch = (query: string, visible: (tool: Tool) => boolean) => Tool[];

const WEIGHTS = { name: 3, synonyms: 2, keywords: 2, description: 1, parameters: 1 };

/** A term costs a pass over the tools that have it, so only so many of a query's are used. */
const MAX_TERMS = 24;
/** What a tool is for is said first. The rest of a long text would only slow the index down. */
const MAX_INDEXED = 400;
/** A shorter word is near too many others for a misspelling to be guessed. */
const MIN_GUESSED = 4;

export function createSearch(tools: readonly Tool[]): ToolSearch {
  const known = new Set<string>();
  const index = new MiniSearch({
    fields: Object.keys(WEIGHTS),
    tokenize: (text) => [...new Set(termsOf(text.slice(0, MAX_INDEXED)))],
    processTerm: (term) => known.add(term) && term,
  });
  index.addAll(tools.map(documentOf));

  const guessed = (term: string): boolean => term.length >= MIN_GUESSED && !known.has(term);
  const options: SearchOptions = {
    boost: WEIGHTS,
    tokenize: (query) => [...new Set(termsOf(`${kindsIn(query)} ${query}`))].slice(0, MAX_TERMS),
    processTerm: (term) => term,
    prefix: guessed,
    fuzzy: (term) => (guessed(term) ? 1 : false),
  };
  // Models see a name with `_` for its dot.
  const byName = new Map(tools.map((tool) => [tool.name.replace(".", "_"), tool]));

  return (given, visible) => {
    const query = given.slice(0, MAX_QUERY_LENGTH);
    const named = query.split(/[^\w.]+/).flatMap((word) => byName.get(word.replace(".", "_")) ?? []);
    const found = new Set<Tool>();
    for (const tool of [...named, ...index.search(query, options).flatMap(({ id }) => tools[id] ?? [])]) {
      if (visible(tool) && found.add(tool).size === MAX_SEARCH_RESULTS) break;
    }
    return [...found];
  };
}

function documentOf(tool: Tool, id: number): Record<keyof typeof WEIGHTS, string> & { id: number } {
  const { name, description, keywords = [] } = tool.entry;
  return {
    id,
    name,
    synonyms: synonymsOf(name),
    keywords: keywords.join(" "),
    description,
    parameters: parameterWords(tool),
  };
}

/** The arguments' names, and the values that they may be chosen from. */
function parameterWords(tool: Tool): string {
  // A plain schema is read as it is, so that indexing builds no validators.
  const { properties } = tool.entry.parameters instanceof z.ZodType ? tool.parameters.schema : tool.entry.parameters;
  return Object.entries(isRecord(properties) ? properties : {})
    .flatMap(([name, schema]) => [name, ...(isRecord(schema) && Array.isArray(schema.enum) ? schema.enum : [])])
    .filter((word) => typeof word === "string")
    .join(" ");
}
