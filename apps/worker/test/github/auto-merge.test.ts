import { describe, expect, it } from "vitest";
import { fakeActions } from "./support/actions.ts";
import { changed, PULL } from "./support/github.ts";
import { createRepository } from "./support/repository.ts";
import { DENIED, startWorld } from "./support/world.ts";

const { github, agentOn, setUp } = await startWorld();

const PULLS = /^GET .*\/pulls$/;
const commit = (branch) => ({ branch, message: "Fix it", files: [{ path: "note.md", content: "note\n" }] });

/** The emulator has no way to turn it on. */
function turnOn(...pulls) {
  const marked = (pull) => (pulls.some(({ id }) => id === pull.id) ? { ...pull, auto_merge: {} } : pull);
  github.fake(PULL, changed(marked));
  github.fake(
    PULLS,
    changed((found) => found.map(marked)),
  );
}

describe("with auto-merge on", async () => {
  const { repo, agent } = await setUp({ a: "" });
  const lower = await repo.pull("agent/lower", { a: "lower" });
  const upper = await repo.pull("agent/upper", { b: "upper" }, { base: "agent/lower" });

  it("a commit is a release of the base, which an earlier approval does not cover", async () => {
    const asking = await agentOn(repo, [{ tool: "github.commit_files", effect: "require_approval" }]);
    await agent.must("commit_files", commit("agent/lower"));
    await (await asking.held("commit_files", commit("agent/lower"))).approve();
    turnOn(lower);
    await asking.held("commit_files", commit("agent/lower"));

    const request = await agent.held("commit_files", commit("agent/lower"));
    expect(request).toMatchObject({
      environment: "production",
      facts: { branch: ["agent/lower", "main"], release: ["default-branch"] },
      text: expect.stringMatching(new RegExp(`Pull request ${lower.number}, now at \\w+, into main`)),
    });
    await request.approve();
    await agent.must("commit_files", commit("agent/lower"));
    await agent.must("commit_files", commit("agent/upper"));
  });

  it("a chain is followed to its end, and a rule on any branch in it holds", async () => {
    const tool = "github.commit_files";
    const fenced = await agentOn(repo, [{ tool }, { tool, effect: "deny", when: { branch: ["agent/lower"] } }]);
    turnOn(upper);
    await agent.must("commit_files", commit("agent/upper"));
    expect(await fenced.call("commit_files", commit("agent/upper"))).toMatchObject(DENIED);
    turnOn(upper, lower);
    expect((await agent.held("commit_files", commit("agent/upper"))).facts).toMatchObject({
      branch: ["agent/upper", "main", "agent/lower"],
      release: ["default-branch"],
    });
  });

  it("a circle ends, and a workflow that would merge counts", async () => {
    const there = await repo.pull("there", { ".github/workflows/ci.yml": "on: push" }, { base: "agent/upper" });
    turnOn(there, await repo.api("POST", "/pulls", { title: "Back", head: "agent/upper", base: "there" }));
    expect((await agent.held("commit_files", commit("there"))).facts.release).toEqual(["workflow-file"]);
  });

  it("an approved label holds only for the commit that would merge", async () => {
    const args = { number: lower.number, labels: [] };
    turnOn(lower);
    await (await agent.held("label_pull_request", args)).approve();
    const sha = await repo.push("agent/lower", { a: "later" });
    github.fake(
      PULL,
      changed((pull) => ({ ...pull, auto_merge: {}, head: { ...pull.head, sha } })),
    );
    expect((await agent.held("label_pull_request", args)).text).toContain(sha);
  });

  it("the base cannot be deleted from under it, but the pull request can be closed", async () => {
    turnOn(upper, lower);
    expect(await agent.call("delete_branch", { branch: "agent/lower" })).toMatchObject({
      code: "UPSTREAM_CONFLICT",
      written: [],
    });
    await agent.must("update_pull_request", { number: upper.number, state: "closed" });
    await agent.held("update_pull_request", { number: upper.number, state: "open" });
  });

  it("a fork's branch is not written if it would merge into the parent", async () => {
    const fork = await createRepository(github, { a: "" });
    await fork.branch("agent/lower");
    const forker = await agentOn(fork);
    const parentIs = (name) =>
      github.fake(
        new RegExp(`^GET /repos/acme/${fork.name}$`),
        changed((found) => ({ ...found, parent: { id: repo.id, name, owner: { login: "acme" } } })),
      );
    turnOn(lower);
    parentIs(repo.name);
    expect(await forker.call("commit_files", commit("agent/lower"))).toMatchObject({
      code: "UPSTREAM_CONFLICT",
      written: [],
    });
    github.fake(/\/unseen\//, () => Response.json({}, { status: 404 }));
    parentIs("unseen");
    await forker.must("commit_files", commit("agent/lower"));
  });
});

it("nothing sets off a merge into the plane's own repository", async ({ onTestFinished }) => {
  const repo = await createRepository(github, { a: "" }, "plane");
  const agent = await agentOn(repo);
  const pull = await repo.pull("agent/fix", { a: "x" }, { draft: true });
  const into = await repo.pull("agent/more", { b: "x" }, { base: "agent/fix" });
  const actions = await fakeActions(github, repo);
  onTestFinished(actions.stop);
  const { number } = pull;
  turnOn(pull);
  for (const [tool, args] of [
    ["commit_files", commit("agent/fix")],
    ["create_branch", { branch: "agent/fix" }],
    ["merge_pull_request", { number: into.number }],
    ["approve_pull_request", { number }],
    ["mark_pull_request_ready", { number }],
    ["label_pull_request", { number, labels: [] }],
    ["update_pull_request", { number, title: "fix: pass the title check" }],
    ["rerun_workflow", { run_id: actions.addRun({ head_branch: "agent/fix", event: "pull_request" }) }],
  ])
    expect(await agent.call(tool, args), tool).toMatchObject({ ...DENIED, error: { source: "policy:no-self-deploy" } });
  await agent.must("add_comment", { number, body: "Ready" });
});

it("nothing is written unless GitHub says which pull requests are open", async () => {
  const { repo, agent } = await setUp({ a: "" });
  await repo.branch("agent/fix");
  for (const [answer, code] of [
    [() => Response.json({}, { status: 403 }), "UPSTREAM_FORBIDDEN"],
    [() => Array(100).fill({}), "TOO_LARGE"],
    [() => Response.json({}, { status: 404 }), "UPSTREAM_NOT_FOUND"],
  ]) {
    github.fake(PULLS, answer);
    expect(await agent.call("commit_files", commit("agent/fix"))).toMatchObject({ code, written: [] });
  }
  github.fake(
    new RegExp(`/${repo.name}$`),
    changed((found) => ({ ...found, has_pull_requests: false })),
  );
  await agent.must("commit_files", commit("agent/fix"));
});
