import { compilePolicy } from "@plane/policy";
import * as fc from "fast-check";
import { expect, it } from "vitest";
import { createSuggester } from "../../src/history/suggest.ts";
import { callRow } from "../support/history.ts";

const tools = ["a.read", "a.write"].map((name) => ({ name, tier: 1, facts: ["path"], environment: "development" }));
const WIDE = { id: "wide", agent: "bot", tool: "*", resource: "*", environment_scope: "*" };

function suggest(held, calls) {
  const suggester = createSuggester("bot", held, tools);
  for (const { tool, ...fields } of calls) suggester.add(callRow({ tool_id: tool, ...fields }));
  return suggester.result().grants;
}

const reading = (paths) =>
  paths.map((path) => ({ tool: "a.read", resource: "acme/site", facts: { path: path && [path] } }));
const many = Array.from({ length: 20 }, (_, at) => `docs/api/v${at}.md`);

it("folds many values into their folder, unless that is wider than the grant or misses a call", () => {
  expect(suggest([WIDE], reading([...many, "README.md"]))[0].when).toEqual({ path: ["README.md", "docs/api/*"] });
  expect(suggest([{ ...WIDE, when: { path: "*.md" } }], reading(many))[0].when).toEqual({ path: "*.md" });
  expect(suggest([WIDE], reading([...many, null]))[0].when).toBeUndefined();
});

it("does not call a grant unused because a call had more values than the audit keeps", () => {
  const when = { path: "docs/*" };
  expect(suggest([{ ...WIDE, when }], reading([null]))).toMatchObject([{ resource: "acme/site", when }]);
});

it("keeps the grant's expiry", () => {
  const expires_at = "2099-01-01T00:00:00Z";
  expect(suggest([{ ...WIDE, expires_at }], reading(["a"]))).toMatchObject([{ expires_at }]);
});

it("covers every call that ran, and none that the agent's grants do not", () => {
  const path = fc
    .array(fc.constantFrom("a", "b", "c.md", "d*"), { minLength: 1, maxLength: 3 })
    .map((parts) => parts.join("/"));
  const call = fc.record({
    tool: fc.constantFrom("a.read", "a.write"),
    resource: fc.constantFrom("acme/site", "acme/api"),
    environment: fc.constantFrom("development", "production"),
    facts: fc.record({ path: fc.option(fc.array(path, { maxLength: 6 }), { freq: 20 }) }),
  });
  const grant = fc.record({
    tool: fc.constantFrom("*", "a.read"),
    resource: fc.constantFrom("*", "acme/site"),
    when: fc.constantFrom(undefined, { path: "a*" }, { path: ["*.md", "b/*", "a"] }),
  });
  const calls = fc.array(call, { minLength: 60, maxLength: 120 });
  const allows = (grants) => {
    const engine = compilePolicy({ grants, tools, policies: [] });
    return (each) => engine.evaluate({ agent: "bot", ...each }).decision === "allow";
  };

  fc.assert(
    fc.property(fc.array(grant, { maxLength: 3 }), calls, calls, (written, past, future) => {
      const held = written.map((each, at) => ({ ...WIDE, ...each, id: `g${at}` }));
      const ran = past.filter(allows(held));
      const narrowed = allows(suggest(held, ran));
      expect(ran.every(narrowed)).toBe(true);
      expect([...past, ...future].filter(narrowed).every(allows(held))).toBe(true);
    }),
    { seed: 1, numRuns: 60 },
  );
});
