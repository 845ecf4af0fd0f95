import { type Glob, matches, SET_PREFIX } from "./patterns.ts";
import type { Matcher } from "./rules.ts";
import type { Environment, Tier, ToolInfo } from "./types.ts";

/** What is known of a tool, with or without a catalogue. */
export interface Tool {
  readonly name: string;
  /** Its set, written as a selector: `set:<name>`. */
  readonly set: string | undefined;
  /** Undefined for a tool that is missing from the catalogue. Without a catalogue, every tool is tier 1. */
  readonly tier: Tier | undefined;
  /** Undefined without a catalogue, when a tool may have any fact and be in any set. */
  readonly facts: readonly string[] | undefined;
  readonly environment: Environment;
}

export function listedTool({ name, set, tier, facts = [], environment = "production" }: ToolInfo): Tool {
  return { name, set: set === undefined ? undefined : SET_PREFIX + set, tier, facts: [...facts], environment };
}

export function unlistedTool(name: string, hasCatalogue: boolean): Tool {
  const [tier, facts] = hasCatalogue ? [undefined, []] : [1 as const, undefined];
  return { name, set: undefined, tier, facts, environment: "production" };
}

export function isSet(selector: Glob): boolean {
  return selector.head.startsWith(SET_PREFIX);
}

export function selects(rule: Matcher, tool: Tool): boolean {
  for (const selector of rule.tools) {
    const subject = isSet(selector) ? tool.set : tool.name;
    if (subject !== undefined && matches(selector, subject)) return true;
  }
  return false;
}

export function namesExactly(rule: Matcher, tool: Tool): boolean {
  return rule.tools.some((selector) => selector.literal && selector.text === tool.name);
}

/** Without a catalogue nobody knows a set's members, so a restriction on a set applies to every tool. */
export function mayRestrict(rule: Matcher, tool: Tool): boolean {
  return selects(rule, tool) || (tool.facts === undefined && rule.tools.some(isSet));
}

/** A fact that the tool does not declare can still restrict it, but can never permit. */
export function mayPermit(rule: Matcher, tool: Tool): boolean {
  return selects(rule, tool) && rule.conditions.every(({ fact }) => mayHave(tool, fact));
}

export function mayHave(tool: Tool, fact: string): boolean {
  return tool.facts?.includes(fact) ?? true;
}
