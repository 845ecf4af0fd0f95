import { generateKeyPairSync, randomBytes } from "node:crypto";
import { describe, expect, it } from "vitest";
import { changed } from "./support/github.ts";
import { createRepository } from "./support/repository.ts";
import { DENIED, startWorld } from "./support/world.ts";

const { github, agentOn, setUp } = await startWorld();

const key = generateKeyPairSync("rsa", { modulusLength: 2048 }).privateKey.export({ type: "pkcs1", format: "pem" });
const keyLines = key.trim().split("\n").slice(1, -1);
const large = Array.from({ length: 12_000 }, (_, line) => `${line} `.padEnd(99, "x")).join("\n");
const image = Buffer.from(Array.from({ length: 70_000 }, (_, index) => index % 251));
const FILES = {
  "docs/a.md": "\uFEFFone\r\ntwo\r\nthree",
  "docs/what? #1 100%25.md": "odd name",
  "docs/deep/b.md": "b",
  "docs/link": { mode: "120000", content: "../private/plan.txt" },
  "docs/folder-link": { mode: "120000", content: "../private" },
  "private/plan.txt": "the hidden plan",
  "run.sh": { mode: "100755", content: "true" },
  empty: "",
  "deploy.pem": key,
};
const { repo, agent } = await setUp(FILES);

describe("a file", () => {
  it("is read in one request once warm, with a token that can only read this repository", async () => {
    await agent.must("get_file", { path: "empty" });
    const { data, sent } = await agent.call("get_file", { owner: "ACME", path: "docs/a.md" });
    expect(data).toMatchObject({ content: FILES["docs/a.md"], encoding: "utf-8", ref: "main", truncated: false });
    expect(sent.map(({ scope }) => scope)).toEqual([
      { repositories: [repo.name], permissions: { metadata: "read", contents: "read" } },
    ]);
  });

  it("is read by line range, under an odd name, and when empty", async () => {
    expect(await agent.must("get_file", { path: "docs/a.md", start_line: 2, end_line: "2" })).toMatchObject({
      content: "two\r\n",
      total_lines: 3,
    });
    expect(await agent.must("get_file", { path: "docs/what? #1 100%25.md" })).toMatchObject({ content: "odd name" });
    expect(await agent.must("get_file", { path: "empty" })).toMatchObject({ content: "", size: 0 });
  });

  it("over a megabyte comes in ranges, although GitHub serves it as empty", async () => {
    const { agent } = await setUp({ "large.txt": large });
    github.fake(
      /\/contents\//,
      changed((file) => ({ ...file, content: "", encoding: "none" })),
    );
    const first = await agent.must("get_file", { path: "large.txt" });
    const second = await agent.must("get_file", { path: "large.txt", cursor: first.cursor });
    expect(first).toMatchObject({ truncated: true, total_lines: 12_000 });
    expect(second.start_line).toBe(first.end_line + 1);
    expect(large.startsWith(first.content + second.content)).toBe(true);
    expect((await agent.must("get_file", { path: "large.txt", start_line: 12_000 })).content).toBe(large.slice(-99));
  });

  it("that is binary comes back byte for byte, unless it holds a credential", async () => {
    const { agent } = await setUp({ "logo.png": image, "notes.txt": Buffer.from(key, "utf16le") });
    const pages = await agent.pages("get_file", { path: "logo.png" });
    expect(pages.map(({ encoding }) => encoding)).toEqual(["base64", "base64", "base64"]);
    expect(Buffer.from(pages.map(({ content }) => content).join(""), "base64").equals(image)).toBe(true);
    expect(await agent.call("get_file", { path: "notes.txt" })).toMatchObject({ code: "MASKED_CONTENT" });
  });

  it("gives away none of a private key, wherever the range starts", async () => {
    const { content } = await agent.must("get_file", { path: "deploy.pem", start_line: 5, end_line: 9 });
    expect(keyLines.filter((line) => content.includes(line))).toEqual([]);
  });

  it.each([
    [{ path: "docs" }, "INVALID_ARGUMENTS"],
    [{ path: "nothing" }, "UPSTREAM_NOT_FOUND"],
    [{ path: "empty", ref: "nowhere" }, "UPSTREAM_NOT_FOUND"],
  ])("that is %j answers %s", async (args, code) => {
    expect(await agent.call("get_file", args)).toMatchObject({ code });
  });

  it("of a renamed repository is not fetched from where it went", async () => {
    github.fake(/\/contents\//, () => Response.redirect(`${github.env.GITHUB_API_URL}/repositories/${repo.id}`, 301));
    expect(await agent.call("get_file", { path: "empty", ref: "main" })).toMatchObject({
      code: "RESOURCE_MOVED",
      sent: [{}],
    });
  });
});

describe("a rule on paths", async () => {
  const tool = ["github.get_file", "github.get_tree", "github.search_code", "github.compare"];
  const writer = await agentOn(repo, [{ tool, when: { path: ["docs/*"] } }]);

  it("lets its own paths be read, and asks GitHub nothing about others", async () => {
    await writer.must("get_file", { path: "docs/deep/b.md" });
    await writer.must("get_tree", { path: "docs" });
    expect(await writer.call("get_file", { path: "private/plan.txt" })).toMatchObject({ ...DENIED, sent: [] });
    expect(await writer.call("get_file", { path: "docs/../private/plan.txt" })).toMatchObject({
      code: "INVALID_ARGUMENTS",
      sent: [],
    });
    expect(await writer.call("get_tree", {})).toMatchObject({ ...DENIED, sent: [] });
    expect(await writer.call("search_code", { query: "plan", path: "docs" })).toMatchObject({ ...DENIED, sent: [] });
  });

  it("is not got around by a symlink", async () => {
    const link = { type: "symlink", target: "../private/plan.txt" };
    expect(await writer.must("get_file", { path: "docs/link" })).toMatchObject(link);
    expect(await writer.call("get_file", { path: "docs/folder-link/plan.txt" })).toMatchObject({
      code: "UPSTREAM_NOT_FOUND",
    });
    expect(await writer.call("get_tree", { path: "docs/folder-link" })).toMatchObject({ code: "INVALID_ARGUMENTS" });

    const target = await repo.api("GET", "/contents/private/plan.txt");
    github.fake(/\/contents\//, () => target);
    expect(await writer.must("get_file", { path: "docs/link" })).toMatchObject(link);
  });

  it("is not got around by a diff", async () => {
    await repo.branch("both", { "docs/a.md": "new", "private/plan.txt": "changed" });
    const refs = { base: "main", head: "both" };
    expect(await writer.call("compare", refs)).toMatchObject(DENIED);
    const { diff } = await writer.must("compare", { ...refs, path: "docs" });
    expect(diff).toContain("+new");
    expect(diff).not.toContain("plan");
  });
});

it("a deny on a branch holds under each of its other names", async () => {
  const sha = await repo.head();
  await repo.api("POST", "/git/refs", { ref: "refs/tags/v1", sha });
  await repo.branch("agent/open");
  const tool = "github.get_file";
  const limited = await agentOn(repo, [{ tool }, { tool, effect: "deny", when: { branch: ["main"] } }]);
  await limited.must("get_file", { path: "empty", ref: "agent/open" });
  await agent.must("get_file", { path: "empty", ref: "tags/v1" });

  for (const ref of [undefined, "main", "refs/heads/main", "heads/main", "tags/v1", sha, `other-1-g${sha.slice(0, 7)}`])
    expect(await limited.call("get_file", { path: "empty", ref })).toMatchObject(DENIED);
  for (const ref of ["HEAD", "main~0", sha.slice(0, 8), "v1"])
    expect((await limited.call("get_file", { path: "empty", ref })).ok).toBe(false);
});

it("lists a repository, its folders, branches and history", async () => {
  const { repo, agent } = await setUp(FILES);
  const sha = await repo.branch("next", { "docs/deep/b.md": "better\n", empty: null });
  expect(await agent.must("get_repository")).toMatchObject({ default_branch: "main", private: true });
  expect((await agent.must("get_tree")).items).toContainEqual({
    path: "run.sh",
    type: "file",
    size: 4,
    executable: true,
  });
  const { items } = await agent.must("get_tree", { path: "docs/", recursive: true, ref: "next" });
  expect(items.map(({ path, type }) => `${type} ${path}`)).toEqual(
    expect.arrayContaining(["folder docs/deep", "file docs/deep/b.md", "symlink docs/link"]),
  );
  expect((await agent.pages("list_branches", { limit: 1 })).map((page) => page.items[0].name)).toEqual([
    "main",
    "next",
  ]);
  expect((await agent.must("list_commits", { ref: "next", limit: 1 })).items).toMatchObject([
    { sha, subject: "Change files" },
  ]);
  expect(await agent.must("get_commit", { ref: sha })).toMatchObject({
    changed_files: 2,
    diff: expect.stringContaining("+better"),
  });
  expect(await agent.must("compare", { base: "main", head: "next" })).toMatchObject({
    ahead_by: 1,
    latest_commits: [{ sha }],
  });
});

it("masks a hunk that starts inside a private key", async () => {
  const patch = ["@@ -9,3 +9,3 @@", ...keyLines.slice(8, 11).map((line) => ` ${line}`)].join("\n");
  github.fake(
    /\/compare\//,
    changed((comparison) => ({ ...comparison, files: [{ filename: "deploy.pem", patch }] })),
  );
  const { diff } = await agent.must("compare", { base: "main", head: "main" });
  expect(diff.match(/plane-redacted/g)).toHaveLength(3);
});

it("leaves out the line that git repeats in a hunk's header, since git cuts it short", async () => {
  const secret = randomBytes(24).toString("base64url");
  const cut = `const database = "postgres://reporting_service_account:${secret}@db/main";`.slice(0, 80);
  const files = [{ filename: "a.js", patch: `@@ -9 +9 @@ ${cut}\n-old\n+new` }];
  github.fake(
    /\/compare\//,
    changed((comparison) => ({ ...comparison, files })),
  );
  const { diff } = await agent.must("compare", { base: "main", head: "main" });
  expect(diff).toBe("--- a/a.js\n+++ b/a.js\n@@ -9 +9 @@\n-old\n+new\n");
});

describe("a search", () => {
  it("finds words in this repository alone, whatever GitHub returns", async () => {
    const other = await createRepository(github, { "other.txt": "the hidden plan" });
    const stray = { path: "other.txt", repository: { full_name: `acme/${other.name}` } };
    github.fake(
      /\/search\/code/,
      changed(({ items }) => ({ items: [stray, ...items] })),
    );
    const { data, sent } = await agent.call("search_code", { query: '"Hidden plan"' });
    expect(data.items).toEqual([{ path: "private/plan.txt", lines: [{ number: 1, text: "the hidden plan" }] }]);
    expect(sent[1]).toMatchObject({
      query: { q: `hidden plan repo:acme/${repo.name}` },
      scope: { repositories: [repo.name] },
    });
  });

  it("shows the lines with the most words, cuts a long one, and reads other encodings too", async () => {
    const { agent } = await setUp({
      "a.ts": "total\r\ntotal\r\ntotal\r\nnothing\r\n  Total price\r\n",
      "b.min.js": `${"😀".repeat(500)} total price ${"😀".repeat(500)}`,
      "price/latin-1": Buffer.from("caf\xe9 total price", "latin1"),
    });
    const { items } = await agent.must("search_code", { query: "total price" });
    expect(Object.fromEntries(items.map(({ path, lines }) => [path, lines]))).toEqual({
      "a.ts": [
        { number: 1, text: "total" },
        { number: 2, text: "total" },
        { number: 5, text: "Total price" },
      ],
      "b.min.js": [{ number: 1, text: expect.stringMatching(/^…😀{24} total price 😀{69}…$/u) }],
      "price/latin-1": [{ number: 1, text: "caf\uFFFD total price" }],
    });
  });

  it("reaches every match, reading at most 20 files a call", async () => {
    const paths = Array.from({ length: 25 }, (_, index) => `file-${index}`);
    const { agent } = await setUp(Object.fromEntries(paths.map((path) => [path, `needle ${path}`])));
    expect((await agent.call("search_code", { query: "needle", limit: 100 })).sent).toHaveLength(22);
    const pages = await agent.pages("search_code", { query: "needle", limit: 15 });
    expect(pages.flatMap(({ items }) => items.map(({ path }) => path)).sort()).toEqual(paths.sort());
  });

  it.each(["plan repo:acme/other", "plan OR (org:acme)", "-REPO:acme/site plan", "?!"])("refuses %j", async (query) => {
    expect(await agent.call("search_code", { query })).toMatchObject({ error: { field: "query" }, sent: [] });
  });
});
