import { describe, expect, it } from "vitest";
import { changed, PULL, paged } from "./support/github.ts";
import { DENIED, startWorld } from "./support/world.ts";

const { github, plane, agentOn, setUp, withPull } = await startWorld();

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
  const { repo, args, agent: unlimited } = await withPull();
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
  expect(await agent.call("update_pull_request", { ...args, base: "live" })).toMatchObject(DENIED);
  expect(await unlimited.call("update_pull_request", { ...args, base: "live" })).toMatchObject({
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
    paged(runs, (check_runs) => ({ check_runs, total_count: 101 })),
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

describe("a draft", async () => {
  const { repo, agent } = await setUp({ a: "" });
  const { number, node_id } = await repo.pull("agent/draft", { a: "x" }, { draft: true });
  const answerWith = (body) => github.fake(/^POST \/graphql$/, () => body);

  it("cannot be merged, and is marked ready in one request", async () => {
    expect((await agent.call("merge_pull_request", { number })).error.hint).toContain("github.mark_pull_request_ready");
    answerWith({ data: { markPullRequestReadyForReview: { clientMutationId: null } } });
    expect(await agent.call("mark_pull_request_ready", { number })).toMatchObject({
      data: { number, draft: false },
      written: [{ body: { variables: { id: node_id } }, scope: { repositories: [repo.name] } }],
    });
  });

  it.each([
    [{ errors: [{ type: "FORBIDDEN", message: "Resource not accessible by integration" }] }, "UPSTREAM_FORBIDDEN"],
    [{ errors: [{ type: "RATE_LIMITED", message: "API rate limit exceeded" }] }, "UPSTREAM_THROTTLED"],
    [{ errors: [{ type: "UNPROCESSABLE", message: "Pull request is locked" }] }, "UPSTREAM_REJECTED"],
    [{ errors: [{ message: "Something went wrong while executing your query." }] }, "OUTCOME_UNKNOWN"],
    [{}, "OUTCOME_UNKNOWN"],
  ])("is not taken for ready when GitHub answers 200 with %j", async (body, code) => {
    answerWith(body);
    expect(await agent.call("mark_pull_request_ready", { number })).toMatchObject({ code, written: [{}] });
  });
});

it("labels, assigns and asks for a review of its own pull request, and of no other", async () => {
  const { repo, args } = await withPull();
  const theirs = await repo.pull("other");
  const calls = {
    label_pull_request: { labels: ["bug"], assignees: ["@acme"] },
    request_review: { reviewers: ["@ada"], teams: ["@acme/web"] },
    mark_pull_request_ready: {},
  };
  const tool = Object.keys(calls).map((name) => `github.${name}`);
  const agent = await agentOn(repo, [{ tool, when: { branch: ["agent/*"] } }]);
  for (const [name, fields] of Object.entries(calls))
    expect(await agent.call(name, { number: theirs.number, ...fields })).toMatchObject(DENIED);

  // The emulator edits no pull request by an issue's route, and has no such reviewers.
  github.fake(/^PATCH .*\/issues\/\d+$/, ({ body }) => ({ labels: body.labels, assignees: [{ login: "acme" }] }));
  github.fake(/\/requested_reviewers$/, () => ({ requested_reviewers: [{ login: "ada" }], requested_teams: [] }));
  expect(await agent.call("label_pull_request", { ...args, ...calls.label_pull_request })).toMatchObject({
    data: { labels: ["bug"], assignees: ["acme"] },
    written: [{ body: { labels: ["bug"], assignees: ["acme"] } }],
  });
  expect(await agent.call("request_review", { ...args, ...calls.request_review })).toMatchObject({
    data: { requested_reviewers: ["ada"] },
    written: [{ body: { reviewers: ["ada"], team_reviewers: ["web"] } }],
  });
  expect(await agent.call("mark_pull_request_ready", args)).toMatchObject({ data: { draft: false }, written: [] });
});
