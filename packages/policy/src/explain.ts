import { bitOf, environmentsIn } from "./environments.ts";
import { clip, quote } from "./errors.ts";
import { type Condition, satisfies, triggers, valuesOf } from "./facts.ts";
import type { Situation } from "./judge.ts";
import { matchesAny, matchesName, toList } from "./patterns.ts";
import type { Planner, ToolProfile } from "./plans.ts";
import { isLive, type Rule } from "./rules.ts";
import type { Explanation, Facts } from "./types.ts";

/**
 * The rules that did not match but came close, closest first: the agent's grants for this tool, whatever else is
 * wrong with them, and any other grant or policy that fails one test alone.
 */
export function nearRules(planner: Planner, agent: string, tool: ToolProfile, at: Situation): Explanation["near"] {
  return planner
    .rulesFor(agent)
    .map((rule) => ({ rule, misses: [...missesOf(rule, planner, agent, tool, at)] }))
    .filter(
      ({ rule, misses }) =>
        misses.length === 1 || (misses.length > 1 && rule.kind === "grant" && planner.selects(rule, tool.name)),
    )
    .sort((a, b) => a.misses.length - b.misses.length)
    .map(({ rule, misses }) => ({ kind: rule.kind, rule: rule.written, why: misses.join("; ") }));
}

function* missesOf(rule: Rule, planner: Planner, agent: string, tool: ToolProfile, at: Situation): Generator<string> {
  const permits = rule.kind === "grant" && rule.effect !== "deny";
  if (!matchesName(rule.agents, agent)) yield `it is for the agent ${either(toList(rule.agents))}`;
  if (!(permits ? planner.selects(rule, tool.name) : planner.mayRestrict(rule, tool.name))) {
    yield `it is for the tool ${either(toList(rule.tools))}`;
  }
  if (!matchesAny(rule.resources, at.resource)) {
    yield `it is for the resource ${either(rule.resources.map(({ text }) => text))}`;
  }
  if (!(rule.scope & bitOf(at.environment))) {
    yield `it is for the environment ${environmentsIn(rule.scope).join(" or ")}, not ${at.environment}`;
  }
  if (!isLive(rule, at.now)) yield `it expired at ${new Date(rule.expiresAt ?? 0).toISOString()}`;
  for (const condition of rule.conditions) {
    if (permits && tool.facts?.includes(condition.fact) === false) {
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
  const wanted = either(patterns.map(({ text }) => text));
  const stray = permits ? values.find((value) => !matchesAny(patterns, value)) : undefined;
  return stray === undefined ? `no ${name} matches ${wanted}` : `the ${name} ${quote(stray)} does not match ${wanted}`;
}

function either(patterns: readonly string[]): string {
  return patterns.map(quote).join(" or ");
}
