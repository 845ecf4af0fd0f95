import { describe, expect, it } from "vitest";
import { workflowFact } from "../src/actions/runs.ts";
import { releaseTarget, workflowRelease } from "../src/facts.ts";
import { filePath, folderPath, qualified, ref, refName, repository } from "../src/names.ts";
import { searchWords } from "../src/tools/search.ts";
import { testHost } from "./host.ts";

const accepted = (schema, values) => values.filter((value) => schema.safeParse(value).success);
const COMMIT = "ab12".repeat(10);

it("gives a repository one spelling", () => {
  expect([repository.owner.parse(" Acme "), repository.repo.parse("My_App.JS")]).toEqual(["acme", "my_app.js"]);
  expect(
    accepted(repository.repo, ["site.git", "site.GIT", "..", ".", "a/b", "si%74e", "site?x", "ſite", "\u212Aey", ""]),
  ).toEqual([]);
  expect(accepted(repository.owner, ["acme/site", "..", "@acme", "*", ""])).toEqual([]);
});

it("accepts a branch by its one name only", () => {
  const plain = ["main", "agent/fix-1.2", "feature/#12", "größe", "a@b", "100%"];
  expect(accepted(refName, plain)).toEqual(plain);
  const others = [
    "refs/heads/main",
    "heads/main",
    "tags/v1",
    "HEAD",
    "@",
    COMMIT,
    "fork:main",
    "main~1",
    "main^",
    "main@{0}",
  ];
  const malformed = [
    "",
    "agent/../main",
    "agent//x",
    "/main",
    "main/",
    "main.",
    "a/.b",
    "a.lock/b",
    "-x",
    "a b",
    "a\\b",
    "ma\u200Bin",
  ];
  expect(accepted(refName, [...others, ...malformed])).toEqual([]);
});

it.each([
  ["main", "refs/heads/main"],
  ["refs/heads/main", "refs/heads/main"],
  ["heads/main", "refs/heads/main"],
  ["refs/tags/v1", "refs/tags/v1"],
  ["tags/v1", "refs/tags/v1"],
  ["ab12ab1", "refs/heads/ab12ab1"],
  ["pull/7/head", "refs/heads/pull/7/head"],
  [COMMIT.toUpperCase(), COMMIT],
])("sends the ref %s to GitHub as %s", (given, sent) => {
  expect(qualified(ref.parse(given))).toBe(sent);
});

it("refuses a ref that could stand for another", () => {
  expect(
    accepted(ref, ["HEAD", "refs/pull/7/head", "heads/heads/main", "refs/heads/tags/v1", "a...b", "fork:main"]),
  ).toEqual([]);
});

it("confines a path to the repository, in one spelling", () => {
  const plain = [
    "a.md",
    ".github/CODEOWNERS",
    "docs/what? #1 100%.md",
    "docs/%2e%2e/a",
    "文档/é.md",
    "a..b",
    ".gitignore",
  ];
  expect(plain.map((path) => filePath.parse(path))).toEqual(plain);
  const others = [
    "",
    "/a",
    "./a",
    "a/",
    "a//b",
    "docs/../a",
    "..",
    "docs\\..\\a",
    "a\0b",
    "a\nb",
    "a\u202Eb",
    ".git/config",
    "a/.GIT/x",
  ];
  expect(accepted(filePath, [...others, "a/".repeat(32).concat("b")])).toEqual([]);
  expect(["", ".", "/", "./", "docs/", "docs"].map((path) => folderPath.parse(path))).toEqual([
    "",
    "",
    "",
    "",
    "docs",
    "docs",
  ]);
  expect(accepted(folderPath, ["..", "../", "docs//", "/docs"])).toEqual([]);
});

it("knows a workflow file, and assumes one where the paths are unknown", () => {
  for (const paths of [
    ["a", ".github/workflows/ci.yml"],
    [".GitHub/Workflows/x/y"],
    [".github/workflows"],
    [".github"],
    null,
  ])
    expect(workflowRelease(paths)).toEqual(["workflow-file"]);
  expect(workflowRelease([".github/CODEOWNERS", "docs/.github/workflows/ci.yml", ".github/workflows.md"])).toEqual([]);
  expect([".github/workflows/ci.yml@main", "dynamic/pages/build"].map(workflowFact)).toEqual([["ci.yml"], null]);
});

it("leaves a search no syntax", () => {
  expect(searchWords('a OR "b" NOT (repo:x/y)\n-user：z std::io')).toBe("a or b not repo x y user z std io");
});

describe("PLANE_REPO", () => {
  const decide = (PLANE_REPO, release = ["tag"]) =>
    releaseTarget(testHost({ PLANE_REPO }), { owner: "acme", repo: "plane" }, { release });

  it.each(["acme/plane", "Acme/Plane", "https://github.com/acme/plane/", "git@github.com:acme/plane.git"])(
    "written as %s marks a release on it, and nothing else",
    (setting) => {
      expect(decide(setting).targets[0].facts.self).toEqual(["repository"]);
      expect(decide(setting, []).targets[0].facts.self).toEqual([]);
    },
  );

  it.each(["none", "acme/other"])("written as %s lets a release elsewhere pass", (setting) => {
    expect(decide(setting)).toEqual({ targets: [{ resource: "acme/plane", facts: { release: ["tag"], self: [] } }] });
  });

  it.each([undefined, "plane", '"acme/plane"'])(
    "written as %s fails a release by name, and nothing else",
    (setting) => {
      expect(decide(setting).failure.error).toMatchObject({ code: "SECRET_NOT_CONFIGURED", setting: "PLANE_REPO" });
      expect(decide(setting, []).failure).toBeUndefined();
    },
  );
});
