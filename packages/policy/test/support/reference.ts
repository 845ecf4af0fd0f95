// The rules of a decision, written the slow and obvious way. It shares no code with the engine.
import type { Call, Environment, Facts, Grant, Policy, Request, Rules, Target, When } from "../../src/index.ts";

const ORDER = ["development", "staging", "production"] as const;
const list = (value: string | readonly string[]) => [value].flat();
const strictest = (found: Environment[]) => ORDER.findLast((each) => found.includes(each)) ?? "production";

export function like(patterns: string | readonly string[], text: string, flags = "") {
  return list(patterns).some((pattern) => {
    const parts = pattern.split("*").map((part) => part.replace(/\W/g, "\\$&"));
    return new RegExp(`^${parts.join(".*")}$`, `s${flags}`).test(text);
  });
}

const any = (when: When = {}, facts: Facts = {}) =>
  Object.entries(when).every(([key, patterns]) => facts[key] === null || facts[key]?.some((v) => like(patterns, v)));

const every = (when: When = {}, facts: Facts = {}) =>
  Object.entries(when).every(([key, patterns]) => facts[key]?.length && facts[key].every((v) => like(patterns, v)));

function toolTests(rules: Rules, name: string) {
  const info = rules.tools?.find((tool) => tool.name === name);
  const selects = (tool: string | readonly string[], unknownSet: boolean) =>
    list(tool).some((selector) => {
      if (!selector.startsWith("set:")) return like(selector, name);
      return rules.tools ? info?.set !== undefined && like(selector.slice(4), info.set) : unknownSet;
    });
  type Rule = { tool?: string | readonly string[]; when?: When };
  return {
    info,
    restricts: (rule: Rule, facts?: Facts) => selects(rule.tool ?? "*", true) && any(rule.when, facts),
    permits: (rule: Rule, facts?: Facts) =>
      selects(rule.tool ?? "*", false) &&
      every(rule.when, facts) &&
      Object.keys(rule.when ?? {}).every((fact) => !rules.tools || info?.facts?.includes(fact)),
  };
}

export function classify(rules: Rules, tool: string, { resource, facts = {} }: Target) {
  const { info, restricts, permits } = toolTests(rules, tool);
  const here = (rules.environments ?? []).filter((rule) => like(rule.resource, resource, "i"));
  const found = here.filter((rule) => restricts(rule, facts)).map((rule) => rule.environment);
  const whole = here.filter((rule) => permits(rule, facts));
  if (facts.release === null || facts.release?.length) {
    const named = (names: string[]) => names.some((name) => !name.includes("*") && like(name, resource, "i"));
    return whole.some((rule) => rule.when?.release && named(list(rule.resource))) ? strictest(found) : "production";
  }
  if (whole.length > 0) return strictest(found);
  return strictest([...found, info?.environment ?? "production"]);
}

export function evaluate(rules: Rules, request: Request, manual = false) {
  const { agent, tool, resource, facts, now } = request;
  const environment = request.environment ?? classify(rules, tool, request);
  const { info, restricts, permits } = toolTests(rules, tool);
  const inPlace = (rule: Grant | Policy) =>
    like(rule.agent, agent) && like(rule.resource, resource, "i") && like(rule.environment_scope, environment);
  const byId = (a: Grant | Policy, b: Grant | Policy) => (String(a.id) < String(b.id) ? -1 : 1);

  const policies = (rules.policies ?? [])
    .filter((policy) => policy.enabled !== false && inPlace(policy) && restricts(policy, facts))
    .sort((a, b) => (a.priority ?? 100) - (b.priority ?? 100) || byId(a, b));
  const grants = rules.grants
    .filter((grant) => inPlace(grant) && (!grant.expires_at || Number(now) < Date.parse(grant.expires_at)))
    .sort(byId);
  const restriction = (effect: string) => {
    const policy = policies.find((each) => each.effect === effect);
    if (policy) return { decision: effect, source: `policy:${policy.id}`, rule: policy.id, environment };
    const grant = grants.find((each) => each.effect === effect && restricts(each, facts));
    return grant && { decision: effect, source: "agent-grant", rule: grant.id, environment };
  };
  const registry = (decision: string, cause?: string) => ({ decision, source: "registry", cause, environment });

  const deny = restriction("deny");
  if (deny?.source.startsWith("policy:")) return deny;
  if (rules.tools && !info) return registry("deny", "unknown-tool");
  if (manual) return registry("allow");
  if (deny) return deny;
  const covering = grants.filter((grant) => grant.effect !== "deny" && permits(grant, facts));
  if (covering.length === 0) return { decision: "deny", source: "default-deny", environment };
  if (info?.tier === 4) return registry("deny", "manual-only");
  const hold = restriction("require_approval");
  if (hold) return hold;
  if (info?.tier === 3) return registry("require_approval", "always-confirm");
  const standing = covering.find(
    (grant) =>
      info?.tier !== 2 ||
      list(grant.tool).includes(tool) ||
      rules.confirmations?.some((given) => given.agent === agent && given.tool === tool && given.grant === grant.id),
  );
  if (!standing) return registry("require_approval", "confirm-once");
  return { decision: "allow", source: "agent-grant", rule: standing.id, environment };
}

export function decide(rules: Rules, call: Call) {
  const answers = call.targets.map((target) =>
    evaluate(rules, { ...call, ...target, environment: classify(rules, call.tool, target) }, call.manual),
  );
  return {
    decision: ["deny", "require_approval", "allow"].find((effect) => answers.some((each) => each.decision === effect)),
    environment: strictest(answers.map((each) => each.environment)),
  };
}
