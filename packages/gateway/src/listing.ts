import type { Tool } from "@plane/registry";
import type { RuleSet } from "./rule-set.ts";

/** Whether the tool works as configured, and the rules could let this agent call it somewhere. */
export function isCallable({ engine }: RuleSet, agent: string, tool: Tool, now: number): boolean {
  return !tool.unavailable && !engine.screen({ agent, tool: tool.name, targets: [], now });
}

export function callableTools(rules: RuleSet, agent: string, now: number): Tool[] {
  return rules.catalogue.registry.tools.filter((tool) => isCallable(rules, agent, tool, now));
}
