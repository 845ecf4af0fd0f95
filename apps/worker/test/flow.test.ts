import { compilePolicy } from "@plane/policy";
import { afterAll, expect, it } from "vitest";
import { startGithub } from "./github/support/github.ts";
import { createRepository } from "./github/support/repository.ts";
import { randomSecret, startPlane } from "./support/plane.ts";

const github = await startGithub();
const plane = await startPlane({ env: github.env });
afterAll(() => Promise.all([plane.stop(), github.stop()]));

it("takes an agent from a branch to a merged pull request without its ever holding a credential", async () => {
  const leaked = `ghp_${randomSecret(18)}`;
  const repo = await createRepository(github, { "deploy.sh": `curl -H "Authorization: token ${leaked}"\n` });
  const other = await createRepository(github, { "README.md": "private\n" });
  const tools = ["get_file", "create_branch", "commit_files", "create_pull_request", "merge_pull_request"].map(
    (name) => `github.${name}`,
  );
  const agent = await plane.agent({ id: "coder", grants: [{ tool: tools, resource: `acme/${repo.name}` }] });
  const call = (tool, args) =>
    agent.call(`github.${tool}`, { ...repo.at, ...args }, { headers: { "x-conan-user": "ada" } });
  const merges = () => github.requests.filter(({ line }) => /^PUT .*\/merge$/.test(line));

  expect((await call("get_file", { path: "deploy.sh" })).data.content).toContain("[plane-redacted:");
  expect(await call("create_branch", { branch: "agent/docs" })).toMatchObject({ status: 200 });
  expect(
    await call("commit_files", {
      branch: "agent/docs",
      message: "Add docs",
      files: [{ path: "docs/a.md", content: "hello\n" }],
    }),
  ).toMatchObject({ status: 200 });
  const { number } = (await call("create_pull_request", { title: "Add docs", head: "agent/docs" })).data;

  const sent = github.requests.length;
  expect(await call("get_file", { ...other.at, path: "README.md" })).toMatchObject({
    status: 403,
    error: { code: "PERMISSION_DENIED" },
  });
  expect(github.requests).toHaveLength(sent);

  const held = await call("merge_pull_request", { number });
  expect(held).toMatchObject({
    status: 403,
    error: { code: "APPROVAL_REQUIRED", approval: { url: `${plane.url}/console/approvals/${held.error.approval.id}` } },
  });
  expect(merges()).toEqual([]);

  const { data: rules } = await agent.request("GET", "/v1/policy");
  for (const { tool_id: tool, targets, decision, decision_reason } of await plane.audit({ agent_id: "coder" })) {
    const answer = compilePolicy(rules).evaluate({
      agent: "coder",
      tool,
      resource: targets[0].resource,
      facts: targets[0].facts,
    });
    expect([answer.decision, `[${answer.source}]`]).toEqual([decision, decision_reason.match(/\[[^[]*$/)[0]]);
  }

  await plane.approve(held.error.approval.id);
  const raced = await Promise.all(Array.from({ length: 20 }, () => call("merge_pull_request", { number })));
  expect(raced.filter((reply) => reply.ok)).toHaveLength(1);
  expect(merges()).toHaveLength(1);
  expect((await call("get_file", { path: "docs/a.md" })).data.content).toBe("hello\n");

  const read = (token) =>
    plane.request("POST", "/v1/tools/github.get_file", {
      token,
      body: { arguments: { ...repo.at, path: "docs/a.md" } },
    });
  const { token: rotated } = await plane.must("POST", "/admin/agents/coder/rotate");
  expect([(await read(agent.token)).status, (await read(rotated)).status]).toEqual([401, 200]);
  await plane.must("DELETE", "/admin/agents/coder");
  const beforeRevoked = github.requests.length;
  expect((await read(rotated)).status).toBe(401);
  expect(github.requests).toHaveLength(beforeRevoked);

  const rows = await plane.audit();
  const story = rows.map((row) => `${row.tool_id} ${row.status} ${row.decision_reason.match(/\[[^[]*$/)}`);
  expect(story.slice(0, 9)).toEqual([
    "admin.create_agent success [operator]",
    "admin.create_grant success [operator]",
    "github.get_file success [agent-grant]",
    "github.create_branch success [agent-grant]",
    "github.commit_files success [agent-grant]",
    "github.create_pull_request success [agent-grant]",
    "github.get_file denied [default-deny]",
    "github.merge_pull_request pending [policy:prod-needs-human]",
    "admin.approve success [operator]",
  ]);
  expect(story.slice(-3)).toEqual([
    "admin.rotate_agent success [operator]",
    "github.get_file success [agent-grant]",
    "admin.revoke_agent success [operator]",
  ]);
  expect(rows.filter((row) => row.tool_id === "github.merge_pull_request")).toHaveLength(21);
  expect(rows.filter((row) => row.made && row.approver)).toMatchObject([
    { agent_id: "coder", user_id: "ada", approver: "root", approval_id: held.error.approval.id },
  ]);
  expect(rows[4].arguments.files).toBe("<array:1>");

  await plane.cron();
  const everything = [await plane.dump(), ...plane.logs, ...plane.replies].join("\n");
  const keyLines = github.env.GITHUB_APP_PRIVATE_KEY.split("\n").slice(1, -3);
  expect(github.minted.size).toBeGreaterThan(0);
  for (const secret of [leaked, plane.adminToken, plane.env.AUDIT_KEY, ...github.minted.keys(), ...keyLines])
    expect(everything).not.toContain(secret);
  // An agent's token is shown once, in the reply that made it.
  for (const token of [agent.token, rotated]) expect(everything.split(token)).toHaveLength(2);
  expect(github.requests.every(({ scope }) => scope?.repositories.join() === repo.name)).toBe(true);
});
