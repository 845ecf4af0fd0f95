import { bitOf, type Scope, scopeOf } from "./environments.ts";
import { type Condition, toConditions } from "./facts.ts";
import { foldCase, type Glob, toGlob, toList } from "./patterns.ts";
import type { Effect, EnvironmentRule, Grant, Patterns, Policy, Source } from "./types.ts";

/** What every kind of rule matches on, copied so that changing the original later changes no decision. */
export interface Matcher {
  /** Where a grant or policy applies; for an environment rule, the one environment that it gives. */
  readonly scope: Scope;
  /** Case-folded. */
  readonly resources: readonly Glob[];
  readonly conditions: readonly Condition[];
  readonly tools: readonly Glob[];
}

/** A grant or a policy, ready to match. */
export interface Rule extends Matcher {
  readonly kind: "grant" | "policy";
  readonly id: string | undefined;
  readonly source: Source;
  readonly effect: Effect;
  readonly agents: readonly Glob[];
  /** Whether it is for every agent and every resource, as most policies are. */
  readonly blanket: boolean;
  readonly priority: number;
  /** Epoch milliseconds from which the rule no longer applies. */
  readonly expiresAt: number | undefined;
  readonly written: Grant | Policy;
}

const DEFAULT_PRIORITY = 100;

/** Turns checked rules into matchers. Rules repeat their patterns, so each is split once and shared. */
export class RuleCompiler {
  readonly #names = sharing(toGlob);
  readonly #resources = sharing((pattern) => toGlob(foldCase(pattern)));

  rule(kind: Rule["kind"], written: Grant | Policy): Rule {
    const { expires_at, priority } = written as Partial<Pick<Grant, "expires_at"> & Pick<Policy, "priority">>;
    return {
      scope: scopeOf(written.environment_scope),
      resources: this.#resources(written.resource),
      conditions: toConditions(written.when),
      expiresAt: expires_at === undefined ? undefined : Date.parse(expires_at),
      effect: written.effect ?? "allow",
      id: written.id,
      source: kind === "grant" ? "agent-grant" : `policy:${written.id}`,
      kind,
      agents: this.#names(written.agent),
      tools: this.#names(written.tool),
      blanket: written.agent === "*" && written.resource === "*",
      priority: priority ?? DEFAULT_PRIORITY,
      written,
    };
  }

  classifier(rule: EnvironmentRule): Matcher {
    return {
      scope: bitOf(rule.environment),
      resources: this.#resources(rule.resource),
      conditions: toConditions(rule.when),
      tools: this.#names(rule.tool ?? "*"),
    };
  }
}

function sharing(compile: (pattern: string) => Glob): (patterns: Patterns) => readonly Glob[] {
  const known = new Map<Patterns, readonly Glob[]>();
  return (patterns) => {
    let globs = known.get(patterns);
    if (!globs) {
      globs = toList(patterns).map(compile);
      known.set(patterns, globs);
    }
    return globs;
  };
}

/** The order in which equals are named: policies first, then by priority, then by id. Never by position. */
export function byPrecedence(a: Rule, b: Rule): number {
  if (a.kind !== b.kind) return a.kind === "policy" ? -1 : 1;
  if (a.priority !== b.priority) return a.priority - b.priority;
  if (a.id === b.id) return 0;
  return b.id === undefined || (a.id !== undefined && a.id < b.id) ? -1 : 1;
}

export function isLive(rule: Pick<Rule, "expiresAt">, now: number): boolean {
  return rule.expiresAt === undefined || now < rule.expiresAt;
}
