import { type Confirmation, compilePolicy, type Engine } from "@plane/policy";
import { type EnvironmentRule, type Grant, Limit, PlaneError, type Policy, Stop, Tier } from "@plane/protocol";
import type { RuleKind, RuleText } from "@plane/store";
import type { Catalogue, Tiers } from "./catalogue.ts";

export interface SharedRules {
  policies: Policy[];
  environments: EnvironmentRule[];
  limits: Limit[];
  stops: Stop[];
  tiers: Tiers;
}

/** Everything that decides one agent's calls. */
export interface RuleSet {
  grants: Grant[];
  confirmations: Confirmation[];
  shared: SharedRules;
  catalogue: Catalogue;
  engine: Engine;
}

export function bodiesOf<Rule>(rules: readonly RuleText[], kind: RuleKind): Rule[] {
  return rules.filter((rule) => rule.kind === kind).map((rule) => JSON.parse(rule.body));
}

export function readSharedRules(rules: readonly RuleText[]): SharedRules {
  return readable(() => ({
    policies: bodiesOf(rules, "policy"),
    environments: bodiesOf(rules, "environment"),
    limits: Limit.array().parse(bodiesOf(rules, "limit")),
    stops: Stop.array().parse(bodiesOf(rules, "stop")),
    tiers: new Map(
      bodiesOf<{ id: string; tier: unknown }>(rules, "tier").map(({ id, tier }) => [id, Tier.parse(tier)]),
    ),
  }));
}

export function compileRuleSet(own: readonly RuleText[], shared: SharedRules, catalogue: Catalogue): RuleSet {
  const grants = bodiesOf<Grant>(own, "grant");
  const confirmations = bodiesOf<Confirmation>(own, "confirmation").map(({ agent, tool, grant }) => ({
    agent,
    tool,
    grant,
  }));
  const { policies, environments } = shared;
  const engine = readable(() =>
    compilePolicy({ grants, confirmations, policies, environments, tools: catalogue.infos }),
  );
  return { grants, confirmations, shared, catalogue, engine };
}

/** A rule that was broken by a direct edit stops calls. Skipping it could erase a prohibition. */
function readable<Value>(read: () => Value): Value {
  try {
    return read();
  } catch (cause) {
    const hint = "an operator can find the rule in the Worker's log, and repair it in the database";
    throw new PlaneError("STORE_UNAVAILABLE", "a stored rule cannot be read", { hint }, { cause });
  }
}
