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
