import { isRecord } from "@plane/protocol";
import * as z from "zod";
import type { Tool } from "./registry.ts";
import { SYNONYMS } from "./search-synonyms.ts";
import { pairsOf, termsOf } from "./search-words.ts";

/** A summary outweighs keywords, so that a tool with many of them does not crowd out a remote one, which has none. */
export const WEIGHTS = { name: 2.5, synonym: 2, summary: 2, keyword: 1.7, other: 0.8 };

/** What a tool is for is said first. The rest of a long text would only slow the index down. */
const MAX_INDEXED = 400;

/** In a list with commas, a word stands for itself and a phrase for its pairs of words. */
const termsOfList = (list: string): string[] =>
  list.split(",").flatMap((item) => (item.trim().includes(" ") ? pairsOf(item) : termsOf(item)));

const SYNONYMS_BY_TERM = new Map(
  Object.entries(SYNONYMS).map(([word, others]) => [termsOf(word).join(), termsOfList(others)]),
);

/** The terms that find a tool. Each counts once, at the weight of the best place that it stands in. */
export function weighTerms(tool: Tool): Map<string, number> {
  const name = termsOf(tool.name);
  const keywords = (tool.entry.keywords ?? []).join().slice(0, MAX_INDEXED);
  const [summary = "", ...details] = tool.entry.description.slice(0, MAX_INDEXED).split(/\.\s/);
  // Lightest first, so that a better place overwrites a worse one.
  const places: [terms: string[], weight: number][] = [
    [termsOf(`${details.join()} ${keywords} ${parameterWords(tool).slice(0, MAX_INDEXED)}`), WEIGHTS.other],
    [termsOfList(keywords), WEIGHTS.keyword],
    [termsOf(summary), WEIGHTS.summary],
    [name.flatMap((term) => SYNONYMS_BY_TERM.get(term) ?? []), WEIGHTS.synonym],
    [name, WEIGHTS.name],
  ];
  return new Map(places.flatMap(([terms, weight]) => terms.map((term) => [term, weight] as const)));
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
