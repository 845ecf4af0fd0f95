import { DEFAULT_POLICIES } from "../defaults.ts";
import { bitOf, EVERYWHERE } from "../environments.ts";
import type { RuleKind } from "../errors.ts";
import { Planner } from "../plans.ts";
import { isLive, type Matcher, type Rule, RuleCompiler } from "../rules.ts";
import { candidatesFor, type Shortlist, toShortlist } from "../shortlist.ts";
import { mayPermit } from "../tools.ts";
import type { Grant, Rules } from "../types.ts";
import { assertRules } from "../validate.ts";
import { broadGrant, broadResources } from "./breadth.ts";
import { type Finding, type Remark, warning } from "./finding.ts";
import { narrowDeny } from "./gaps.ts";
import { idleClassifier, idleGrant, idleSelectors } from "./idle.ts";
import { type Context, covers, shadowedClassifier, shadowedRule } from "./shadows.ts";

const PRODUCTION = bitOf("production");

/**
 * Finds rules that are valid but probably not what was meant: grants first, then policies, then environment rules.
 * It compares rules in pairs, so it misses one that only several together shadow. Throws as `compilePolicy` does.
 */
export function lintPolicy(rules: Rules, { now = Date.now() }: { now?: number | Date } = {}): Finding[] {
  assertRules(rules);
  const compiler = new RuleCompiler();
  const planner = new Planner(rules);
  const tools = rules.tools?.map(({ name }) => planner.profile(name)) ?? [];
  const toolsByName = new Map(tools.map((tool) => [tool.name, tool]));

  const grants = rules.grants.map((grant) => compiler.rule("grant", grant));
  const policies = (rules.policies ?? DEFAULT_POLICIES).map((policy) => compiler.rule("policy", policy));
  const environments = (rules.environments ?? []).map((written) => ({ ...compiler.classifier(written), written }));
  const positions = new Map<Matcher, number>(
    [grants, policies, environments].flatMap((list) => list.map((rule, index) => [rule, index] as const)),
  );
  const context: Context = { tool: (name) => toolsByName.get(name), position: (rule) => positions.get(rule) ?? 0 };

  const enabled = policies.filter(({ written }) => !("enabled" in written) || written.enabled !== false);
  const live = grants.filter((grant) => isLive(grant, Number(now)));
  const byAgent = new Map<string, Rule[]>(live.map((grant) => [agentOf(grant), []]));
  for (const grant of live) byAgent.get(agentOf(grant))?.push(grant);
  const grantsByAgent = new Map([...byAgent].map(([agent, own]) => [agent, toShortlist(own)]));
  const classifierIds = new Map(environments.map((rule) => [rule, rule.written.id]));

  function* lintGrant(grant: Rule): Generator<Remark> {
    if (!isLive(grant, Number(now))) {
      yield warning("expired", `It expired at ${(grant.written as Grant).expires_at}`);
      return;
    }
    yield* idleSelectors(grant.written, grant, rules.tools);
    const others = [...enabled, ...rivals(grant, grantsByAgent.get(agentOf(grant)))];
    yield* shadowedRule(grant, others, context);
    if (grant.effect === "deny") {
      yield* narrowDeny(grant, tools, [enabled, byAgent.get(agentOf(grant)) ?? []]);
      return;
    }
    const permitted = tools.filter((tool) => mayPermit(grant, tool));
    yield* idleGrant(grant, permitted, rules.environments !== undefined);
    yield* broadGrant(grant, permitted);
    if (grant.effect !== "allow" || grant.scope !== EVERYWHERE) return;
    const inProduction = { ...grant, scope: PRODUCTION };
    if (!others.some((other) => other.effect !== "allow" && covers(other, inProduction, context))) {
      yield warning("broad", "Its environment_scope includes production, and no rule holds all of its calls there");
    }
  }

  function* lintShared(policy: Rule): Generator<Remark> {
    // The shipped policies stand guard even over a catalogue that gives them nothing to match yet.
    if (!enabled.includes(policy) || DEFAULT_POLICIES.some(({ id }) => id === policy.id)) return;
    yield* idleSelectors(policy.written, policy, rules.tools);
    yield* shadowedRule(policy, enabled, context);
    yield* narrowDeny(policy, tools, [enabled, live]);
  }

  function* lintClassifier(rule: (typeof environments)[number]): Generator<Remark> {
    yield* idleSelectors(rule.written, rule, rules.tools);
    yield* idleClassifier(rule);
    yield* shadowedClassifier(rule, classifierIds, context);
    if (rule.scope !== PRODUCTION) yield* broadResources(rule);
  }

  return [
    ...findings("grant", grants, lintGrant),
    ...findings("policy", policies, lintShared),
    ...findings("environment", environments, lintClassifier),
  ];
}

function agentOf(grant: Rule): string {
  return (grant.written as Grant).agent;
}

/** A rule that covers a grant covers its first resource, which spares comparing every pair. */
function* rivals(grant: Rule, own: Shortlist | undefined): Generator<Rule> {
  for (let each = own && candidatesFor(own, grant.resources[0]?.text ?? ""); each; each = each.next) yield each.grant;
}

function findings<T extends { written: { id?: string } }>(
  kind: RuleKind,
  rules: readonly T[],
  lint: (rule: T) => Iterable<Remark>,
): Finding[] {
  return rules.flatMap((rule, index) => {
    const { id } = rule.written;
    return [...lint(rule)].map((remark) => ({ ...remark, kind, index, ...(id === undefined ? {} : { id }) }));
  });
}
