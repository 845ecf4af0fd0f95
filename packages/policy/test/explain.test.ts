import { expect, it } from "vitest";
import { engineOf, policy, request } from "./support/fixtures.ts";

it.each([
  [{ resource: "acme/api" }, {}, 'it is for the resource "acme/api"'],
  [{ tool: ["github.commit", "set:zones"] }, {}, 'it is for the tool "github.commit" or "set:zones"'],
  [{ environment_scope: "staging" }, {}, "it is for the environment staging, not development"],
  [{ expires_at: "2020-01-01T00:00:00Z" }, {}, "it expired at 2020-01-01T00:00:00.000Z"],
  [{ when: { path: "docs/*" } }, { path: ["docs/a", "src/b"] }, 'the path "src/b" does not match "docs/*"'],
  [{ when: { path: "docs/*" } }, { path: null }, "the fact path could not be derived"],
  [{ when: { path: "docs/*" } }, { path: [] }, "the fact path has no value"],
  [{ when: { self: "*" } }, { self: ["a"] }, "the tool does not declare the fact self"],
  [{ resource: "a/b", when: { path: "*" } }, {}, 'it is for the resource "a/b"; the target has no fact path'],
])("says why the grant %j did not match", (fields, facts, why) => {
  const { reason, near } = engineOf([fields], { policies: [] }).explain(request({ facts }));
  expect(reason).toBe("No grant lets bot call github.get_file on acme/site in development [default-deny]");
  expect(near).toEqual([{ kind: "grant", rule: expect.objectContaining(fields), why }]);
});

it("lists a near policy, but not rules that matched, are far off or are another agent's", () => {
  const grants = [{ id: "read" }, { agent: "other" }, { tool: "github.commit", resource: "a/b" }];
  const policies = [policy({ when: { path: "*.pem" } })];
  expect(engineOf(grants, { policies }).explain(request({ facts: { path: ["a.md"] } }))).toMatchObject({
    reason: "Grant read lets bot call github.get_file on acme/site in development [agent-grant]",
    near: [{ kind: "policy", why: 'no path matches "*.pem"' }],
  });
});

it("keeps a caller's text on one line, and leaves a long one out rather than cut it", () => {
  const reasonFor = (tool) => engineOf([]).explain(request({ tool })).reason;
  expect(reasonFor("a\n[agent-grant]")).toBe("There is no tool named a\\u{a}[agent-grant] [registry]");
  expect(reasonFor("a".repeat(9000))).toBe("There is no tool named (9000 characters) [registry]");
});
