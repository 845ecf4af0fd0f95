import { compilePolicy } from "@plane/policy";
import { expect, it } from "vitest";
import { parse } from "yaml";
import { createReplay } from "../../src/history/replay.ts";
import { createJudge } from "../../src/history/verdict.ts";
import { callRow } from "../support/history.ts";
import { startSession, until } from "../support/session.ts";

const { plane, site, cli } = await startSession();
const at = { resource: "acme/site", environment_scope: "*" };
const bot = await plane.agent({
  id: "bot",
  grants: [
    { id: "read", tool: "github.get_file", ...at },
    { id: "commit", tool: "github.commit_files", ...at },
    { id: "issues", tool: "github.create_i*", ...at },
    { id: "idle", tool: "github.list_releases", ...at },
    { id: "fence", tool: "github.commit_files", effect: "deny", when: { path: "secrets/*" }, ...at },
    { id: "gone", tool: "github.list_branches", ...at },
  ],
});
const call = (tool, args) => bot.callApproved(`github.${tool}`, { ...site.at, ...args });
const commit = (branch, path) => call("commit_files", { branch, message: "m", files: [{ path, content: path }] });

await site.branch("agent/a");
for (let times = 0; times < 3; times++) await call("get_file", { path: "docs/a.md" });
await commit("agent/a", "docs/b.md");
await commit("main", "docs/c.md");
await call("create_issue", { title: "first use" });
await call("create_issue", { title: "second use" });
await call("list_branches");
await call("list_issues");
await call("list_issues");
await call("create_branch", { branch: "agent/b" });
await call("get_tree");
await call("get_file", { wrong: true });
await bot.call("github.get_file", { ...site.at, path: "docs/a.md" }, { dry_run: true });
await plane.must("POST", "/admin/stop", {});
await call("get_file", { path: "docs/a.md" });
await plane.must("POST", "/admin/resume", {});
await plane.must("DELETE", "/admin/grants/gone");

// A read's row is stored behind its reply.
await until(async () => expect(await plane.audit({ kind: "call" })).toHaveLength(16));

const exported = await cli.json("config", "export");
const grant = (fields) => ({ agent: "bot", ...at, ...fields });
const withGrants = (change) => cli.write("plane.json", { ...exported, grants: change(exported.grants) });
const replay = async (file) => (await cli.json("config", "plan", file)).replay;

it("blames the file for nothing that it does not cause", async () => {
  const file = withGrants((grants) => [...grants, grant({ tool: "github.search_code" })]);
  // The grant since removed, and the call that was held as a first use, since confirmed.
  expect(await replay(file)).toMatchObject({ calls: 14, skipped: 2, drifted: 2, shifts: [], lowered: [] });
});

it("counts the calls that would be denied and allowed, with examples", async () => {
  const file = withGrants((grants) => [
    ...grants.filter(({ id }) => id !== "read"),
    grant({ tool: "github.list_issues" }),
  ]);
  const plan = await cli.must("config", "plan", file);
  expect(plan).toMatch(
    /3 calls that were allowed would be denied\n {4}row \d+: No grant lets bot call github.get_file/,
  );
  expect(plan).toContain("2 calls that were denied would be allowed\n");
});

it("says what it cannot know of calls that ended before their lookups", async () => {
  const added = [grant({ tool: "github.create_branch" }), grant({ tool: "github.get_tree", when: { branch: "main" } })];
  const { shifts } = await replay(withGrants((grants) => [...grants, ...added]));
  expect(shifts).toMatchObject([
    { from: "deny", to: "unknown", examples: [{ tool_id: "github.get_tree" }] },
    { from: "deny", to: "allow", certain: false, examples: [{ tool_id: "github.create_branch" }] },
  ]);
});

it("knows that a changed grant loses its confirmations", async () => {
  const file = withGrants((grants) =>
    grants.map((each) => (each.id === "issues" ? { ...each, resource: "acme/*" } : each)),
  );
  const { shifts } = await replay(file);
  expect(shifts.map(({ from, to }) => `${from} ${to}`)).toEqual(["allow first_use", "allow first_use"]);
});

it("finds approved calls that would no longer be production", async () => {
  const rule = { id: "site", resource: "acme/site", when: { release: "default-branch" }, environment: "staging" };
  expect(await replay(cli.write("plane.json", { ...exported, environments: [rule] }))).toMatchObject({
    shifts: [{ from: "require_approval", to: "allow", as_recorded: true, calls: 2 }],
    lowered: [{ resource: "acme/site", becomes: "staging", calls: 2 }],
  });
});

it("does not take a fact that an old row lacks for one with no value", () => {
  const tools = [{ name: "github.get_file", tier: 1, facts: ["path"], environment: "development" }];
  const grants = [grant({ tool: "*" }), grant({ tool: "*", effect: "deny", when: { path: "secrets/*" } })];
  const judge = createJudge(compilePolicy({ grants, tools }), tools, Date.now());
  expect(judge(callRow({ facts: { path: [] } }))).toMatchObject({ outcome: "allow", certain: true });
  expect(judge(callRow({ facts: {} }))).toMatchObject({ outcome: "allow", certain: false });
});

it("does not clear the file of a call whose facts were too many to keep", () => {
  const tools = [{ name: "github.get_file", tier: 1, facts: ["path"], environment: "development" }];
  const judgeBy = (grants) => createJudge(compilePolicy({ grants, tools }), tools, Date.now());
  const replaying = createReplay(judgeBy([grant({ tool: "*", when: { path: "docs/*" } })]), judgeBy([]));
  replaying.add(callRow({ facts: { path: null } }));
  expect(replaying.result()).toMatchObject({ drifted: 0, undetermined: 1 });
});

it("suggests grants under which the history is decided as before, and lists the unused", async () => {
  const suggested = await cli.must("suggest", "bot");
  expect(suggested).toMatch(/Left out: 1 call[\s\S]*Never used in that time:\n# {3}idle: github.list_releases/);
  const { grants } = parse(suggested);
  expect(grants).toContainEqual({
    ...grant({ tool: "github.commit_files", environment_scope: "development" }),
    when: { branch: ["agent/a"], path: ["docs/b.md"] },
  });
  expect(grants.at(-1)).toMatchObject({ id: "fence", effect: "deny" });
  expect((await replay(cli.write("suggested.yaml", suggested))).shifts).toEqual([]);
});
