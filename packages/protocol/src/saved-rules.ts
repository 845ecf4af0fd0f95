import { DEFAULT_POLICIES } from "@plane/policy";
import type { Tier } from "./common.ts";
import { sha256 } from "./digest.ts";
import { canonicalJson } from "./json.ts";

export type ConfigKind = "grant" | "policy" | "environment" | "limit";

/** Each list of a configuration, with the kind of rule that it holds. */
export const CONFIG_SECTIONS = [
  ["grants", "grant"],
  ["policies", "policy"],
  ["environments", "environment"],
  ["limits", "limit"],
] as const;

/** In characters of JSON. */
export const MAX_RULE_LENGTH = 16_000;

/** A rule with no id gets one made from its content, so that saving the same rule again names the same rule. */
export async function withId<Rule extends { id?: string | undefined }>(
  kind: ConfigKind,
  rule: Rule,
): Promise<Rule & { id: string }> {
  const { id, ...content } = rule;
  return { id: id ?? `${kind}_${(await sha256(canonicalJson(content))).slice(0, 16)}`, ...content } as Rule & {
    id: string;
  };
}

/** Whether this is one of the policies that ship with the plane, which no request can change or remove. */
export function isShipped(kind: string, id: string): boolean {
  return kind === "policy" && DEFAULT_POLICIES.some((policy) => policy.id === id);
}

/** Why a tool cannot have this tier, if it cannot. It binds a tool's author and an operator alike. */
export function tierProblem(tool: { writes: boolean; fund_moving: boolean }, tier: Tier): string | undefined {
  if (tool.fund_moving && tier < 3) return "a fund-moving tool must be tier 3 or 4";
  return tool.writes && tier === 1 ? "a tool that writes cannot be tier 1" : undefined;
}
