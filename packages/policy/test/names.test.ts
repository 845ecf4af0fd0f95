import { expect, it } from "vitest";
import { matchesName, matchesResource, matchesTool, nearest } from "../src/index.ts";
import { engineOf, request, TOOLS } from "./support/fixtures.ts";

it.each([
  ["*", "acme/site", true],
  ["acme/*", "ACME/a/b", true],
  ["acme/café", "acme/CAFÉ", true],
  ["acme/my_app", "acme/my-app", false],
  ["acme/s?te", "acme/site", false],
  ["zone:a.com", "zone:aXcom", false],
  ["acme/site", "acme/*", false],
  ["acme/key", "acme/\u212Aey", false],
  ["acme/\u212Aey", "acme/key", false],
  ["acme/å", "acme/\u212B", false],
  ["acme/i*", "acme/\u0130", false],
  [`${"*a".repeat(400)}*b*`, "a".repeat(50_000), false],
])("matches resource %#", (pattern, resource, expected) => {
  expect(matchesResource(pattern, resource)).toBe(expected);
  expect(engineOf([{ resource: pattern }]).evaluate(request({ resource })).decision).toBe(expected ? "allow" : "deny");
});

it("matches agents and tools by case, and a set only as a set", () => {
  expect(matchesName(["ci-*", "bot"], "ci-1")).toBe(true);
  expect(matchesName("ci-*", "CI-1")).toBe(false);
  expect(matchesTool("set:git*", { name: "a", set: "github" })).toBe(true);
  expect(matchesTool("set:github", { name: "set:github" })).toBe(false);
  expect(matchesTool("github", { name: "a", set: "github" })).toBe(false);
});

const WORDS = [...TOOLS.map(({ name }) => name), "github.get_pr", "environment_scope", "number", "owner", "repo", "id"];

it.each([
  ["github.merge_pr", "github.merge_pull_request"],
  ["github_get_file", "github.get_file"],
  ["github.comit", "github.commit"],
  ["list_issues", "github.list_issues"],
  ["environmentScope", "environment_scope"],
  ["env_scope", "environment_scope"],
  ["onwer", "owner"],
  ["issue_number", "number"],
  ["repository", "repo"],
  ["ID", "id"],
  ["x", undefined],
  ["slack.post_message", undefined],
  ["", undefined],
])("takes %j for %s", (word, meant) => {
  expect(nearest(word, WORDS)).toBe(meant);
});

it("gives up on a huge word or an endless list", () => {
  function* endless() {
    while (true) yield "candidate";
  }
  expect(nearest("a".repeat(1e6), ["a".repeat(1e6)])).toBeUndefined();
  expect(nearest("other", endless())).toBeUndefined();
});
