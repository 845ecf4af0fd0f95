import { describe, expect, it } from "vitest";
import { changed, paged } from "./support/github.ts";
import { DENIED, startWorld } from "./support/world.ts";

const { github, plane, agentOn, setUp } = await startWorld();

const PULL = /^GET .*\/pulls\/\d+$/;

async function withPull(changes = { "docs/a.md": "new\n" }) {
  const world = await setUp({ "docs/a.md": "old\n", "src/main.ts": "main\n" });
  const pull = await world.repo.pull("agent/fix", changes);
  return { ...world, pull, args: { number: pull.number } };
}

it("opens, reads and updates a pull request, none of which is a release", async () => {
  const { repo, agent } = await setUp({ "a.md": "old\n" });
  await repo.branch("agent/fix", { "a.md": "new\n", ".github/workflows/ci.yml": "on: push\n" });
  const opened = await agent.call("create_pull_request", {
    title: "Fix",
    head: "agent/fix",
    body: "Why",
    draft: "false",
  });
  const { number } = opened.data;
  expect(opened.written[0].scope.permissions).toEqual({ metadata: "read", contents: "read", pull_requests: "write" });
  expect(await agent.must("get_pull_request", { number })).toMatchObject({ body: "Why", base: "main", draft: false });
  expect((await agent.must("list_pull_requests", { head: "agent/fix" })).items).toMatchObject([{ number }]);
  expect((await agent.must("list_pull_request_files", { number })).items).toContainEqual({
    path: "a.md",
    status: "modified",
    additions: 1,
    deletions: 1,
  });
  expect((await agent.must("get_pull_request_diff", { number, path: "a.md" })).diff).toMatch(
    /^--- a\/a.md\n\+\+\+ b\/a.md\n@@.*\n-old\n\+new\n$/,
  );
  expect(await agent.must("update_pull_request", { number, state: "closed" })).toMatchObject({
    state: "closed",
    title: "Fix",
  });
  expect(
    new Set(
      (await plane.audit({ agent_id: agent.id, status: "success" }))
        .filter((row) => row.tool_id.startsWith("github."))
        .map((row) => row.environment),
    ),
  ).toEqual(new Set(["development"]));
});

it("lists 30 pull requests in at most a tenth of GitHub's bytes", async () => {
  const { repo, agent } = await setUp({ a: "" });
  for (let index = 0; index < 30; index++) await repo.pull(`agent/fix-${index}`);
  const { items } = await agent.must("list_pull_requests");
  expect(items).toHaveLength(30);
  expect(plane.replies.at(-1).length * 10).toBeLessThanOrEqual(JSON.stringify(await repo.api("GET", "/pulls")).length);
});

it("serves a 400 KB diff in pages that join up", async () => {
  const { agent, args } = await withPull();
  const patch = `@@ -0,0 +1,4000 @@\n${`+${"some text ".repeat(10)}\n`.repeat(4000)}+end`;
  github.fake(
    /\/compare\//,
    changed((comparison) => ({ ...comparison, files: [{ filename: "big", status: "added", patch }] })),
  );
  const pages = await agent.pages("get_pull_request_diff", args);
  expect(pages.length).toBeGreaterThan(8);
  expect(pages.map(({ diff }) => diff).join("")).toBe(`--- /dev/null\n+++ b/big\n${patch}\n`);
});

it("does not take a fork's branch for the repository's own, nor retarget what merges by itself", async () => {
  const { repo, args } = await withPull();
  const agent = await agentOn(repo, [{ tool: "github.update_pull_request", when: { branch: ["agent/*"] } }]);
  await agent.must("update_pull_request", { ...args, title: "Ours" });
  github.fake(
    PULL,
    changed((pull) => ({ ...pull, head: { ...pull.head, repo: { id: -1 } } })),
  );
  expect(await agent.call("update_pull_request", { ...args, title: "Theirs" })).toMatchObject(DENIED);
  github.fake(
    PULL,
    changed((pull) => ({ ...pull, auto_merge: {} })),
  );
  expect(await agent.call("update_pull_request", { ...args, base: "live" })).toMatchObject({
    code: "UPSTREAM_CONFLICT",
    written: [],
  });
});

it("gives checks and statuses as one list, failures first", async () => {
  const { agent, args } = await withPull();
  expect(await agent.must("get_pull_request_checks", args)).toMatchObject({ state: "none", items: [] });
  const run = (id, conclusion) => ({ id, name: `job ${id}`, conclusion, output: {}, app: { slug: "github-actions" } });
  const runs = [...Array.from({ length: 100 }, (_, id) => run(id, "success")), run(100, "timed_out")];
  github.fake(
    /\/check-runs$/,
    paged(runs, (check_runs) => ({ check_runs })),
  );
  github.fake(
    /\/status$/,
    paged([{ context: "preview", state: "pending" }], (statuses) => ({ statuses })),
  );
  expect(await agent.must("get_pull_request_checks", { ...args, limit: 2 })).toMatchObject({
    state: "failing",
    items: [{ job_id: 100, result: "timed_out" }, { name: "preview" }],
    cursor: "2",
  });
});

describe("reviews", () => {
  it("are all reached, in order, also when a page does not fit the budget", async () => {
    const { agent, args } = await withPull();
    const reviews = Array.from({ length: 35 }, (_, id) => ({
      id,
      state: id < 34 ? "COMMENTED" : "CHANGES_REQUESTED",
      body: "word ".repeat(500),
    }));
    github.fake(/\/reviews$/, paged(reviews));
    const pages = await agent.pages("list_reviews", args);
    expect(pages[0].truncated).toBe(true);
    expect(pages.flatMap(({ items }) => items)).toEqual(reviews);
  });

  it("are written on lines of the commit that was read, and answered in their thread", async () => {
    const { repo, agent, args, pull } = await withPull();
    // The emulator knows neither `line` in a review nor the route for replies.
    github.fake(/^POST .*\/(reviews|replies)$/, () => ({ id: 5 }));
    const review = {
      ...args,
      event: "REQUEST_CHANGES",
      body: "No",
      comments: [{ path: "docs/a.md", line: 1, body: "Why?" }],
    };
    expect((await agent.call("review_pull_request", review)).written).toMatchObject([
      { body: { commit_id: pull.head.sha, comments: review.comments } },
    ]);
    expect(await agent.call("review_pull_request", { ...review, expected_head: pull.base.sha })).toMatchObject({
      code: "UPSTREAM_CONFLICT",
      written: [],
    });

    const comments = `/pulls/${pull.number}/comments`;
    const first = await repo.api("POST", comments, { body: "Why?", path: "docs/a.md", line: 1 });
    const second = await repo.api("POST", comments, { body: "Well?", in_reply_to_id: first.id });
    expect((await agent.must("list_review_comments", args)).items).toMatchObject([
      { line: 1, body: "Why?" },
      { in_reply_to: first.id },
    ]);
    const reply = { comment_id: second.id, body: "Because" };
    expect((await agent.call("reply_to_review_comment", { ...args, ...reply })).written).toMatchObject([
      { line: expect.stringContaining(`${comments}/${first.id}/replies`) },
    ]);
    const { number } = await repo.pull("other");
    expect(await agent.call("reply_to_review_comment", { number, ...reply })).toMatchObject({
      code: "UPSTREAM_NOT_FOUND",
      written: [],
    });
  });

  it("that approve need a person each time", async () => {
    const { repo, agent, args, pull } = await withPull();
    expect(await agent.call("review_pull_request", { ...args, event: "APPROVE", body: "Fine" })).toMatchObject({
      error: { message: expect.stringContaining("github.approve_pull_request") },
      sent: [],
    });
    const request = await agent.held("approve_pull_request", args);
    expect(request.text).toContain("-old\n+new");
    await request.approve();
    await agent.must("approve_pull_request", args);
    await agent.held("approve_pull_request", args);
    expect(await repo.api("GET", `/pulls/${pull.number}/reviews`)).toMatchObject([
      { state: "APPROVED", commit_id: pull.head.sha },
    ]);
  });
});

describe("a merge", () => {
  it("is previewed with its diff and checks, and sent for that commit alone", async () => {
    const { repo, agent, args, pull } = await withPull();
    await repo.api("POST", "/check-runs", {
      name: "tests",
      head_sha: pull.head.sha,
      status: "completed",
      conclusion: "failure",
    });
    const request = await agent.held("merge_pull_request", args);
    expect(request.facts).toEqual({ branch: ["main"], path: ["docs/a.md"], release: ["default-branch"], self: [] });
    expect(request.text).toMatch(/failure: tests\n.*-old\n\+new/s);
    await request.approve();

    const { data, written } = await agent.call("merge_pull_request", args);
    expect(written).toMatchObject([
      { body: { sha: pull.head.sha, commit_message: expect.stringContaining(`Plane-Agent: ${agent.id}`) } },
    ]);
    expect(written[0].scope.permissions).toEqual({ metadata: "read", contents: "write" });
    expect(data).toMatchObject({ merged: true, sha: await repo.head() });
    expect(await agent.call("merge_pull_request", args)).toMatchObject({ code: "UPSTREAM_CONFLICT", written: [] });
  });

  it("needs a new approval after a push, or a change of base", async () => {
    const { repo, agent, args, pull } = await withPull();
    await repo.branch("a");
    await repo.branch("b");
    await repo.api("PATCH", `/pulls/${pull.number}`, { base: "a" });
    await (await agent.held("merge_pull_request", args)).approve();

    const sha = await repo.push("agent/fix", { "docs/a.md": "slipped in\n" });
    github.fake(
      PULL,
      changed((found) => ({ ...found, head: { ...found.head, sha } })),
    );
    const second = await agent.held("merge_pull_request", args);
    expect(second.text).toContain("+slipped in");
    await second.approve();

    await repo.api("PATCH", `/pulls/${pull.number}`, { base: "b" });
    expect(await agent.held("merge_pull_request", args)).toMatchObject({
      environment: "development",
      facts: { branch: ["b"] },
    });
  });

  it("is not sent if the base changes during the call, and says so if GitHub finds the head moved", async () => {
    const { agent, args } = await withPull();
    await (await agent.held("merge_pull_request", args)).approve();
    let reads = 0;
    github.fake(
      PULL,
      changed((pull) => (++reads === 2 ? { ...pull, base: { ...pull.base, ref: "live" } } : pull)),
    );
    expect(await agent.call("merge_pull_request", args)).toMatchObject({ code: "UPSTREAM_CONFLICT", written: [] });

    await (await agent.held("merge_pull_request", args)).approve();
    github.fake(/\/merge$/, () => Response.json({ message: "Head branch was modified." }, { status: 409 }));
    expect(await agent.call("merge_pull_request", args)).toMatchObject({ code: "UPSTREAM_CONFLICT", written: [{}] });
  });

  it("squashes where the repository allows no merge commit", async () => {
    const { repo, agent, args } = await withPull();
    await repo.api("PATCH", "", { allow_merge_commit: false });
    const request = await agent.held("merge_pull_request", args);
    expect(request.summary).toContain("squash");
    await request.approve();
    expect(await agent.call("merge_pull_request", args)).toMatchObject({
      ok: true,
      written: [{ body: { merge_method: "squash" } }],
    });
  });

  it("shows a change that GitHub gives no patch for, and checks that it could not read", async () => {
    const { agent, args } = await withPull();
    github.fake(
      /\/compare\//,
      changed((found) => ({ ...found, files: found.files.map((file) => ({ ...file, patch: undefined })) })),
    );
    github.fake(/\/check-runs$/, () => Response.json({}, { status: 403 }));
    expect((await agent.held("merge_pull_request", args)).text).toMatch(/Checks\nUNKNOWN.*-old\n\+new/s);
  });

  it("is decided on every path: a rename's old one, those past the 300th, and those that GitHub does not list", async () => {
    const { repo, agent, args } = await withPull();
    const docsOnly = await agentOn(repo, [{ tool: "github.merge_pull_request", when: { path: ["docs/*"] } }]);
    const docs = Array.from({ length: 300 }, (_, index) => ({
      filename: `docs/${index}`,
      status: "added",
      patch: "+x",
    }));
    function serve(files, changed_files = files.length) {
      github.fake(
        /\/compare\//,
        changed((comparison) => ({ ...comparison, files: files.slice(0, 300) })),
      );
      github.fake(/\/files$/, paged(files));
      github.fake(
        PULL,
        changed((pull) => ({ ...pull, changed_files })),
      );
    }

    serve([{ ...docs[0], previous_filename: "src/main.ts" }]);
    expect(await docsOnly.call("merge_pull_request", args)).toMatchObject(DENIED);
    serve([...docs, { ...docs[0], filename: "src/main.ts" }]);
    expect(await docsOnly.call("merge_pull_request", args)).toMatchObject(DENIED);
    serve(docs);
    await docsOnly.held("merge_pull_request", args);
    serve(docs, 3001);
    expect(await docsOnly.call("merge_pull_request", args)).toMatchObject(DENIED);
    expect(await agent.held("merge_pull_request", args)).toMatchObject({
      facts: { path: null, release: ["default-branch", "workflow-file"] },
      text: expect.stringContaining("NOT ALL SHOWN"),
    });
  });
});

describe("an issue", () => {
  it("is filed, read, discussed and closed, keeping what was not mentioned", async () => {
    const { repo, agent } = await setUp({ a: "" });
    const filed = await agent.call("create_issue", {
      title: "Bug",
      body: "It breaks",
      labels: '["bug"]',
      assignees: ["@acme"],
    });
    const { number } = filed.data;
    expect(filed.written[0].scope).toEqual({
      repositories: [repo.name],
      permissions: { metadata: "read", issues: "write" },
    });
    await agent.must("add_comment", { number, body: "On it" });
    expect((await agent.must("list_comments", { number })).items).toMatchObject([{ body: "On it" }]);
    expect((await agent.must("list_issues", { labels: ["bug"] })).items).toMatchObject([{ number }]);
    await agent.must("update_issue", { number, state: "closed", state_reason: "completed" });
    expect(await agent.must("get_issue", { number })).toMatchObject({
      state: "closed",
      body: "It breaks",
      labels: ["bug"],
      assignees: ["acme"],
    });
    expect(await agent.call("update_issue", { number })).toMatchObject({ code: "INVALID_ARGUMENTS", sent: [] });
  });

  it("is never a pull request", async () => {
    const { repo, agent, args } = await withPull();
    const { number } = await repo.api("POST", "/issues", { title: "Bug" });
    const asIssue = { ...args, labels: [], pull_request: {} };
    github.fake(/^GET .*\/issues$/, paged([asIssue, { number, labels: [] }]));
    github.fake(/^GET .*\/issues\/\d+$/, () => asIssue);
    expect((await agent.pages("list_issues", { limit: 1 })).flatMap(({ items }) => items)).toMatchObject([{ number }]);
    expect(await agent.call("update_issue", { ...args, state: "closed" })).toMatchObject({
      code: "INVALID_ARGUMENTS",
      written: [],
    });
  });
});
