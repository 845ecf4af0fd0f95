import { bitOf, strictestIn } from "./environments.ts";
import { satisfiesAll, triggersAll, valuesOf } from "./facts.ts";
import { matchesAny } from "./patterns.ts";
import type { ToolProfile } from "./plans.ts";
import type { Matcher } from "./rules.ts";
import type { Environment, Facts } from "./types.ts";

export const RELEASE = "release";

export function isRelease(facts: Facts): boolean {
  const values = valuesOf(facts, RELEASE);
  return values === null || (values !== undefined && values.length > 0);
}

/** The resources on which a rule may take a release out of production: those that it names exactly. */
export function releasedBy(rule: Matcher): string[] {
  if (!rule.conditions.some(({ fact }) => fact === RELEASE)) return [];
  return rule.resources.filter((glob) => glob.literal).map((glob) => glob.text);
}

/**
 * The strictest environment among the rules that any of the target's values triggers. The default counts as one of
 * them until a single rule accounts for every value, so a partial match can raise a target but never lower it.
 */
export function classify(tool: ToolProfile, resource: string, facts: Facts): Environment {
  const release = isRelease(facts);
  const replacesDefault = (rule: Matcher): boolean =>
    (release ? releasedBy(rule).includes(resource) : matchesAny(rule.resources, resource)) &&
    satisfiesAll(facts, rule.conditions);

  let found = 0;
  if (!tool.lowering.some(replacesDefault)) {
    found = release ? bitOf("production") : bitOf(tool.environment);
  }
  for (const rule of tool.raising) {
    if (matchesAny(rule.resources, resource) && triggersAll(facts, rule.conditions)) found |= rule.scope;
  }
  return strictestIn(found);
}
