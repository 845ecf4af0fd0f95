import { preparsePolicySet, statefulIsAuthorized } from "@cedar-policy/cedar-wasm/nodejs";
import type { Effect, Grant, Policy, Request } from "../../src/index.ts";

type Rule = Grant | Policy;

const list = (value: string | readonly string[]) => [value].flat();
const either = (tests: string[]) => `(${tests.join(" || ")})`;
const like = (subject: string, patterns: string | readonly string[]) =>
  either(
    list(patterns).map((pattern) => `${subject} ${pattern.includes("*") ? "like" : "=="} ${JSON.stringify(pattern)}`),
  );

/** Cedar cannot loop over a set, so a fact is a record with one attribute for each of its values. */
const SLOTS = ["v0", "v1", "v2"];

function factTest(fact: string, patterns: string | readonly string[], permits: boolean) {
  const record = `context.facts[${JSON.stringify(fact)}]`;
  const each = SLOTS.map((slot) => ({ has: `${record} has ${slot}`, matches: like(`${record}.${slot}`, patterns) }));
  const test = permits
    ? [`${record} has v0`, ...each.map(({ has, matches }) => `(!(${has}) || ${matches})`)].join(" && ")
    : either([`${record} has underived`, ...each.map(({ has, matches }) => `(${has} && ${matches})`)]);
  return `context.facts has ${JSON.stringify(fact)} && ${test}`;
}

function statement(effect: "permit" | "forbid", rule: Rule, permits: boolean) {
  const tools = list(rule.tool).map((tool) =>
    tool.startsWith("set:") ? like("context.set", tool.slice(4)) : like("context.tool", tool),
  );
  const resources = list(rule.resource).map((resource) => resource.toLowerCase());
  const tests = [
    either(tools),
    like("context.resource", resources),
    like("context.environment", rule.environment_scope),
  ];
  tests.push(like("context.agent", rule.agent));
  if ("expires_at" in rule && rule.expires_at) tests.push(`context.now < ${Date.parse(rule.expires_at)}`);
  for (const [fact, patterns] of Object.entries(rule.when ?? {})) tests.push(factTest(fact, patterns, permits));
  return `${effect}(principal, action, resource) when { ${tests.join(" && ")} };`;
}

/**
 * Has Cedar parse the rules once, under `name`, and returns a function that decides by them. Cedar has two answers, so a
 * demand for approval is a `forbid` that `context.approved` lifts, and a call is asked about with and without it.
 * With `approvals` off they are left out, and every decision takes one question.
 */
export function cedarDecider(name: string, grants: readonly Grant[], policies: readonly Policy[], approvals = true) {
  const statements = grants.filter(({ effect }) => effect !== "deny").map((grant) => statement("permit", grant, true));
  for (const rule of [...grants, ...policies.filter(({ enabled }) => enabled !== false)]) {
    const forbid = statement("forbid", rule, false);
    if (rule.effect === "deny") statements.push(forbid);
    if (rule.effect === "require_approval" && approvals)
      statements.push(`${forbid.slice(0, -1)} unless { context.approved };`);
  }
  const parsed = preparsePolicySet(name, { staticPolicies: statements.join("\n") });
  if (parsed.type !== "success") throw new Error(JSON.stringify(parsed.errors));

  return ({ agent, tool, resource, environment = "production", facts = {}, now = 0 }: Request, set = ""): Effect => {
    const records = Object.entries(facts).map(([fact, values]) => [
      fact,
      values === null ? { underived: true } : Object.fromEntries(values.map((value, index) => [SLOTS[index], value])),
    ]);
    const context = { agent, tool, set, resource: resource.toLowerCase(), environment, now: Number(now) };
    const allows = (approved: boolean) => {
      const answer = statefulIsAuthorized({
        principal: { type: "Agent", id: agent },
        action: { type: "Action", id: tool },
        resource: { type: "Resource", id: resource },
        context: { ...context, facts: Object.fromEntries(records), approved },
        preparsedPolicySetId: name,
        entities: [],
      });
      // Cedar skips a rule that fails to evaluate, which would hide a mistake in the translation.
      if (answer.type !== "success" || answer.response.diagnostics.errors.length > 0)
        throw new Error(JSON.stringify(answer));
      return answer.response.decision === "allow";
    };
    if (!allows(true)) return "deny";
    return !approvals || allows(false) ? "allow" : "require_approval";
  };
}
