import { describe, expect, it } from "vitest";
import { DENIED, startWorld } from "./support/world.ts";

const { github, agentOn, setUp, withPull } = await startWorld();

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
