import { expect, it } from "vitest";
import { strictest } from "../src/index.ts";
import { engineOf } from "./support/fixtures.ts";

const to = (environment, when, resource = "acme/site") => ({ environment, when, resource });
const live = { environment: "production" };
const tag = { facts: { release: ["tag"] } };

it.each([
  ["the tool's default", [], {}, "development"],
  ["a default of production", [], live, "production"],
  ["a rule over that default", [to("staging")], live, "staging"],
  ["the strictest match", [to("development"), to("staging", undefined, "ACME/*")], {}, "staging"],
  [
    "a raise on any value",
    [to("production", { path: "infra/*" })],
    { facts: { path: ["a", "infra/b"] } },
    "production",
  ],
  ["a raise on an underived fact", [to("staging", { path: "infra/*" })], { facts: { path: null } }, "staging"],
  [
    "no lowering on some values",
    [to("staging", { path: "a" })],
    { ...live, facts: { path: ["a", "b"] } },
    "production",
  ],
  ["a lowering on every value", [to("staging", { path: "a" })], { ...live, facts: { path: ["a"] } }, "staging"],
  ["no release", [], { facts: { release: [] } }, "development"],
  ["a release under a plain rule", [to("staging")], tag, "production"],
  ["a release under a pattern", [to("staging", { release: "tag" }, "acme/*")], tag, "production"],
  ["a release named exactly", [to("staging", { release: "tag" }, "Acme/Site")], tag, "staging"],
  [
    "a release named in part",
    [to("staging", { release: "tag" })],
    { facts: { release: ["tag", "dispatch"] } },
    "production",
  ],
  ["an underived release", [to("staging", { release: "*" })], { facts: { release: null } }, "production"],
  ["a target that cannot be read", [], { facts: { release: "tag" } }, "production"],
])("classifies by %s", (_, rules, { environment = "development", ...target }, expected) => {
  const environments = rules.map((rule, index) => ({ ...rule, id: `e${index}` }));
  const tools = [{ name: "github.commit", tier: 2, facts: ["path", "release"], environment }];
  expect(engineOf([], { environments, tools }).classify("github.commit", { resource: "acme/site", ...target })).toBe(
    expected,
  );
});

it("finds the strictest environment, which is production when in doubt", () => {
  expect(strictest(["development", "staging", "development"])).toBe("staging");
  expect(strictest([])).toBe("production");
  expect(strictest(["development", "prod"])).toBe("production");
});
