import { type Tier, type ToolInfo, type ToolListing, tierProblem } from "@plane/protocol";
import { createSearch, type Registry, type Tool, type ToolSearch } from "@plane/registry";

/** The registered tools, with the tiers that operators have set. */
export interface Catalogue {
  registry: Registry;
  /** As @plane/policy takes them. */
  infos: readonly ToolInfo[];
  listing(tool: Tool): ToolListing;
  search: ToolSearch;
}

export type Tiers = ReadonlyMap<string, Tier>;

function toolInfo(tool: Tool, tiers: Tiers): ToolInfo {
  const { name, toolSet, permissionTier, facts = [], environment = "production" } = tool.entry;
  const set = tiers.get(name);
  // A tool may have become a write since its tier was set.
  const tier = set && !tierProblem(tool, set) ? set : permissionTier;
  return { name, set: toolSet, tier, facts, environment };
}

export function createCatalogue(registry: Registry, tiers: Tiers): Catalogue {
  let search: ToolSearch | undefined;
  return {
    registry,
    infos: Object.freeze(registry.tools.map((tool) => Object.freeze(toolInfo(tool, tiers)))),
    listing: (tool) => ({
      name: tool.name,
      description: tool.entry.description,
      tool_set: tool.entry.toolSet,
      tier: toolInfo(tool, tiers).tier,
      writes: tool.writes,
      deferred: tool.entry.deferred ?? false,
      input_schema: tool.parameters.schema,
    }),
    search(query, visible) {
      search ??= createSearch(registry.tools);
      return search(query, visible);
    },
  };
}
