import * as fc from "fast-check";
import { expect, it } from "vitest";
import { compilePolicy, lintPolicy, matchesName } from "../src/index.ts";
import * as any from "./support/arbitraries.ts";
import { cedarDecider } from "./support/cedar.ts";
import * as reference from "./support/reference.ts";

const { NOW, RANK, seeded } = any;

it("matches patterns as a regular expression would", () => {
  const text = (...units) => fc.string({ unit: fc.constantFrom(...units), maxLength: 7 });
  fc.assert(
    fc.property(text("a", "b", "*", "."), text("a", "b", ".", "*"), (pattern, name) => {
      return matchesName(pattern, name) === reference.like(pattern, name);
    }),
    seeded(10_000),
  );
});

it("gives the naive evaluator's answer, and names the same rule", () => {
  const seen = new Set();
  fc.assert(
    fc.property(any.rules, any.requests, (rules, requests) => {
      const engine = compilePolicy(rules);
      for (const request of requests) {
        const answer = engine.evaluate(request);
        expect(answer).toEqual(reference.evaluate(rules, request));
        const { reason, near: _, ...explained } = engine.explain(request);
        expect(explained).toEqual(answer);
        expect(reason.endsWith(` [${answer.source}]`)).toBe(true);
        seen.add(`${answer.decision} ${answer.cause ?? answer.source.split(":")[0]}`);
      }
    }),
    seeded(500),
  );
  // Every kind of answer came up: five denies, four holds and the allow.
  expect(seen.size).toBe(10);
});

it("classifies and decides whole calls as the naive evaluator does", () => {
  fc.assert(
    fc.property(any.rules, any.calls, (rules, calls) => {
      const engine = compilePolicy(rules);
      for (const call of calls) {
        const { decision, environment, targets } = engine.decide(call);
        expect({ decision, environment }).toEqual(reference.decide(rules, call));
        expect(targets.map((each) => each.environment)).toEqual(
          call.targets.map((each) => engine.classify(call.tool, each)),
        );
      }
    }),
    seeded(400),
  );
});

it("agrees with Cedar", () => {
  const seen = new Set();
  fc.assert(
    fc.property(any.rules, any.requests, ({ grants, policies }, requests) => {
      const tools = ["git.read", "git.write", "dns.write", "git.gone"].map((name) => ({
        name,
        set: name.startsWith("git") ? "code" : "infra",
        tier: 1,
        facts: ["path", "release"],
      }));
      const engine = compilePolicy({ grants, policies, tools });
      const cedar = cedarDecider("generated", grants, policies);
      for (const request of requests) {
        const { decision, environment } = engine.evaluate(request);
        expect(decision).toBe(cedar({ ...request, environment }, tools.find(({ name }) => name === request.tool).set));
        seen.add(decision);
      }
    }),
    seeded(60),
  );
  expect(seen.size).toBe(3);
});

it("never lets the order of rules change an answer", () => {
  const shuffled = (list) => fc.shuffledSubarray(list, { minLength: list.length });
  const pairs = any.rules.chain((rules) => {
    const { grants, policies, environments } = rules;
    const lists = { grants: shuffled(grants), policies: shuffled(policies), environments: shuffled(environments) };
    return fc.record(lists).map((reordered) => [rules, { ...rules, ...reordered }]);
  });
  fc.assert(
    fc.property(pairs, any.calls, (pair, calls) => {
      const [before, after] = pair.map(compilePolicy);
      expect(calls.map(after.decide)).toEqual(calls.map(before.decide));
    }),
    seeded(200),
  );
});

it("never widens access when a policy is added", () => {
  fc.assert(
    fc.property(any.rules, any.policy, any.calls, (rules, policy, calls) => {
      const before = compilePolicy(rules);
      const after = compilePolicy({ ...rules, policies: [policy, ...rules.policies] });
      return calls.every((call) => RANK[after.decide(call).decision] >= RANK[before.decide(call).decision]);
    }),
    seeded(300),
  );
});

it("allows and holds nothing without a grant of the agent's own", () => {
  fc.assert(
    fc.property(any.rules, any.requests, (rules, requests) => {
      const grants = rules.grants.filter(({ agent, effect }) => agent !== "ann" || effect === "deny");
      const engine = compilePolicy({ ...rules, grants });
      return requests.every((request) => engine.evaluate({ ...request, agent: "ann" }).decision === "deny");
    }),
    seeded(200),
  );
});

it("changes no decision when a rule that the lint calls shadowed or expired is removed", () => {
  const lists = { grant: "grants", policy: "policies", environment: "environments" };
  let removed = 0;
  fc.assert(
    fc.property(any.rules, any.calls, (generated, calls) => {
      // A person's standing answer goes with its grant, which the lint does not weigh.
      const rules = { ...generated, confirmations: [] };
      const decisions = (from) => calls.map(compilePolicy(from).decide).map(({ decision }) => decision);
      const idle = lintPolicy(rules, { now: NOW }).filter(({ code }) => code === "shadowed" || code === "expired");
      for (const { kind, index } of idle.slice(-6)) {
        expect(decisions({ ...rules, [lists[kind]]: rules[lists[kind]].toSpliced(index, 1) })).toEqual(
          decisions(rules),
        );
        removed++;
      }
    }),
    seeded(200),
  );
  expect(removed).toBeGreaterThan(200);
});
