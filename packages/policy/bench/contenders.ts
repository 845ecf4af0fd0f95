import { Ability } from "@casl/ability";
import { compilePolicy, DEFAULT_POLICIES, type Effect, type Grant, matchesName, type Request } from "../src/index.ts";
import { cedarDecider } from "../test/support/cedar.ts";
import { TOOLS } from "./workload.ts";

export type Decide = (request: Request) => Effect;

/** With the shipped policies and a catalogue, as the gateway uses it. */
export function plane(grants: readonly Grant[]): Decide {
  const engine = compilePolicy({ grants, tools: TOOLS });
  return (request) => engine.evaluate(request).decision;
}

/** The peers have no third answer. Rather than ask them twice, they are handed `prod-needs-human` for free. */
function withApproval(allowed: boolean, request: Request): Effect {
  if (!allowed) return "deny";
  return request.environment === "production" ? "require_approval" : "allow";
}

type Condition = (request: Request) => boolean;

function caslCondition({ resource, environment_scope: scope }: Grant): Condition {
  const name = String(resource).toLowerCase();
  const inScope: Condition = (request) => scope === "*" || scope === request.environment;
  if (!name.endsWith("*")) return (request) => request.resource === name && inScope(request);
  const prefix = name.slice(0, -1);
  return (request) => inScope(request) && request.resource.slice(0, prefix.length) === prefix;
}

/** One ability for each agent, tool patterns expanded to names (once for each pattern), and functions as conditions. */
export function casl(grants: readonly Grant[]): Decide {
  const expansions = new Map<Grant["tool"], string[]>();
  const expand = (pattern: Grant["tool"]): string[] => {
    const names = expansions.get(pattern) ?? TOOLS.map(({ name }) => name).filter((name) => matchesName(pattern, name));
    expansions.set(pattern, names);
    return names;
  };
  const touchesSelf: Condition = ({ facts }) => facts?.self === null || (facts?.self?.length ?? 0) > 0;
  const abilities = new Map<string, Ability<[string, "Call" | Request], Condition>>();
  for (const [agent, own] of Map.groupBy(grants, (grant) => grant.agent)) {
    const rules = own.map((grant) => ({
      action: expand(grant.tool),
      subject: "Call" as const,
      conditions: caslCondition(grant),
      inverted: grant.effect === "deny",
    }));
    // Later rules win in CASL, so the denies go last.
    rules.sort((a, b) => Number(a.inverted) - Number(b.inverted));
    rules.push({ action: ["manage"], subject: "Call", conditions: touchesSelf, inverted: true });
    const ability = new Ability<[string, "Call" | Request], Condition>(rules, {
      conditionsMatcher: (condition) => condition as (subject: object) => boolean,
      detectSubjectType: () => "Call",
    });
    abilities.set(agent, ability);
  }
  return (request) => {
    request.resource = request.resource.toLowerCase();
    return withApproval(abilities.get(request.agent)?.can(request.tool, request) ?? false, request);
  };
}

/** One pre-parsed policy set for each agent. */
export function cedar(grants: readonly Grant[]): Decide {
  const byAgent = [...Map.groupBy(grants, (grant) => grant.agent)];
  const deciders = new Map(byAgent.map(([agent, own]) => [agent, cedarDecider(agent, own, DEFAULT_POLICIES, false)]));
  return (request) => withApproval(deciders.get(request.agent)?.(request) === "allow", request);
}
