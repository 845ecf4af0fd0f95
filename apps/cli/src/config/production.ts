import { matchesResource, matchesTool, type ToolInfo } from "@plane/policy";
import { canonicalJson, type Environment, type EnvironmentRule } from "@plane/protocol";
import { groupBy } from "../group-by.ts";

/** Targets that may be `production` under the live rules and not under the proposed ones. */
export interface Lowering extends Pick<EnvironmentRule, "tool" | "when"> {
  rule: string;
  resources: string[];
  /** `null` where a rule that made them production goes, leaving them to other rules and each tool's default. */
  becomes: Environment | null;
}

const raises = (rule: EnvironmentRule): boolean => rule.environment === "production";
const lowers = (rule: EnvironmentRule): boolean => !raises(rule);
const conditionsOf = ({ tool, when }: EnvironmentRule): string => canonicalJson([tool, when]);

/**
 * A target leaves production in only two ways: a rule that put it there goes, or a new rule replaces a default or a
 * release that did. Both are listed even if a third rule still holds some of those targets, so none is missed.
 */
export function findLowerings(
  live: readonly EnvironmentRule[],
  proposed: readonly EnvironmentRule[],
  tools: readonly ToolInfo[],
): Lowering[] {
  const replacesProduction = ({ tool = "*", when = {} }: EnvironmentRule): boolean =>
    "release" in when || tools.some((each) => each.environment === "production" && matchesTool(tool, each));
  return [
    ...beyond(live.filter(raises), proposed.filter(raises)),
    ...beyond(proposed.filter(lowers).filter(replacesProduction), live.filter(lowers)),
  ];
}

/** The part of each rule that none of the others says as well. */
function beyond(rules: readonly EnvironmentRule[], others: readonly EnvironmentRule[]): Lowering[] {
  const alike = groupBy(others, conditionsOf);
  return rules.flatMap((rule) => {
    const { id, tool, when, environment } = rule;
    // Only an exact name lowers a release, so there a pattern stands for nothing.
    const exactOnly = lowers(rule) && when?.release !== undefined;
    const said = (alike.get(conditionsOf(rule)) ?? [])
      .flatMap((other) => other.resource)
      .filter((pattern) => !(exactOnly && pattern.includes("*")));
    const resources = [rule.resource].flat().filter((resource) => !matchesResource(said, resource));
    return resources.length > 0
      ? [{ rule: id, resources, tool, when, becomes: lowers(rule) ? environment : null }]
      : [];
  });
}
