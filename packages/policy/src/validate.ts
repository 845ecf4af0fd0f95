import { type Place, quote, RuleError, type RuleKind } from "./errors.ts";
import { isBareWildcard, SET_PREFIX, toList } from "./patterns.ts";
import {
  assertShape,
  type Check,
  isRecord,
  listOf,
  name,
  ofType,
  oneOf,
  oneOrMore,
  type Shape,
  shape,
  text,
  timestamp,
} from "./shapes.ts";
import { ENVIRONMENTS, type EnvironmentRule, type Grant, type Policy, type Rules } from "./types.ts";

const list: Check = (value) => (Array.isArray(value) ? undefined : "must be a list");
const environment = oneOf(...ENVIRONMENTS);
const environment_scope = oneOrMore(oneOf(...ENVIRONMENTS, "*"), environment);
const names = oneOrMore(name);
const factPatterns = oneOrMore(text);
const tool = oneOrMore((value) => (value === SET_PREFIX ? "must name a set after set:" : name(value)));
const priority: Check = (value) => (Number.isFinite(value) ? undefined : "must be a number");
const tier: Check = (value) => ([1, 2, 3, 4].includes(value as number) ? undefined : "must be 1, 2, 3 or 4");

const oneAgent: Check = (value) =>
  Array.isArray(value) || (typeof value === "string" && value.includes("*"))
    ? "must name exactly one agent, not a pattern or a list"
    : name(value);

const when: Check = (value) => (isRecord(value) ? undefined : 'must be an object such as { "path": ["docs/*"] }');

const RULE_SHAPES: Record<RuleKind, Shape> = {
  grant: shape(
    { agent: oneAgent, tool, resource: names, environment_scope },
    { id: name, effect: oneOf("allow", "require_approval", "deny"), when, expires_at: timestamp },
  ),
  policy: shape(
    { id: name, effect: oneOf("deny", "require_approval"), agent: names, tool, resource: names, environment_scope },
    { description: ofType("string"), priority, enabled: ofType("boolean"), when },
  ),
  environment: shape({ id: name, resource: names, environment }, { tool, when }),
};

const DOCUMENT = shape({ grants: list }, { policies: list, environments: list, tools: list, confirmations: list });
const CONFIRMATION = shape({ agent: name, tool: name, grant: name }, {});
export const TOOL = shape({ name, tier }, { set: name, facts: listOf(name), environment });

type AnyRule = Grant | Policy | EnvironmentRule;

/** Checks all that can be told from the rule alone. */
export function assertRule(rule: unknown, place: Place & { kind: RuleKind }): asserts rule is AnyRule {
  assertShape(rule, RULE_SHAPES[place.kind], place);
  const checked = rule as AnyRule;
  if (checked.when !== undefined) {
    for (const [fact, patterns] of Object.entries(checked.when)) {
      const problem = name(fact) ?? factPatterns(patterns);
      if (problem !== undefined) throw new RuleError(place, `when.${fact}`, problem);
    }
  }
  if ("environment" in checked && checked.environment !== "production") {
    if (toList(checked.resource).some(isBareWildcard)) {
      throw new RuleError(place, "resource", `must not be a bare * in a rule that lowers to ${checked.environment}`);
    }
  }
}

function assertEach(kind: RuleKind, rules: readonly unknown[]): void {
  const ids = new Set<string>();
  for (let index = 0; index < rules.length; index++) {
    const rule = rules[index];
    assertRule(rule, { kind, index });
    if (rule.id === undefined) continue;
    if (ids.has(rule.id)) throw new RuleError({ kind, index }, "id", `${quote(rule.id)} is used twice`);
    ids.add(rule.id);
  }
}

/** Checks everything but the entries of `tools`, which are checked when they are indexed. */
export function assertRules(rules: Rules): void {
  assertShape(rules, DOCUMENT, { kind: "rules" });
  assertEach("grant", rules.grants);
  assertEach("policy", rules.policies ?? []);
  assertEach("environment", rules.environments ?? []);
  for (const [index, confirmation] of (rules.confirmations ?? []).entries()) {
    assertShape(confirmation, CONFIRMATION, { kind: "confirmation", index });
  }
}
