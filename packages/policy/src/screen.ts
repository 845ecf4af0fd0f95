import { isRelease, RELEASE, releasedBy } from "./classify.ts";
import { bitOf, EVERYWHERE, type Scope, strictestIn } from "./environments.ts";
import { type Condition, implies, satisfies, triggers, valuesOf } from "./facts.ts";
import { type Glob, matches, matchesAny, overlaps } from "./patterns.ts";
import type { Plan, ToolProfile } from "./plans.ts";
import { isLive, type Matcher, type Rule } from "./rules.ts";
import { mayHave, mayPermit } from "./tools.ts";
import type { Facts } from "./types.ts";

/**
 * All the targets that a call might turn out to have: one resource or any that matches a pattern, with these facts and
 * perhaps more. Every "may" below errs towards yes and every "must" towards no, which is what keeps screening sound.
 */
export interface Prospect {
  readonly resource: Glob;
  readonly facts: Facts;
}

/** Whether some grant may still cover the prospect in an environment where no deny is certain. */
export function mayBeGranted(plan: Plan, prospect: Prospect, now: number): boolean {
  const grants = plan.shortlist.grants.filter((grant) => isLive(grant, now));
  const denies = [...denyPolicies(plan), ...grants.filter((grant) => grant.effect === "deny")];
  return grants.some(
    (grant) =>
      grant.effect !== "deny" &&
      mayPermit(grant, plan.tool) &&
      maySatisfy(plan.tool, prospect.facts, grant.conditions) &&
      grant.resources.some((granted) => {
        if (!overlaps(granted, prospect.resource)) return false;
        // Only resources in both count, so the narrower of the two may stand for them.
        const resource = prospect.resource.literal ? prospect.resource : granted;
        return (grant.scope & openEnvironments(plan.tool, denies, { ...prospect, resource }, grant.conditions)) !== 0;
      }),
  );
}

/** The deny policy that stops the prospect wherever it ends up. If it takes several, the first of them. */
export function certainPolicy(plan: Plan, prospect: Prospect): Rule | undefined {
  const policies = denyPolicies(plan).filter((rule) => mustTrigger(rule, prospect, []));
  if (policies.length === 0 || openEnvironments(plan.tool, policies, prospect, []) !== 0) return undefined;
  const possible = possibleEnvironments(plan.tool, prospect, []);
  return policies.find(({ scope }) => (possible & ~scope) === 0) ?? policies.find(({ scope }) => possible & scope);
}

function denyPolicies({ agent, tool }: Plan): Rule[] {
  return tool.denies.filter((policy) => matchesAny(policy.agents, agent));
}

/** Where the prospect may end up without meeting a certain deny, supposing that it satisfies `assumed`. */
function openEnvironments(
  tool: ToolProfile,
  denies: readonly Rule[],
  prospect: Prospect,
  assumed: readonly Condition[],
): Scope {
  let open = possibleEnvironments(tool, prospect, assumed);
  for (const rule of denies) if (mustTrigger(rule, prospect, assumed)) open &= ~rule.scope;
  return open;
}

/** Every answer that `classify` may still give. */
export function possibleEnvironments(tool: ToolProfile, prospect: Prospect, assumed: readonly Condition[]): Scope {
  const { resource, facts } = prospect;
  const release = isRelease(facts) || assumed.some(({ fact }) => fact === RELEASE);
  const mayReach = (rule: Matcher): boolean => rule.resources.some((glob) => overlaps(glob, resource));

  // What a classification may start from: a rule that accounts for every value, the default, or a release.
  let starts = 0;
  let defaultMayStand = true;
  for (const rule of tool.lowering) {
    const reached = release ? releasedBy(rule).some((name) => matches(resource, name)) : mayReach(rule);
    if (reached && maySatisfy(tool, facts, rule.conditions)) starts |= rule.scope;
    if (rule.conditions.length === 0 && matchesAny(rule.resources, resource.text)) defaultMayStand = false;
  }
  if (release || mayHave(tool, RELEASE)) starts |= bitOf("production");
  if (!release && defaultMayStand) starts |= bitOf(tool.environment);

  // Rules can only raise it from there.
  let floor = starts & -starts;
  let possible = starts;
  for (const rule of tool.raising) {
    if (mustTrigger(rule, prospect, assumed)) floor |= rule.scope;
    if (mayReach(rule) && rule.conditions.every((on) => mayHave(tool, on.fact) || triggers(facts, on))) {
      possible |= rule.scope;
    }
  }
  return possible & atLeast(floor);
}

/** The strictest of these environments, and any that is stricter. */
function atLeast(scope: Scope): Scope {
  return EVERYWHERE & -bitOf(strictestIn(scope));
}

function maySatisfy(tool: ToolProfile, facts: Facts, conditions: readonly Condition[]): boolean {
  return conditions.every((condition) => {
    const values = valuesOf(facts, condition.fact);
    return values === undefined || values?.length === 0 ? mayHave(tool, condition.fact) : satisfies(facts, condition);
  });
}

/** A restriction is certain if a known value triggers it, or if any value that satisfies `assumed` would. */
function mustTrigger(rule: Matcher, { resource, facts }: Prospect, assumed: readonly Condition[]): boolean {
  return (
    matchesAny(rule.resources, resource.text) &&
    rule.conditions.every((condition) => triggers(facts, condition) || implies(assumed, condition))
  );
}
