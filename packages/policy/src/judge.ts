import { bitOf } from "./environments.ts";
import { satisfiesAll, triggersAll } from "./facts.ts";
import { matchesAny } from "./patterns.ts";
import type { Plan } from "./plans.ts";
import { isLive, type Rule } from "./rules.ts";
import type { Decision, Effect, Environment, Facts } from "./types.ts";

/** One well-formed, classified target at one moment. */
export interface Situation {
  /** Case-folded. */
  readonly resource: string;
  readonly environment: Environment;
  readonly facts: Facts;
  readonly now: number;
}

/** The whole order of a decision. Every answer that is not a deny comes from here or from `judgeManual`. */
export function judge(plan: Plan, at: Situation): Decision {
  const { environment } = at;
  const { tier } = plan.tool;

  const deny = firstRestriction(plan.denies, at);
  if (tier === undefined && deny?.kind !== "policy") return byRegistry("deny", "unknown-tool", environment);
  if (deny) return byRule("deny", deny, environment);

  const grant = firstCover(plan.permits, at);
  if (!grant) return byDefault(environment);
  if (tier === 4) return byRegistry("deny", "manual-only", environment);

  const hold = firstRestriction(plan.holds, at);
  if (hold) return byRule("require_approval", hold, environment);
  if (tier === 3) return byRegistry("require_approval", "always-confirm", environment);

  const standing = tier === 2 ? firstCover(plan.confirmed, at) : grant;
  return standing
    ? byRule("allow", standing, environment)
    : byRegistry("require_approval", "confirm-once", environment);
}

/** An operator's own run: only deny policies stop it. */
export function judgeManual(plan: Plan, at: Situation): Decision {
  const deny = firstRestriction(plan.denies, at);
  if (deny?.kind === "policy") return byRule("deny", deny, at.environment);
  if (plan.tool.tier === undefined) return byRegistry("deny", "unknown-tool", at.environment);
  return { decision: "allow", source: "registry", environment: at.environment };
}

/** The ids of the wildcard and set grants under which this would be the first use of a tier 2 tool. */
export function awaitingConfirmation(plan: Plan, at: Situation): string[] {
  if (plan.tool.tier !== 2 || firstCover(plan.confirmed, at)) return [];
  return plan.permits.flatMap((grant) => (grant.effect === "allow" && firstCover([grant], at) ? (grant.id ?? []) : []));
}

function reaches(rule: Rule, at: Situation): boolean {
  return (rule.scope & bitOf(at.environment)) !== 0 && matchesAny(rule.resources, at.resource) && isLive(rule, at.now);
}

function firstRestriction(rules: readonly Rule[], at: Situation): Rule | undefined {
  for (const rule of rules) if (reaches(rule, at) && triggersAll(at.facts, rule.conditions)) return rule;
  return undefined;
}

function firstCover(rules: readonly Rule[], at: Situation): Rule | undefined {
  for (const rule of rules) if (reaches(rule, at) && satisfiesAll(at.facts, rule.conditions)) return rule;
  return undefined;
}

export function byRule(decision: Effect, { source, id }: Rule, environment: Environment): Decision {
  return id === undefined ? { decision, source, environment } : { decision, source, rule: id, environment };
}

export function byRegistry(decision: Effect, cause: Decision["cause"], environment: Environment): Decision {
  return { decision, source: "registry", cause, environment };
}

export function byDefault(environment: Environment): Decision {
  return { decision: "deny", source: "default-deny", environment };
}
