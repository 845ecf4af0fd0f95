import { environmentsIn } from "./environments.ts";
import { clip, quote } from "./errors.ts";
import { type Condition, satisfies, triggers, valuesOf } from "./facts.ts";
import type { Situation } from "./judge.ts";
import { type Glob, matchesAny } from "./patterns.ts";
import type { Plan } from "./plans.ts";
import { isLive, type Rule } from "./rules.ts";
import { mayHave, mayRestrict, selects } from "./tools.ts";
import type { Explanation, Facts } from "./types.ts";

type Moment = Situation & { now: number };

/**
 * The rules that did not match but came close, closest first: the agent's grants for this tool, whatever else is
 * wrong with them, and any other grant or policy that fails one test alone.
 */
export function nearRules(rules: readonly Rule[], plan: Plan, at: Moment): Explanation["near"] {
  return rules
    .map((rule) => ({ rule, misses: [...missesOf(rule, plan, at)] }))
    .filter(
      ({ rule, misses }) =>
        misses.length === 1 || (misses.length > 1 && rule.kind === "grant" && selects(rule, plan.tool)),
    )
    .sort((a, b) => a.misses.length - b.misses.length)
    .map(({ rule, misses }) => ({ kind: rule.kind, rule: rule.written, why: misses.join("; ") }));
}

function* missesOf(rule: Rule, { agent, tool }: Plan, at: Moment): Generator<string> {
  const permits = rule.kind === "grant" && rule.effect !== "deny";
  if (!matchesAny(rule.agents, agent)) yield `it is for the agent ${either(rule.agents)}`;
  if (!(permits ? selects : mayRestrict)(rule, tool)) {
    yield `it is for the tool ${either(rule.tools)}`;
  }
  if (!matchesAny(rule.resources, at.resource)) {
    yield `it is for the resource ${either(rule.resources)}`;
  }
  if (!(rule.scope & at.scope)) {
    yield `it is for the environment ${environmentsIn(rule.scope).join(" or ")}, not ${at.environment}`;
  }
  if (!isLive(rule, at.now)) yield `it expired at ${new Date(rule.expiresAt ?? 0).toISOString()}`;
  for (const condition of rule.conditions) {
    if (permits && !mayHave(tool, condition.fact)) {
      yield `the tool does not declare the fact ${clip(condition.fact)}`;
    } else if (!(permits ? satisfies : triggers)(at.facts, condition)) {
      yield describeMiss(condition, at.facts, permits);
    }
  }
}

function describeMiss({ fact, patterns }: Condition, facts: Facts, permits: boolean): string {
  const values = valuesOf(facts, fact);
  const name = clip(fact);
  if (values === undefined) return `the target has no fact ${name}`;
  if (values === null) return `the fact ${name} could not be derived`;
  if (values.length === 0) return `the fact ${name} has no value`;
  const wanted = either(patterns);
  const stray = permits ? values.find((value) => !matchesAny(patterns, value)) : undefined;
  return stray === undefined ? `no ${name} matches ${wanted}` : `the ${name} ${quote(stray)} does not match ${wanted}`;
}

function either(patterns: readonly Glob[]): string {
  return patterns.map(({ text }) => quote(text)).join(" or ");
}
