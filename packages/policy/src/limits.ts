import { matchesName, matchesTool, type NamedTool, SET_PREFIX } from "./patterns.ts";

export interface Limit {
  id?: string | undefined;
  /** A name or a pattern. */
  agent: string;
  /** A name, a pattern or `set:<name>`. */
  tool: string;
  per_minute?: number | undefined;
  writes_per_hour?: number | undefined;
}

/**
 * The value of `field` in the most specific limit that sets it and covers the call; among equals, the lowest.
 * Agent and tool weigh the same, so when one limit names the agent and another the tool, the lower holds.
 */
export function selectLimit(
  limits: readonly Limit[],
  call: { agent: string; tool: NamedTool },
  field: "per_minute" | "writes_per_hour",
): number | undefined {
  let selected: number | undefined;
  let best = -1;
  for (const limit of limits) {
    const value = limit[field];
    if (value == null || !matchesName(limit.agent, call.agent) || !matchesTool(limit.tool, call.tool)) continue;
    const rank = specificity(limit.agent) + specificity(limit.tool);
    if (rank > best || (rank === best && value < (selected ?? value))) [selected, best] = [value, rank];
  }
  return selected;
}

/** A name outweighs two patterns; a pattern or a set outweighs a bare `*`. */
function specificity(selector: string): number {
  if (!selector.includes("*") && !selector.startsWith(SET_PREFIX)) return 3;
  return /[^*]/.test(selector) ? 1 : 0;
}
