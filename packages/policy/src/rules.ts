import { bitOf, type Scope, scopeOf } from "./environments.ts";
import { type Condition, toConditions } from "./facts.ts";
import { foldCase, type Glob, toGlob, toList } from "./patterns.ts";
import type { Effect, EnvironmentRule, Grant, Patterns, Policy, Source } from "./types.ts";

/** What every kind of rule matches on, copied so that changing the original later changes no decision. */
export interface Matcher {
  readonly tools: Patterns;
  /** Case-folded. */
  readonly resources: readonly Glob[];
  readonly conditions: readonly Condition[];
  /** Where a grant or policy applies; for an environment rule, the one environment that it gives. */
  readonly scope: Scope;
}

/** A grant or a policy, ready to match. */
export interface Rule extends Matcher {
  readonly kind: "grant" | "policy";
  readonly id: string | undefined;
  readonly source: Source;
  readonly effect: Effect;
  readonly agents: Patterns;
  readonly priority: number;
  /** Epoch milliseconds from which the rule no longer applies. */
  readonly expiresAt: number | undefined;
  readonly written: Grant | Policy;
}

const DEFAULT_PRIORITY = 100;

function copy(patterns: Patterns): Patterns {
  return typeof patterns === "string" ? patterns : [...patterns];
}

function toResources(patterns: Patterns): Glob[] {
  return toList(patterns).map((pattern) => toGlob(foldCase(pattern)));
}

export function toRule(kind: Rule["kind"], written: Grant | Policy): Rule {
  const { expires_at, priority } = written as Partial<Pick<Grant, "expires_at"> & Pick<Policy, "priority">>;
  return {
    scope: scopeOf(written.environment_scope),
    resources: toResources(written.resource),
    conditions: toConditions(written.when),
    expiresAt: expires_at === undefined ? undefined : Date.parse(expires_at),
    id: written.id,
    kind,
    source: kind === "grant" ? "agent-grant" : `policy:${written.id}`,
    effect: written.effect ?? "allow",
    agents: copy(written.agent),
    tools: copy(written.tool),
    priority: priority ?? DEFAULT_PRIORITY,
    written,
  };
}

export function toClassifier(rule: EnvironmentRule): Matcher {
  return {
    scope: bitOf(rule.environment),
    resources: toResources(rule.resource),
    conditions: toConditions(rule.when),
    tools: copy(rule.tool ?? "*"),
  };
}

/** The order in which equals are named: policies first, then by priority, then by id. Never by position. */
export function byPrecedence(a: Rule, b: Rule): number {
  if (a.kind !== b.kind) return a.kind === "policy" ? -1 : 1;
  if (a.priority !== b.priority) return a.priority - b.priority;
  if (a.id === b.id) return 0;
  return b.id === undefined || (a.id !== undefined && a.id < b.id) ? -1 : 1;
}

export function isLive(rule: Rule, now: number): boolean {
  return rule.expiresAt === undefined || now < rule.expiresAt;
}
