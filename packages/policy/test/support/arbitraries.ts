// Names come from a small world, so that generated rules and requests often meet.
import * as fc from "fast-check";
import { ENVIRONMENTS } from "../../src/index.ts";

export const NOW = Date.parse("2030-01-01T00:00:00Z");
export const seeded = (numRuns: number) => ({ seed: 20300101, numRuns });
export const RANK = { allow: 0, require_approval: 1, deny: 2 };

const of = fc.constantFrom;
const some = <T>(item: fc.Arbitrary<T>, maxLength: number, minLength = 0) =>
  fc.array(item, { minLength, maxLength, size: "max" });
const oneOrMore = (item: fc.Arbitrary<string>) => fc.oneof(item, some(item, 3, 1));
const sometimes = <T>(item: fc.Arbitrary<T>) => fc.oneof(fc.constant(undefined), item);
const numbered = <T>(prefix: string, rules: fc.Arbitrary<T[]>) =>
  rules.map((all) => all.map((rule, index) => ({ ...rule, id: `${prefix}${index}` })));

const TOOLS = ["git.read", "git.write", "dns.write"];
const FACTS = ["path", "release"];
const agent = of("ann", "ann", "ann", "ann", "bob");
const tool = of(...TOOLS, ...TOOLS, "git.gone");
const resource = of("acme/site", "Acme/Site", "acme/api", "other/site");
const environment = of(...ENVIRONMENTS);
const value = of("docs/a", "docs/b", "src/a", "tag");

const narrowResource = of("acme/site", "ACME/api", "acme/*", "*/site", "a*/*i*");
const resources = oneOrMore(fc.oneof(narrowResource, of("*")));
const tools = oneOrMore(of(...TOOLS, "*", "git.*", "*.write", "set:code", "set:*"));
const scope = fc.oneof(of("*" as const), environment, some(environment, 2, 1));
const when = sometimes(
  fc.dictionary(of(...FACTS), oneOrMore(of("*", "docs/*", "*/a", "docs/a", "tag")), { minKeys: 1, maxKeys: 2 }),
);
export const facts = fc.dictionary(of(...FACTS), fc.option(some(value, 2), { freq: 8 }), { maxKeys: 2 });

const grant = fc.record({
  agent,
  tool: tools,
  resource: resources,
  environment_scope: scope,
  effect: of(undefined, "allow", "allow", "allow", "allow", "require_approval", "deny"),
  when,
  expires_at: of(undefined, undefined, "2030-01-01T00:00:00Z", "2030-01-01T00:00:00-01:00"),
});

export const policy = fc.record({
  id: of("extra"),
  effect: of("deny", "require_approval"),
  agent: oneOrMore(of("*", "a*", "bob")),
  tool: tools,
  resource: resources,
  environment_scope: scope,
  priority: of(undefined, 1, 100),
  enabled: of(undefined, true, false),
  when,
});

const environmentRule = fc.record({ resource: oneOrMore(narrowResource), tool: sometimes(tools), when, environment });

const catalogue = fc.tuple(
  ...TOOLS.map((name) =>
    fc.record({
      name: of(name),
      set: of("code", "infra", undefined),
      tier: of(1, 1, 2, 2, 3, 4),
      facts: fc.oneof(of(FACTS), fc.subarray(FACTS)),
      environment: sometimes(environment),
    }),
  ),
);

export const rules = fc.record({
  // The long lists are past the size at which an agent's grants are indexed by resource.
  grants: numbered(
    "g",
    fc.oneof({ arbitrary: some(grant, 8), weight: 5 }, { arbitrary: some(grant, 60, 30), weight: 1 }),
  ),
  policies: numbered("p", some(policy, 3)),
  environments: numbered("e", some(environmentRule, 4)),
  tools: fc.option(catalogue, { nil: undefined, freq: 3 }),
  confirmations: some(fc.record({ agent, tool, grant: of("g0", "g1", "g2") }), 4),
});

export const target = fc.record({ resource, facts });
export const requests = some(
  fc.record({ agent, tool, resource, facts, environment: sometimes(environment), now: of(NOW) }),
  15,
  15,
);
export const call = fc.record({
  agent,
  tool,
  targets: some(target, 2, 1),
  now: of(NOW),
  manual: of(false, false, false, true),
});
export const calls = some(call, 10, 10);
