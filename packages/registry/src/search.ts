import MiniSearch from "minisearch";
import type { Tool } from "./registry.ts";

/** Finds tools by what a task needs, best first, among those that `visible` lets through. */
export type ToolSearch = (query: string, visible: (tool: Tool) => boolean) => Tool[];

export function createSearch(tools: readonly Tool[]): ToolSearch {
  const index = new MiniSearch({ fields: ["name", "description", "keywords"] });
  index.addAll(
    tools.map(({ entry }, id) => ({
      id,
      name: entry.name,
      description: entry.description,
      keywords: entry.keywords?.join(" "),
    })),
  );
  return (query, visible) =>
    index
      .search(query, { boost: { name: 2 }, prefix: true, fuzzy: 0.2 })
      .flatMap(({ id }) => tools[id] ?? [])
      .filter(visible);
}
