import { describe, expect, it, vi } from "vitest";
import { compilePolicy } from "../src/index.ts";
import { call, engineOf, grant, policy, request } from "./support/fixtures.ts";

const hold = { effect: "require_approval" };

it.each([
  ["a grant", [{}], [], "allow", "agent-grant"],
  ["no grant", [], [], "deny", "default-deny"],
  ["another agent's grant", [{ agent: "Bot" }], [], "deny", "default-deny"],
  ["a grant for another environment", [{ environment_scope: ["staging", "production"] }], [], "deny", "default-deny"],
  ["a grant for the tool's set", [{ tool: "set:github-read" }], [], "allow", "agent-grant"],
  ["a deny grant beside an allow", [{}, { effect: "deny", resource: "*" }], [], "deny", "agent-grant"],
  ["an approval grant beside an allow", [{}, hold], [], "require_approval", "agent-grant"],
  ["an approval policy and no grant", [], [policy(hold)], "deny", "default-deny"],
  ["a deny behind an urgent approval", [{}], [policy({ ...hold, id: "h", priority: 1 }), policy()], "deny", "policy:p"],
  ["two denies", [{}], [policy({ id: "a" }), policy({ id: "b", priority: 99 })], "deny", "policy:b"],
  ["a disabled policy", [{}], [policy({ enabled: false })], "allow", "agent-grant"],
])("decides on %s", (_, grants, policies, decision, source) => {
  expect(engineOf(grants, { policies }).evaluate(request())).toMatchObject({ decision, source });
});

it("applies the shipped policies when none are given", () => {
  const engine = compilePolicy({ grants: [grant()] });
  expect(engine.evaluate(request({ environment: "staging" })).decision).toBe("allow");
  expect(engine.evaluate(request()).source).toBe("policy:prod-needs-human");
  expect(engine.evaluate(request({ facts: { self: ["worker"] } })).source).toBe("policy:no-self-deploy");
  expect(engine.evaluate(request({ agent: "other" })).source).toBe("default-deny");
});

it("ends a grant at the instant it expires, by the clock unless told the time", () => {
  const expires_at = "2030-01-01T01:00:00+01:00";
  const end = Date.parse(expires_at);
  const engine = engineOf([{ expires_at }]);
  expect(engine.evaluate(request({ now: end - 1 })).decision).toBe("allow");
  expect(engine.evaluate(request({ now: new Date(end) })).decision).toBe("deny");
  const clock = vi.spyOn(Date, "now").mockReturnValue(end - 1);
  expect(engine.evaluate(request()).decision).toBe("allow");
  clock.mockReturnValue(end);
  expect(engine.evaluate(request()).decision).toBe("deny");
  expect(engine.decide(call("github.get_file", {})).decision).toBe("deny");
  clock.mockRestore();
});

describe("facts", () => {
  const when = { path: ["docs/*"] };
  it.each([
    [{ path: ["docs/a", "docs/b"] }, "allow", "deny", "require_approval"],
    [{ path: ["docs/a", "src/b"] }, "deny", "deny", "deny"],
    [{ path: ["Docs/a"] }, "deny", "allow", "deny"],
    [{ path: null }, "deny", "deny", "deny"],
    [{ path: [] }, "deny", "allow", "deny"],
    [{}, "deny", "allow", "deny"],
  ])("permit on every value and restrict on any: %j", (facts, underAllow, underDeny, underHold) => {
    const decide = (...grants) => engineOf(grants).evaluate(request({ facts })).decision;
    expect(decide({ when })).toBe(underAllow);
    expect(decide({}, { when, effect: "deny" })).toBe(underDeny);
    expect(decide({ when, ...hold })).toBe(underHold);
  });

  it("are not covered by two grants together", () => {
    const engine = engineOf([{ when }, { when: { path: "src/*" } }]);
    expect(engine.evaluate(request({ facts: { path: ["docs/a", "src/b"] } })).decision).toBe("deny");
  });

  it.each(["__proto__", "constructor", "toString"])("may be named %s", (name) => {
    const named = (values) => JSON.parse(`{ "${name}": ${JSON.stringify(values)} }`);
    const engine = compilePolicy({ grants: [grant({ when: named(["a"]) })], policies: [] });
    expect(engine.evaluate(request({ facts: named(["a"]) })).decision).toBe("allow");
    expect(engine.evaluate(request({ facts: named(["b"]) })).decision).toBe("deny");
    expect(engine.evaluate(request({ facts: {} })).decision).toBe("deny");
  });
});

describe("several targets", () => {
  const engine = engineOf([{ resource: "acme/*" }], {
    environments: [{ id: "live", resource: "acme/live", environment: "production" }],
  });
  const decide = (...targets) => engine.decide(call("github.get_file", ...targets));

  it("get the strictest answer and environment", () => {
    expect(decide({}, { resource: "Acme/Live" })).toEqual({
      decision: "require_approval",
      source: "policy:prod-needs-human",
      rule: "prod-needs-human",
      environment: "production",
      resource: "Acme/Live",
      reason:
        "Policy prod-needs-human requires approval for bot to call github.get_file on Acme/Live in production [policy:prod-needs-human]",
      targets: [
        { resource: "acme/site", facts: {}, environment: "development" },
        { resource: "Acme/Live", facts: {}, environment: "production" },
      ],
      confirms: [],
    });
  });

  it("name a policy's deny before a missing grant", () => {
    expect(decide({ resource: "other/x" }, { facts: { self: null } }).source).toBe("policy:no-self-deploy");
  });

  it("are denied if there are none", () => {
    expect(decide().decision).toBe("deny");
  });
});

it("treats a set as unknown without a catalogue: it permits nothing and restricts everything", () => {
  const decide = (...grants) => compilePolicy({ grants: grants.map(grant), policies: [] }).evaluate(request()).decision;
  expect(decide({ tool: "set:github-read" })).toBe("deny");
  expect(decide({}, { tool: "set:workers", effect: "deny" })).toBe("deny");
});

it.each([
  { environment: "prod" },
  { environment: null },
  { resource: "" },
  { resource: ["acme/site"] },
  { tool: undefined },
  { agent: ["bot"] },
  { now: Number.NaN },
  { now: "2030-01-01" },
  { now: new Date("never") },
  { facts: { self: "worker" } },
  { facts: { self: [1] } },
  { facts: { self: undefined } },
  { facts: { self: new Array(1) } },
  { facts: new Map([["self", ["worker"]]]) },
  { facts: [] },
])("denies a question that it cannot read: %o", (fields) => {
  const engine = compilePolicy({ grants: [grant({ tool: "*", resource: "*" })], policies: [] });
  const asked = request(fields);
  const whole = { ...asked, targets: [asked] };
  // A call states no environment.
  const calls = "environment" in fields ? [] : [engine.decide(whole), engine.screen({ ...whole, manual: true })];
  expect(engine.evaluate(asked).decision).toBe("deny");
  for (const answer of [engine.explain(asked), ...calls]) {
    expect(answer).toMatchObject({ decision: "deny", reason: expect.stringContaining("cannot be decided") });
  }
});

it("takes only true for a manual run", () => {
  expect(engineOf([]).decide({ ...call("github.get_file", {}), manual: "false" }).decision).toBe("deny");
});

it("is not changed by editing the rules afterwards", () => {
  const written = grant({ resource: ["acme/api"], tool: ["github.get_file"] });
  const engine = compilePolicy({ grants: [written], policies: [] });
  written.resource.push("acme/site");
  expect(engine.evaluate(request()).decision).toBe("deny");
});
