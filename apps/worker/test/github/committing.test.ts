import { randomBytes } from "node:crypto";
import { describe, expect, it } from "vitest";
import { startPlane } from "../support/plane.ts";
import { changed } from "./support/github.ts";
import { createRepository } from "./support/repository.ts";
import { DENIED, startWorld } from "./support/world.ts";

const { github, plane, agentOn, setUp } = await startWorld();

const FILES = {
  "docs/a.md": "one\ntwo\n",
  "docs/link": { mode: "120000", content: "../src" },
  "src/run.sh": { mode: "100755", content: "echo old\r\n" },
  "src/old.txt": "old\n",
};
const WORKFLOW = ".github/workflows/ci.yml";
const commit = (branch, ...files) => ({ branch, message: "Fix it", files });
const note = { path: "docs/note.md", content: "note\n" };

async function onBranch(files = FILES, grants = undefined) {
  const world = await setUp(files, grants);
  return { ...world, head: await world.repo.branch("agent/fix") };
}

describe("a commit", () => {
  it("writes, edits and deletes at once, keeps all else, and names its agent", async () => {
    const { repo, agent, head } = await onBranch();
    const before = await repo.read("agent/fix");
    const png = Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0xff]);
    const { data, written } = await agent.call("commit_files", {
      ...commit(
        "agent/fix",
        { path: "src/run.sh", edits: [{ find: "old", replace: "new" }] },
        { path: "src/old.txt", delete: true },
        { path: "docs/a.md", executable: true },
        { path: "img/logo.png", content: png.toString("base64"), encoding: "base64" },
        { path: "img/.keep", content: "" },
      ),
      expected_head: head,
    });

    expect(await repo.read("agent/fix")).toEqual({
      ...before,
      "src/run.sh": { mode: "100755", bytes: Buffer.from("echo new\r\n") },
      "src/old.txt": undefined,
      "docs/a.md": { ...before["docs/a.md"], mode: "100755" },
      "img/logo.png": { mode: "100644", bytes: png },
      "img/.keep": { mode: "100644", bytes: Buffer.alloc(0) },
    });
    expect(await repo.api("GET", `/git/commits/${data.sha}`)).toMatchObject({
      message: `Fix it\n\nPlane-Agent: ${agent.id}`,
      parents: [{ sha: head }],
    });
    expect(written.at(-1).body.force).toBe(false);
    for (const { scope } of written)
      expect(scope).toEqual({ repositories: [repo.name], permissions: { metadata: "read", contents: "write" } });
  });

  it("of 50 text files takes as many requests as one of a single file, and few more across 50 folders", async () => {
    const { repo, agent } = await onBranch();
    const many = (path, content) => Array.from({ length: 50 }, (_, index) => ({ path: path(index), content }));
    const requests = async (files) => (await agent.call("commit_files", commit("agent/fix", ...files))).sent.length;
    const forOne = await requests([note]);
    expect(await requests(many((index) => `docs/${index}.md`, "text"))).toBe(forOne);
    await requests(many((index) => `docs/${index}/a.md`, "first"));
    expect(await requests(many((index) => `docs/${index}/a.md`, "second"))).toBeLessThanOrEqual(forOne);
    expect(String((await repo.read("agent/fix"))["docs/49/a.md"].bytes)).toBe("second");
  });

  it("is not made if nothing would change", async () => {
    const { repo, agent, head } = await onBranch();
    const same = { path: "docs/a.md", content: FILES["docs/a.md"] };
    expect(await agent.must("commit_files", commit("agent/fix", same))).toMatchObject({ changed: false, sha: head });
    expect(await repo.head("agent/fix")).toBe(head);
  });

  it("loses to a push that comes in between, and never overwrites it", async () => {
    const { repo, agent, head } = await onBranch();
    let pushed;
    github.fake(/^PATCH/, async (_request, emulated) => {
      pushed = await repo.push("agent/fix", { theirs: "kept" });
      return emulated();
    });
    expect(await agent.call("commit_files", commit("agent/fix", note))).toMatchObject({ code: "UPSTREAM_CONFLICT" });
    expect(await repo.head("agent/fix")).toBe(pushed);
    const stale = { ...commit("agent/fix", note), expected_head: head };
    expect(await agent.call("commit_files", stale)).toMatchObject({ code: "UPSTREAM_CONFLICT", written: [] });
  });

  it("is refused whole if one file cannot be placed", async () => {
    const { agent } = await onBranch();
    for (const [file, code] of [
      [{ path: "docs/link", content: "x" }, "INVALID_ARGUMENTS"],
      [{ path: "docs/link/run.sh", content: "x" }, "INVALID_ARGUMENTS"],
      [{ path: "docs/a.md/b", content: "x" }, "INVALID_ARGUMENTS"],
      [{ path: "src", content: "x" }, "INVALID_ARGUMENTS"],
      [{ path: "src", delete: true }, "INVALID_ARGUMENTS"],
      [{ path: "gone", delete: true }, "UPSTREAM_NOT_FOUND"],
      [{ path: "docs/a.md", edits: [{ find: "three", replace: "" }] }, "UPSTREAM_CONFLICT"],
    ]) {
      const reply = await agent.call("commit_files", commit("agent/fix", note, file));
      expect(reply).toMatchObject({ code, error: { field: expect.stringMatching(/^files\[1\]/) }, written: [] });
    }
    expect(await agent.call("commit_files", commit("nowhere", note))).toMatchObject({
      code: "UPSTREAM_NOT_FOUND",
      written: [],
    });
    await agent.must("commit_files", commit("agent/fix", { path: "docs/link", delete: true }));
  });

  it("cannot save a mask over a secret, as text or as base64, while an edit keeps the secret", async () => {
    const config = `debug=false\nauth=ghp_${randomBytes(18).toString("hex")}\n`;
    const { repo, agent } = await onBranch({ config });
    const { content } = await agent.must("get_file", { path: "config" });
    for (const file of [{ content }, { content: btoa(content), encoding: "base64" }]) {
      const reply = await agent.call("commit_files", commit("agent/fix", { path: "config", ...file }));
      expect(reply).toMatchObject({
        code: "MASKED_CONTENT",
        error: { hint: expect.stringContaining("edits") },
        written: [],
      });
    }
    await agent.must(
      "commit_files",
      commit("agent/fix", { path: "config", edits: [{ find: "false", replace: "true" }] }),
    );
    expect(String((await repo.read("agent/fix")).config.bytes)).toBe(config.replace("false", "true"));
  });

  it("reads no more than fits in memory, and still deletes a file too large to read", async () => {
    const { agent } = await setUp({ a: "a", b: "b" });
    const sized = (size) =>
      github.fake(
        /^GET .*\/git\/trees\//,
        changed((found) => ({ ...found, tree: found.tree.map((entry) => ({ ...entry, size })) })),
      );
    const edits = [{ find: "a", replace: "" }];
    sized(6_000_000);
    for (const change of [{ edits }, { delete: true }]) {
      const { code, sent } = await agent.call(
        "commit_files",
        commit("main", { path: "a", ...change }, { path: "b", ...change }),
      );
      expect([code, ...sent.filter(({ line }) => line.includes("/blobs"))]).toEqual(["TOO_LARGE"]);
    }
    sized(50_000_000);
    expect((await agent.held("commit_files", commit("main", { path: "a", delete: true }))).text).toContain(
      "-(NOT SHOWN: 50000000 bytes",
    );
  });

  it("starts an empty repository, as a release whatever the branch is called", async () => {
    const { repo, agent } = await setUp();
    const args = commit("trunk", { path: "run.sh", content: "true", executable: true }, note);
    const request = await agent.held("commit_files", args);
    expect(request.facts.release).toEqual(["default-branch"]);
    expect(request.text).toContain("run.sh arrives in a commit of its own");
    await request.approve();
    await agent.must("commit_files", args);
    expect(await repo.read("trunk")).toEqual({
      "run.sh": { mode: "100755", bytes: Buffer.from("true") },
      [note.path]: { mode: "100644", bytes: Buffer.from(note.content) },
    });
  });

  it.each([
    [/^POST .*\/trees$/, "was not made"],
    [/^PATCH/, "may or may not have followed"],
  ])("says what an empty repository got when %s fails, and is completed by a repeat", async (request, rest) => {
    const { repo, agent } = await setUp();
    const args = commit("main", { path: "first", content: "1" }, note);
    await (await agent.held("commit_files", args)).approve();
    github.fake(request, () => Response.json({}, { status: 502 }));
    const { error } = await agent.call("commit_files", args);
    expect(error.code).toBe("OUTCOME_UNKNOWN");
    expect(error.message).toContain(`committed alone as ${await repo.head()}, and the commit with the rest ${rest}`);
    github.fakes.length = 0;
    await (await agent.held("commit_files", args)).approve();
    await agent.must("commit_files", args);
    expect(Object.keys(await repo.read("main")).sort()).toEqual([note.path, "first"]);
  });
});

it("a grant of branches agent/*, under docs/, allows that and no more", async () => {
  const { agent } = await onBranch(FILES, [
    { tool: "github.commit_files", environment_scope: "development", when: { branch: ["agent/*"], path: ["docs/*"] } },
    { tool: "github.create_branch", environment_scope: "development", when: { branch: ["agent/*"] } },
  ]);
  await agent.must("create_branch", { branch: "agent/more", from: "agent/fix" });
  await agent.must("commit_files", commit("agent/more", note));
  for (const [tool, args] of [
    ["commit_files", commit("main", note)],
    ["commit_files", commit("agent/fix", note, { path: "src/old.txt", delete: true })],
    ["create_branch", { branch: "other" }],
  ])
    expect(await agent.call(tool, args)).toMatchObject({ ...DENIED, sent: [] });
  for (const args of [commit("agent/../main", note), commit("agent/fix", { ...note, path: "docs/../a" })])
    expect(await agent.call("commit_files", args)).toMatchObject({ code: "INVALID_ARGUMENTS", sent: [] });
});

describe("a release", () => {
  it("to the default branch is previewed as a diff, and approved for those files as they were", async () => {
    const { repo, agent } = await setUp(FILES);
    const edit = { path: "docs/a.md", edits: [{ find: "two", replace: "2" }] };
    const args = commit("main", edit, note, { path: "src/old.txt", delete: true });
    const request = await agent.held("commit_files", args);
    expect(request).toMatchObject({
      environment: "production",
      summary: `Commit 3 files to main in acme/${repo.name}`,
    });
    expect(request.sections.slice(1)).toMatchObject([
      { title: "docs/a.md (modified)", text: expect.stringContaining("-two\n+2") },
      { title: "docs/note.md (added)", text: expect.stringContaining("+note") },
      { title: "src/old.txt (removed)", text: expect.stringContaining("-old") },
    ]);
    const writers = [...github.minted.values()].filter(
      ({ repositories, permissions }) => repositories[0] === repo.name && permissions.contents === "write",
    );
    expect(writers).toEqual([]);

    await request.approve();
    await repo.push("main", { "src/old.txt": "now matters\n" });
    await (await agent.held("commit_files", args)).approve();
    await repo.push("main", { unrelated: "x" });
    await agent.must("commit_files", args);
    expect((await plane.audit({ agent_id: agent.id })).at(-1)).toMatchObject({
      arguments: { branch: "main", files: "<array:3>" },
      made: { commit: await repo.head() },
    });
  });

  it("shows the edits to a file that is not UTF-8, and says what it cannot show", async () => {
    const { agent } = await setUp({ "run.sh": Buffer.from("# caf\xe9\necho old\n", "latin1") });
    const edit = { path: "run.sh", edits: [{ find: "echo old", replace: "reboot" }] };
    const { sections } = await agent.held(
      "commit_files",
      commit("main", edit, { path: "a.js", content: "run() // \0" }),
    );
    expect(sections.slice(1).map(({ text }) => text)).toEqual([
      expect.stringMatching(/echo old.*reboot/s),
      expect.stringContaining("+(NOT SHOWN: binary"),
    ]);
  });

  it("includes a branch that was protected since the last call", async () => {
    const { repo, agent } = await onBranch();
    await agent.must("commit_files", commit("agent/fix", note));
    await repo.protect("agent/fix");
    expect((await agent.held("commit_files", commit("agent/fix", note))).facts.release).toEqual(["protected-branch"]);
  });

  it("includes a workflow file on any branch, the one commit that gets the workflows permission", async () => {
    const { agent } = await onBranch();
    const args = commit("agent/fix", { path: WORKFLOW, content: "on: push" });
    const request = await agent.held("commit_files", args);
    expect(request.facts.release).toEqual(["workflow-file"]);
    await request.approve();
    expect((await agent.call("commit_files", args)).written.at(-1).scope.permissions.workflows).toBe("write");
  });

  it("includes a new branch that a ruleset covers, or that brings in a workflow by commit id", async () => {
    const { repo, agent } = await setUp(FILES);
    const from = await repo.branch("outside", { [WORKFLOW]: "on: push" });
    expect((await agent.held("create_branch", { branch: "copy", from })).facts.release).toEqual(["workflow-file"]);
    await agent.must("create_branch", { branch: "copy", from: await repo.head() });
    expect(await agent.call("create_branch", { branch: "copy" })).toMatchObject({ code: "UPSTREAM_CONFLICT" });
    github.fake(/\/rules\/branches\/release/, () => [{ type: "pull_request" }]);
    expect((await agent.held("create_branch", { branch: "release/2" })).facts.release).toEqual(["protected-branch"]);
  });

  it("is not taken for a plain commit when GitHub cannot say whether the branch is protected", async () => {
    const { agent } = await onBranch();
    github.fake(/\/branches\//, () => Response.json({}, { status: 403 }));
    expect(await agent.call("commit_files", commit("agent/fix", note))).toMatchObject({
      code: "UPSTREAM_FORBIDDEN",
      written: [],
    });
  });

  it("of the plane's own repository is denied, while a proposal is not", async () => {
    const repo = await createRepository(github, FILES, "plane");
    const agent = await agentOn(repo);
    await agent.must("create_branch", { branch: "agent/fix" });
    await agent.must("commit_files", commit("agent/fix", note));
    const { number } = await agent.must("create_pull_request", { title: "Fix", head: "agent/fix" });
    for (const [tool, args] of [
      ["commit_files", { ...commit("main", note), repo: "Plane" }],
      ["commit_files", commit("agent/fix", { path: WORKFLOW, content: "" })],
      ["merge_pull_request", { number }],
      ["delete_branch", { branch: "main" }],
      ["create_release", { tag: "v1" }],
      ["dispatch_workflow", { workflow: "ci.yml" }],
    ])
      expect(await agent.call(tool, args)).toMatchObject({ ...DENIED, error: { source: "policy:no-self-deploy" } });
  });

  it("is refused by name once the plane's repository has been renamed", async () => {
    const { agent } = await onBranch();
    github.fake(/^GET \/repos\/acme\/plane$/, () => Response.json({ message: "Moved Permanently" }, { status: 301 }));
    expect(await agent.call("commit_files", commit("main", note))).toMatchObject({
      error: { setting: "PLANE_REPO", message: expect.stringContaining("renamed") },
      written: [],
    });
    await agent.must("commit_files", commit("agent/fix", note));
  });

  it("is refused by name without PLANE_REPO, here with GITHUB_TOKEN", async ({ onTestFinished }) => {
    const { GITHUB_API_URL } = github.env;
    const other = await startPlane({ env: { GITHUB_API_URL, GITHUB_TOKEN: github.ownerToken, PLANE_REPO: undefined } });
    onTestFinished(other.stop);
    const agent = await agentOn((await onBranch()).repo, undefined, other);
    expect(await agent.call("commit_files", commit("main", note))).toMatchObject({
      error: { setting: "PLANE_REPO" },
      written: [],
    });
    const { ok, sent } = await agent.call("commit_files", commit("agent/fix", note));
    expect([ok, ...new Set(sent.map(({ token }) => token))]).toEqual([true, github.ownerToken]);
  });
});
