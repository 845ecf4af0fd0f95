import * as fc from "fast-check";
import { expect, it } from "vitest";
import { compilePolicy } from "../src/index.ts";
import { NameIndex } from "../src/name-index.ts";
import { Planner } from "../src/plans.ts";
import { seeded } from "./support/arbitraries.ts";
import { grant, request, TOOLS } from "./support/fixtures.ts";

it("finds names exactly as a Map does", () => {
  const names = fc.array(fc.string({ unit: fc.constantFrom("a", "b", "\0", "😀"), maxLength: 4 }), { size: "medium" });
  fc.assert(
    fc.property(names, names, (stored, others) => {
      const [index, map] = [new NameIndex(), new Map()];
      for (const [value, name] of stored.entries()) for (const each of [index, map]) each.set(name, value);
      return [...stored, ...others].every((name) => index.get(name) === map.get(name));
    }),
    seeded(500),
  );
});

it("reads a frozen catalogue once, and any other each time", () => {
  let reads = 0;
  const counted = () => [Object.defineProperty({ name: "a" }, "tier", { get: () => Math.sign(++reads) })];
  const [frozen, open] = [Object.freeze(counted()), counted()];
  for (const tools of [frozen, frozen, frozen]) compilePolicy({ grants: [], tools });
  expect(reads).toBe(1);
  for (const tools of [open, open]) compilePolicy({ grants: [], tools });
  expect(reads).toBe(3);
});

it("keeps a bounded record of the tool names that callers invent", () => {
  const grants = [grant({ tool: "*0" })];
  const open = new Planner({ grants });
  const plans = Array.from({ length: 5000 }, (_, index) => open.plan("bot", `tool-${index}`));
  expect(Math.max(...plans.map(({ tool }) => tool.slot))).toBe(1023);
  expect(plans.every(({ tool, shortlist }) => shortlist.grants.length === Number(tool.name.endsWith("0")))).toBe(true);
  expect(open.profile("x".repeat(257)).slot).toBeUndefined();
  expect(new Planner({ grants, tools: TOOLS }).profile("invented").slot).toBeUndefined();
});

it("finds the one grant among a thousand for the same tool", () => {
  const grants = Array.from({ length: 1000 }, (_, n) =>
    grant({ id: `g${n}`, resource: n % 2 ? `org-${n}/*` : `org/${n}` }),
  );
  const engine = compilePolicy({ grants, policies: [] });
  const ruleFor = (resource) => engine.evaluate(request({ resource })).rule;
  expect(["org-77/a", "ORG/78", "org/77", "org-78/a"].map(ruleFor)).toEqual(["g77", "g78", undefined, undefined]);
});
