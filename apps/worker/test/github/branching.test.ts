import { describe, expect, it } from "vitest";
import { DENIED, startWorld } from "./support/world.ts";

const { github, agentOn, setUp } = await startWorld();

describe("where a branch starts", async () => {
  const { repo } = await setUp({ "a.md": "public" });
  const earlier = await repo.head();
  await repo.push("main", { "a.md": "later" });
  await repo.branch("agent/first", { "b.md": "ours" });
  const hidden = await repo.branch("embargo", { "a.md": "hidden" });
  await repo.api("POST", "/git/refs", { ref: "refs/tags/v1", sha: earlier });
  await repo.api("POST", "/git/refs", { ref: "refs/tags/next", sha: hidden });
  const tool = "github.create_branch";
  const hiddenNames = ["embargo", "refs/heads/embargo", "tags/next", hidden, `agent/x-1-g${hidden.slice(0, 7)}`];

  it("is, under a grant of agent/*, those branches or the default branch's history", async () => {
    const agent = await agentOn(repo, [{ tool, when: { branch: ["agent/*"] } }]);
    for (const [index, from] of [undefined, "main", "agent/first", "tags/v1", earlier].entries())
      await agent.must("create_branch", { branch: `agent/${index}`, from });
    expect(await repo.head("agent/3")).toBe(earlier);
    for (const from of [...hiddenNames, "0".repeat(40)])
      expect(await agent.call("create_branch", { branch: "agent/copy", from })).toMatchObject(DENIED);
  });

  it("is never a denied branch, under any of its names", async () => {
    const deny = { tool: "github.*", effect: "deny", when: { branch: ["embargo"] } };
    const agent = await agentOn(repo, [{ tool }, deny]);
    await agent.must("create_branch", { branch: "open", from: "agent/first" });
    for (const from of hiddenNames)
      expect(await agent.call("create_branch", { branch: "copy", from })).toMatchObject(DENIED);
  });

  it("is another branch where the grant names it", async () => {
    const agent = await agentOn(repo, [{ tool, when: { branch: ["agent/*", "embargo"] } }]);
    expect(await agent.must("create_branch", { branch: "agent/fix", from: "embargo" })).toMatchObject({ sha: hidden });
  });

  it("is the commit that was decided on, though its tag moves meanwhile", async () => {
    const agent = await agentOn(repo, [{ tool, when: { branch: ["agent/*"] } }]);
    await repo.api("POST", "/git/refs", { ref: "refs/tags/moving", sha: earlier });
    github.fake(/\/compare\//, async (_request, emulated) => {
      const answer = await emulated();
      await repo.api("PATCH", "/git/refs/tags/moving", { sha: hidden, force: true });
      return answer;
    });
    await agent.must("create_branch", { branch: "agent/tagged", from: "tags/moving" });
    expect(await repo.head("agent/tagged")).toBe(earlier);
  });
});

it("a branch on an earlier commit is a release only if it brings back a workflow", async () => {
  const [ci, deploy] = [".github/workflows/ci.yml", ".github/workflows/deploy.yml"];
  const { repo, agent } = await setUp({ [ci]: "on: push", [deploy]: "on: push # deploys any branch" });
  const before = await repo.head();
  const after = await repo.push("main", { [deploy]: null });
  await repo.push("main", { ".github/workflows/new.yml": "on: push" });
  await agent.must("create_branch", { branch: "agent/new", from: after });
  const request = await agent.held("create_branch", { branch: "agent/old", from: before });
  expect(request.facts).toMatchObject({ branch: ["agent/old"], release: ["workflow-file"] });
});

it("a branch is deleted only at the commit that the approver saw", async () => {
  const { repo, agent } = await setUp({ a: "" });
  await repo.branch("agent/fix");
  const args = { branch: "agent/fix" };
  await (await agent.held("delete_branch", args)).approve();
  const sha = await repo.push("agent/fix", { more: "work" });
  const request = await agent.held("delete_branch", args);
  expect(request.text).toContain(`${sha} Change files`);
  await request.approve();
  expect(await agent.must("delete_branch", args)).toMatchObject({ deleted: true, sha });
  expect(await repo.api("GET", "/branches")).toMatchObject([{ name: "main" }]);
});
