import { quote, RuleError } from "./errors.ts";
import { assertShape } from "./shapes.ts";
import { listedTool, type Tool } from "./tools.ts";
import type { ToolInfo } from "./types.ts";
import { TOOL } from "./validate.ts";

export type Catalogue = ReadonlyMap<string, Tool>;

const indexed = new WeakMap<readonly ToolInfo[], Catalogue>();

/** Checks and indexes tools by name. A frozen array is read once, however many engines share it. */
export function toCatalogue(tools: readonly ToolInfo[]): Catalogue {
  const known = indexed.get(tools);
  if (known) return known;
  const catalogue = new Map<string, Tool>();
  for (const [index, entry] of tools.entries()) {
    // Only these fields are read, so a host may pass its own richer entries.
    const { name, set, tier, facts, environment } = entry ?? {};
    const tool = { name, set, tier, facts, environment };
    assertShape(tool, TOOL, { kind: "tool", index });
    if (catalogue.has(name)) throw new RuleError({ kind: "tool", index }, "name", `${quote(name)} is used twice`);
    catalogue.set(name, listedTool(tool));
  }
  if (Object.isFrozen(tools)) indexed.set(tools, catalogue);
  return catalogue;
}
