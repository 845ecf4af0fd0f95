import { describe, expect, it } from "vitest";
import { paged } from "./support/github.ts";
import { DENIED, startWorld } from "./support/world.ts";

const { github, agentOn, setUp, withPull } = await startWorld();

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

it("a rule on a pull request's branch also holds for its conversation, which GitHub files under issues", async () => {
  const { repo, args } = await withPull();
  const issue = await repo.api("POST", "/issues", { title: "Bug" });
  const theirs = await repo.pull("embargo");
  const tool = ["github.add_comment", "github.list_comments"];
  const agent = await agentOn(repo, [{ tool }, { tool: "github.*", effect: "deny", when: { branch: ["embargo"] } }]);
  for (const [{ number }, area] of [
    [issue, "issues"],
    [args, "pull_requests"],
  ]) {
    const { written } = await agent.call("add_comment", { number, body: "On it" });
    expect(written[0].scope.permissions).toEqual({ metadata: "read", [area]: "write" });
    expect((await agent.must("list_comments", { number })).items).toMatchObject([{ body: "On it" }]);
  }
  expect(await agent.call("add_comment", { number: theirs.number, body: "/deploy" })).toMatchObject(DENIED);
  expect(await agent.call("list_comments", { number: theirs.number })).toMatchObject(DENIED);
});
