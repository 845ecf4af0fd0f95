import type { Scope } from "./environments.ts";
import { satisfiesAll, triggersAll } from "./facts.ts";
import { matchesAny } from "./patterns.ts";
import type { Plan } from "./plans.ts";
import { isLive, type Rule } from "./rules.ts";
import { type Candidate, candidatesFor, namesResource } from "./shortlist.ts";
import { mayPermit, namesExactly } from "./tools.ts";
import type { Decision, Effect, Environment, Facts } from "./types.ts";

/** One well-formed, classified target at one moment. */
export interface Situation {
  /** Case-folded. */
  readonly resource: string;
  readonly environment: Environment;
  /** The same environment, as its bit. */
  readonly scope: Scope;
  readonly facts: Facts;
  /** Reading the clock is slow, so it may be left until a rule that expires is met. */
  now: number | undefined;
}

/** The whole order of a decision. Every answer that is not a deny comes from here or from `judgeManual`. */
export function judge(plan: Plan, at: Situation): Decision {
  const { environment, facts } = at;
  const { tool } = plan;

  const forbidding = firstPolicy(tool.denies, plan.agent, at);
  if (forbidding) return byPolicy(forbidding, environment);
  if (tool.tier === undefined) return byRegistry("deny", "unknown-tool", environment);

  let covered = false;
  let holding: Candidate | undefined;
  let allowing: Candidate | undefined;
  for (let each = candidatesFor(plan.shortlist, at.resource); each; each = each.next) {
    if (!reaches(each, at)) continue;
    if (each.effect === "allow") {
      if (!satisfiesAll(facts, each.conditions)) continue;
      covered = true;
      if (tool.tier !== 2 || isConfirmed(plan, each.grant)) allowing ??= each;
    } else if (triggersAll(facts, each.conditions)) {
      if (each.effect === "deny") return byGrant(each, environment);
      holding ??= each;
      covered ||= mayPermit(each.grant, tool) && satisfiesAll(facts, each.conditions);
    }
  }
  if (!covered) return byDefault(environment);
  if (tool.tier === 4) return byRegistry("deny", "manual-only", environment);

  const demanding = firstPolicy(tool.holds, plan.agent, at);
  if (demanding) return byPolicy(demanding, environment);
  if (holding) return byGrant(holding, environment);
  if (tool.tier === 3) return byRegistry("require_approval", "always-confirm", environment);
  return allowing ? byGrant(allowing, environment) : byRegistry("require_approval", "confirm-once", environment);
}

/** An operator's own run: only deny policies stop it. */
export function judgeManual({ agent, tool }: Plan, at: Situation): Decision {
  const forbidding = firstPolicy(tool.denies, agent, at);
  if (forbidding) return byPolicy(forbidding, at.environment);
  if (tool.tier === undefined) return byRegistry("deny", "unknown-tool", at.environment);
  return { decision: "allow", source: "registry", environment: at.environment };
}

/** The ids of the wildcard and set grants under which this would be the first use of a tier 2 tool. */
export function awaitingConfirmation(plan: Plan, at: Situation): string[] {
  if (plan.tool.tier !== 2) return [];
  const ids: string[] = [];
  for (let each = candidatesFor(plan.shortlist, at.resource); each; each = each.next) {
    if (each.effect !== "allow" || !reaches(each, at) || !satisfiesAll(at.facts, each.conditions)) continue;
    if (isConfirmed(plan, each.grant)) return [];
    if (each.id !== undefined) ids.push(each.id);
  }
  return ids;
}

/** Whether a person has agreed to this tool under this grant: by naming it there, or by approving its first use. */
function isConfirmed({ tool, confirmations }: Plan, grant: Rule): boolean {
  return (
    namesExactly(grant, tool) || confirmations.some((given) => given.grant === grant.id && given.tool === tool.name)
  );
}

function reaches(candidate: Candidate, at: Situation): boolean {
  if ((candidate.scope & at.scope) === 0 || !namesResource(candidate, at.resource)) return false;
  if (candidate.expiresAt === undefined) return true;
  at.now ??= Date.now();
  return isLive(candidate, at.now);
}

function firstPolicy(policies: readonly Rule[], agent: string, at: Situation): Rule | undefined {
  for (let i = 0; i < policies.length; i++) {
    const policy = policies[i] as Rule;
    if (
      triggersAll(at.facts, policy.conditions) &&
      (policy.scope & at.scope) !== 0 &&
      (policy.blanket || (matchesAny(policy.resources, at.resource) && matchesAny(policy.agents, agent)))
    ) {
      return policy;
    }
  }
  return undefined;
}

function byGrant({ effect: decision, id }: Candidate, environment: Environment): Decision {
  const source = "agent-grant";
  return id === undefined ? { decision, source, environment } : { decision, source, rule: id, environment };
}

export function byPolicy({ effect, source, id }: Rule, environment: Environment): Decision {
  return { decision: effect, source, rule: id, environment };
}

export function byRegistry(decision: Effect, cause: Decision["cause"], environment: Environment): Decision {
  return { decision, source: "registry", cause, environment };
}

export function byDefault(environment: Environment): Decision {
  return { decision: "deny", source: "default-deny", environment };
}
