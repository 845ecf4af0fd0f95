import { expect, it } from "vitest";
import { asAgent, CONTROL, HOSTILE, startSession, until } from "./support/session.ts";

const { plane, site, cli } = await startSession();
const AT = ["owner=acme", "repo=site"];
const ISSUE = ["call", "github.create_issue", ...AT];
const issues = async () => (await site.api("GET", "/issues")).map(({ title }) => title);
const pendingOf = async ({ id }) => (await plane.must("GET", `/admin/approvals?status=pending&agent_id=${id}`)).items;

it("reads arguments from pairs, JSON and files, as the tool's schema declares them", async () => {
  const agent = await plane.agent({ grants: [{ tool: ["github.create_issue", "github.get_issue"] }] });
  const file = cli.write("args.json", '\ufeff{ "owner": "acme", "repo": "site" }\r\n');
  const create = ["call", "github.create_issue", "title=42", "--args-file", file, "--file", "body=-"];
  const { number } = await cli.json(...create, asAgent(agent, { input: "from a pipe" }));
  const read = await cli.json("call", "github.get_issue", ...AT, `number=${number}`, asAgent(agent));
  expect(read).toMatchObject({ title: "42", body: "from a pipe" });
});

it("exits from a dry run as the call would, and changes nothing", async () => {
  const agent = await plane.agent({ grants: [{ tool: "github.create_issue", effect: "require_approval" }] });
  expect(await cli.run(...ISSUE, "title=dry", "--dry-run", asAgent(agent))).toMatchObject({ code: 3 });
  expect(await cli.run("call", "github.get_repository", ...AT, "--dry-run", asAgent(agent))).toMatchObject({ code: 1 });
  expect(await pendingOf(agent)).toEqual([]);
});

it("shows an approver the whole diff, with the agent's text defused and fenced", async () => {
  const agent = await plane.agent({ grants: [{ tool: "github.commit_files" }] });
  const lines = Array.from({ length: 8000 }, (_, at) => `line ${at} ${"x".repeat(40)}`);
  const files = [{ path: "docs/a.md", content: `${lines.join("\n")}\n` }];
  const args = cli.write("commit.json", { branch: "main", message: `${HOSTILE}\nstatus  approved`, files });
  const held = await cli.run("call", "github.commit_files", ...AT, "--args-file", args, asAgent(agent));
  const [{ id, url }] = await pendingOf(agent);
  expect(held).toMatchObject({ code: 3, output: expect.stringContaining(url) });
  expect((await plane.must("GET", `/admin/approvals/${id}`)).preview.pages).toBeGreaterThan(1);

  expect(await cli.must("approvals")).toContain(id);
  const shown = await cli.must("approvals", "show", id);
  expect(shown).not.toMatch(CONTROL);
  expect(shown).toContain("│ status  approved");
  expect(shown).toContain(`│ -old\n${lines.map((line) => `│ +${line}\n`).join("")}`);
});

it.each([
  ["approve", 0, true],
  ["reject", 1, false],
])("waits for a person to %s", async (verdict, code, made) => {
  const agent = await plane.agent({ grants: [{ tool: "github.create_issue", effect: "require_approval" }] });
  const waiting = cli.start(...ISSUE, `title=${verdict}`, "--wait", asAgent(agent));
  await until(() => expect(waiting.output).toContain("Waiting for approval"));
  await cli.must("approvals", verdict, (await pendingOf(agent))[0].id, "--reason", "as I said");
  expect(await waiting.ended).toMatchObject({ code, output: expect.stringContaining(made ? "number" : "as I said") });
  expect((await issues()).includes(verdict)).toBe(made);
});

it("lists and forgets a confirmed first use", async () => {
  const agent = await plane.agent({ grants: [{ tool: "set:github-issues" }] });
  await agent.callApproved("github.create_issue", { ...site.at, title: "first" });
  const [{ id }] = await cli.json("grants", "confirmations", agent.id);
  await cli.must("grants", "forget", id);
  expect(await cli.run(...ISSUE, "title=second", asAgent(agent))).toMatchObject({ code: 3 });
});

it("runs a tool by hand only with its preview's fingerprint", async () => {
  const preview = await cli.run(...ISSUE, "title=by hand", "--manual");
  expect(preview.code).toBe(3);
  expect(await issues()).not.toContain("by hand");
  await cli.must(...ISSUE, "title=by hand", "--fingerprint", /--fingerprint (\S+)/.exec(preview.output)[1]);
  expect(await issues()).toContain("by hand");
});
