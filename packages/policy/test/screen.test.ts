import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { compilePolicy } from "../src/index.ts";
import * as any from "./support/arbitraries.ts";
import { call, engineOf, policy } from "./support/fixtures.ts";

const commit = (fields = {}) => ({ tool: "github.commit", ...fields });
const rule = (environment, fields = {}) => ({ id: environment, resource: "acme/site", environment, ...fields });

describe("with a target", () => {
  it.each([
    ["a fact that is not known yet", [commit({ when: { branch: "agent/*" } })], {}, {}],
    ["a fact with no value so far", [commit({ when: { branch: "agent/*" } })], {}, { branch: [] }],
    [
      "a release that may still be found",
      [commit({ environment_scope: "production" })],
      { environments: [rule("development")] },
      {},
    ],
    [
      "a deny for only one possible environment",
      [commit()],
      { policies: [policy({ environment_scope: "development" })] },
      {},
    ],
    [
      "a deny that depends on a later fact",
      [commit()],
      { policies: [policy({ when: { path: "infra/*" } })] },
      { path: ["a"] },
    ],
  ])("waits on %s", (_, grants, rest, facts) => {
    expect(engineOf(grants, rest).screen(call("github.commit", { facts }))).toBeUndefined();
  });

  it.each([
    ["another resource", [commit({ resource: "acme/api" })], {}, {}, "default-deny"],
    ["an expired grant", [commit({ expires_at: "2020-01-01T00:00:00Z" })], {}, {}, "default-deny"],
    ["a value outside the grant", [commit({ when: { branch: "agent/*" } })], {}, { branch: ["main"] }, "default-deny"],
    ["a fact that cannot be derived", [commit({ when: { branch: "*" } })], {}, { branch: null }, "default-deny"],
    [
      "a release under a lower grant",
      [commit({ environment_scope: "development" })],
      {},
      { release: ["tag"] },
      "default-deny",
    ],
    [
      "an environment that a rule rules out",
      [commit({ environment_scope: "development" })],
      { environments: [rule("staging")] },
      {},
      "default-deny",
    ],
    [
      "a default that a rule has replaced",
      [commit({ environment_scope: "staging" })],
      { environments: [rule("development")] },
      {},
      "default-deny",
    ],
    ["a deny grant", [commit(), commit({ effect: "deny" })], {}, {}, "agent-grant"],
    [
      "a deny that the grant's own condition implies",
      [commit({ when: { path: "infra/dns/*" } })],
      { policies: [policy({ when: { path: "infra/*" } })] },
      {},
      "default-deny",
    ],
    ["a certain policy, ahead of the missing grant", [], {}, { self: ["worker"] }, "policy:no-self-deploy"],
  ])("refuses %s", (_, grants, rest, facts, source) => {
    expect(engineOf(grants, rest).screen(call("github.commit", { facts }))).toMatchObject({ decision: "deny", source });
  });

  it("blames the target that is certain to fail, not one that only lacks its facts", () => {
    const answer = engineOf([commit({ when: { branch: "*" } })]).screen(
      call("github.commit", {}, { resource: "acme/api" }),
    );
    expect(answer).toMatchObject({ resource: "acme/api", source: "default-deny" });
  });
});

describe("with no target", () => {
  it("passes only a tool that some grant could cover somewhere", () => {
    const engine = engineOf([{ tool: "github.*", when: { branch: "agent/*" } }]);
    expect(engine.screen(call("github.commit"))).toBeUndefined();
    expect(engine.screen(call("github.list_issues"))?.source).toBe("default-deny");
    expect(engine.screen(call("cloudflare.deploy"))?.reason).toBe(
      "No grant lets bot call cloudflare.deploy on any resource [default-deny]",
    );
    expect(engine.screen(call("github.nothing"))?.cause).toBe("unknown-tool");
  });

  it("refuses a tool whose every granted resource is denied", () => {
    const grants = [commit({ resource: "acme/secret-*" })];
    const screen = (resource) => engineOf(grants, { policies: [policy({ resource })] }).screen(call("github.commit"));
    expect(screen("acme/*")?.decision).toBe("deny");
    expect(screen("*")?.source).toBe("policy:p");
    expect(screen("acme/secret-one")).toBeUndefined();
  });

  it("refuses a production tool under a staging grant until a rule lowers one of its resources", () => {
    const grants = [{ tool: "cloudflare.deploy", resource: "worker:*", environment_scope: "staging" }];
    const environments = [rule("staging", { resource: "worker:*-staging" })];
    expect(engineOf(grants).screen(call("cloudflare.deploy"))?.decision).toBe("deny");
    expect(engineOf(grants, { environments }).screen(call("cloudflare.deploy"))).toBeUndefined();
  });
});

it.each([[[]], [[{}]]])("refuses tier 4 unless the run is manual (targets %j)", (targets) => {
  const asked = call("cloudflare.delete_zone", ...targets);
  expect(engineOf([{ tool: "*" }]).screen(asked)?.cause).toBe("manual-only");
  expect(engineOf([]).screen(asked)?.source).toBe("default-deny");
  expect(engineOf([]).screen({ ...asked, manual: true })).toBeUndefined();
  expect(engineOf([], { policies: [policy()] }).screen({ ...asked, manual: true })?.source).toBe("policy:p");
});

/** A target as it stood earlier: any fact may be missing or have fewer values. */
function earlier({ resource, facts }, choose) {
  const known = Object.entries(facts)
    .filter(choose)
    .map(([fact, values]) => [fact, values?.slice(choose()) ?? (choose() ? null : ["docs/a"])]);
  return { resource, facts: Object.fromEntries(known) };
}

function withDeclaredFacts(whole, tools) {
  const declared = ([fact]) => !tools || tools.find(({ name }) => name === whole.tool)?.facts.includes(fact);
  const targets = whole.targets.map((target) => ({
    ...target,
    facts: Object.fromEntries(Object.entries(target.facts).filter(declared)),
  }));
  return { ...whole, targets };
}

/** Grants that only just cover the call, so that no wider one hides a possibility that screening overlooked. */
function tightGrants(rules, whole, choose) {
  const { targets } = compilePolicy(rules).decide(whole);
  return targets.map(({ resource, facts, environment }) => ({
    agent: whole.agent,
    tool: whole.tool,
    resource: choose() ? resource : "*/*",
    environment_scope: environment,
    when: Object.fromEntries(Object.entries(facts).filter(([, values]) => values?.length && !choose())),
  }));
}

it("never refuses a call that could be allowed or held once more is known", () => {
  const counts = { passed: 0, refused: 0 };
  fc.assert(
    fc.property(
      any.rules,
      any.calls,
      fc.array(fc.nat(2), { minLength: 37, maxLength: 37 }),
      (rules, calls, choices) => {
        let turn = 0;
        const choose = () => choices[turn++ % choices.length];
        for (const whole of calls.map((each) => withDeclaredFacts(each, rules.tools))) {
          for (const grants of [rules.grants, tightGrants(rules, whole, choose)]) {
            const engine = compilePolicy({ ...rules, grants });
            const stages = [whole.targets, whole.targets.map((target) => earlier(target, choose)), []];
            const screened = stages.map((targets) => engine.screen({ ...whole, targets }));
            if (engine.decide(whole).decision !== "deny") {
              expect(screened).toEqual([undefined, undefined, undefined]);
              counts.passed++;
            } else if (screened[1]?.decision === "deny") counts.refused++;
          }
        }
      },
    ),
    any.seeded(1500),
  );
  expect(Math.min(counts.passed, counts.refused)).toBeGreaterThan(5000);
});
