import { generateKeyPairSync, randomBytes } from "node:crypto";
import { beforeEach, describe, expect, it } from "vitest";
import { fakeActions } from "./support/actions.ts";
import { DENIED, startWorld } from "./support/world.ts";

const { github, plane, agentOn, setUp } = await startWorld();
const { repo, agent } = await setUp({ ".github/workflows/deploy.yml": "run: ./deploy.sh\n" });
for (const branch of ["agent/fix", "stable", "v2"]) await repo.branch(branch);
await repo.protect("stable");
for (const tag of ["v1", "v2"])
  await repo.api("POST", "/git/refs", { ref: `refs/tags/${tag}`, sha: await repo.head() });

let actions;
beforeEach(async () => {
  actions = await fakeActions(github, repo);
  return actions.stop;
});

const stamped = (lines) => lines.map((line) => `2027-01-01T09:00:00.1234567Z ${line}\n`).join("");

describe("a failed run", () => {
  it("leads to its job's last lines, fetched without the plane's credential", async () => {
    const log = stamped([...Array.from({ length: 300 }, (_, line) => `line ${line}`), "\u001b[31mexpected 2\u001b[0m"]);
    actions.addRun({ head_branch: "agent/fix", log });
    const [run] = (
      await agent.must("list_workflow_runs", { workflow: "ci.yml", branch: "agent/fix", status: "failure" })
    ).items;
    const [job] = (await agent.must("list_jobs", { run_id: run.id })).items;
    expect(job.failed_steps).toEqual(["Test"]);

    const last = await agent.must("get_job_log", { job_id: job.id, tail_lines: 2 });
    expect(last.log).toBe("line 299\nexpected 2\n");
    expect((await agent.must("get_job_log", { job_id: job.id, tail_lines: 1, cursor: last.cursor })).log).toBe(
      "line 298\n",
    );
    expect(actions.downloads.map(({ authorization }) => authorization)).toEqual([undefined, undefined]);
  });

  it("shows no secret from its log, wherever the tail or the kept end starts", async () => {
    const key = generateKeyPairSync("rsa", { modulusLength: 2048 }).privateKey.export({ type: "pkcs1", format: "pem" });
    const keyLines = key.trim().split("\n");
    const token = `ghp_${randomBytes(18).toString("hex")}`;
    const short = actions.addRun({ log: stamped([...keyLines, `${token.slice(0, 9)}\u001b[0m${token.slice(9)}`]) });
    // The last 2 MiB of this one begin in the middle of the key.
    const long = actions.addRun({ log: stamped(keyLines) + "\u001b[0m".repeat((2 * 1024 * 1024 - 1000) / 4) });

    const logs = [
      await agent.must("get_job_log", { job_id: short, tail_lines: 6 }),
      await agent.must("get_job_log", { job_id: long }),
    ];
    expect(logs[1].note).toContain("only the last");
    for (const { log } of logs) {
      expect(log).toContain("[plane-redacted:");
      expect([...keyLines.slice(1, -1), token.slice(9)].filter((secret) => log.includes(secret))).toEqual([]);
    }
  });

  it("keeps the signed link to itself when the download fails", async () => {
    expect(await agent.call("get_job_log", { job_id: actions.addRun({}) })).toMatchObject({ code: "UPSTREAM_ERROR" });
    expect([...plane.replies, ...plane.logs].join()).not.toContain("signed-link");
  });

  it("is read only under a rule on its workflow", async () => {
    const limited = await agentOn(repo, [{ tool: "github.get_job_log", when: { workflow: ["ci.yml"] } }]);
    const deploy = actions.addRun({ path: ".github/workflows/deploy.yml", log: "" });
    expect(await limited.call("get_job_log", { job_id: deploy })).toMatchObject(DENIED);
    expect(actions.downloads).toEqual([]);
    await limited.must("get_job_log", { job_id: actions.addRun({ log: "" }) });
  });
});

it("lists only runs of the workflow and the branch that were decided on, whatever GitHub matches", async () => {
  const id = actions.addRun({ head_branch: "agent/fix" });
  actions.addRun({ head_branch: "agent/fix", head_repository: { id: -1 } });
  actions.addRun({ head_branch: "Agent/Fix" });
  actions.addRun({ head_branch: "agent/fix", path: ".github/workflows/CI.yml" });
  const { items } = await agent.must("list_workflow_runs", { workflow: "ci.yml", branch: "agent/fix" });
  expect(items).toMatchObject([{ id }]);
});

describe("a re-run", () => {
  it.each([
    [{ head_branch: "agent/fix" }],
    [{ head_branch: "main", event: "pull_request", head_repository: { id: -1, owner: { login: "guest" } } }],
  ])("of %j is development", async (run) => {
    const { ok, written } = await agent.call("rerun_workflow", { run_id: actions.addRun(run), failed_only: true });
    expect({ ok, written }).toMatchObject({
      ok: true,
      written: [{ line: expect.stringMatching(/rerun-failed-jobs$/) }],
    });
    expect(written[0].scope.permissions).toEqual({ metadata: "read", actions: "write" });
  });

  it.each([
    [{ head_branch: "main" }, "default-branch"],
    [{ head_branch: "stable" }, "protected-branch"],
    [{ head_branch: "v1" }, "tag"],
    [{ head_branch: "v2" }, "tag"],
    [{ head_branch: "deleted" }, "tag"],
    [{ head_branch: "agent/fix", event: "pull_request_target" }, "default-branch"],
    [{ head_branch: "agent/fix", event: "workflow_dispatch" }, "dispatch"],
  ])("of %j is a release: %s", async (run, release) => {
    const request = await agent.held("rerun_workflow", { run_id: actions.addRun(run) });
    expect(request).toMatchObject({ environment: "production", facts: { workflow: ["ci.yml"], release: [release] } });
  });

  it("of a merged pull request is a release of its base, which is the ref that it runs with", async () => {
    const { number, head } = await repo.pull("agent/done", { done: "x" });
    const run = { event: "pull_request", head_branch: "agent/done", head_sha: head.sha };
    const args = { run_id: actions.addRun(run) };
    await agent.must("rerun_workflow", args);
    await repo.api("PUT", `/pulls/${number}/merge`, {});
    expect((await agent.held("rerun_workflow", args)).facts).toMatchObject({
      branch: ["agent/done", "main"],
      release: ["default-branch"],
    });
    await agent.must("rerun_workflow", { run_id: actions.addRun({ ...run, head_sha: "a".repeat(40) }) });
    await agent.held("rerun_workflow", { run_id: actions.addRun({ ...run, head_repository: null }) });
  });
});

it("a dispatch shows its inputs and its workflow, and is approved for one commit", async () => {
  const args = { workflow: ".github/workflows/deploy.yml", ref: "agent/fix", inputs: { region: "eu", force: true } };
  const request = await agent.held("dispatch_workflow", args);
  expect(request.facts).toEqual({ workflow: ["deploy.yml"], branch: ["agent/fix"], release: ["dispatch"], self: [] });
  expect(request.text).toMatch(/"region": "eu".*deploy\.sh/s);
  await request.approve();
  await repo.push("agent/fix", { "deploy.sh": "changed" });
  await (await agent.held("dispatch_workflow", args)).approve();
  expect(await agent.call("dispatch_workflow", args)).toMatchObject({
    data: { run_id: 99 },
    written: [{ body: { ref: "refs/heads/agent/fix", inputs: { region: "eu", force: "true" } } }],
  });
  expect(await agent.call("dispatch_workflow", { workflow: "12345" })).toMatchObject({
    code: "INVALID_ARGUMENTS",
    sent: [],
  });
});

describe("a release", () => {
  it("tags the commit that was approved", async () => {
    const args = { tag: "v3", name: "Third", body: "What is new" };
    const request = await agent.held("create_release", args);
    expect(request).toMatchObject({
      facts: { branch: ["main"], release: ["tag"] },
      text: expect.stringContaining("What is new"),
    });
    await request.approve();
    const sha = await repo.push("main", { later: "x" });
    await (await agent.held("create_release", args)).approve();
    expect((await agent.call("create_release", args)).written).toMatchObject([{ body: { target_commitish: sha } }]);
    expect((await agent.must("list_releases")).items).toMatchObject([{ tag: "v3", name: "Third" }]);
  });

  it("that brings in a workflow says so, and has the permission that GitHub then demands", async () => {
    await repo.branch("outside", { ".github/workflows/new.yml": "on: release" });
    const args = { tag: "v4", target: "outside" };
    const request = await agent.held("create_release", args);
    expect(request.facts.release).toEqual(["tag", "workflow-file"]);
    await request.approve();
    expect((await agent.call("create_release", args)).written[0].scope.permissions.workflows).toBe("write");
  });

  it("of a tag that exists shows that tag's commit, and refuses another target", async () => {
    const target = await repo.branch("elsewhere", { other: "x" });
    expect((await agent.held("create_release", { tag: "v1" })).text).toContain("It exists, at");
    expect(await agent.call("create_release", { tag: "v1", target })).toMatchObject({
      code: "UPSTREAM_CONFLICT",
      written: [],
    });
  });
});
