import { beforeEach, expect, it } from "vitest";
import { behind, fakeForTest, planeForFile } from "./behind.ts";
import { operating, setTier, toDevelopment, tool } from "./fake.ts";

const plane = planeForFile();
const register = (body) => plane.admin("POST", "/admin/servers", body);

/** Straight into the database: a rule that matches no tool yet cannot be saved through the API. */
async function plant(kind, rule) {
  await plane.db
    .prepare("INSERT INTO rules VALUES (?, ?, ?, ?)")
    .bind(kind, rule.id, rule.agent ?? "", JSON.stringify(rule))
    .run();
}
const plantGrant = (rule) =>
  plant("grant", { id: "old", agent: "bot", tool: "*", resource: "*", environment_scope: "*", ...rule });

beforeEach(async () => {
  await plane.db.exec("DELETE FROM servers; DELETE FROM rules WHERE kind != 'policy'");
  await plane.db.exec("DELETE FROM rules_on_record WHERE kind != 'policy'");
});

it.each([
  [{ tool: "*" }, true],
  [{ tool: "git*" }, true],
  [{ tool: "*.get_*" }, true],
  [{ tool: "*_issue" }, true],
  [{ tool: ["github.get_issue", "gitlab.run"] }, true],
  [{ tool: "set:*" }, true],
  [{ resource: ["acme/*", "MCP:git*"] }, true],
  [{ resource: "*lab", effect: "require_approval" }, true],
  [{ tool: "github.*" }, false],
  [{ tool: "*hub.*" }, false],
  [{ tool: "set:github-*" }, false],
  [{ resource: "*/*" }, false],
  [{ resource: "mcp:git" }, false],
  [{ effect: "deny" }, false],
  [{ expires_at: "2020-01-01T00:00:00Z" }, false],
])("with the grant %j, gitlab is covered: %s", async (rule, covered) => {
  const fake = await fakeForTest();
  await plantGrant(rule);
  const { error } = await register({ name: "gitlab", url: fake.url });
  expect(error?.covered_by).toEqual(covered ? ["old"] : undefined);
  expect(fake.requests.length === 0).toBe(covered);
});

it("registers a covered name only once every covering rule has been shown", async () => {
  const { url } = await fakeForTest();
  await plantGrant();
  await plant("environment", { id: "loose", resource: "mcp:*", environment: "development" });
  const { error } = await register({ name: "docs", url });
  expect(error.message).toContain("environment loose (* on mcp:* is development); grant old (bot: * on *)");

  expect((await register({ name: "docs", url, covered_by: ["old"] })).status).toBe(409);
  expect((await register({ name: "docs", url, covered_by: error.covered_by })).status).toBe(201);
});

it("copes with 100,000 covering grants, and notices one more", async () => {
  const { url } = await fakeForTest();
  await plane.db
    .prepare(`WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 100000)
      INSERT INTO rules SELECT 'grant', 'g' || i, 'a' || i,
        json_object('id', 'g' || i, 'agent', 'a' || i, 'tool', '*', 'resource', '*', 'environment_scope', '*') FROM n`)
    .run();
  const first = (await register({ name: "docs", url })).error;
  expect(first.message).toContain("and 99990 more");
  expect(JSON.stringify(first).length).toBeLessThan(10_000);

  await plantGrant();
  const { error } = await register({ name: "docs", url, covered_by: first.covered_by });
  expect(error.hint).toContain(error.covered_by.at(-1));
  expect((await register({ name: "docs", url, covered_by: error.covered_by.slice(-1) })).status).toBe(201);
});

it("carries nothing of a removed server over silently", async () => {
  const { name, server, agent, fake, run } = await behind(plane, { tools: [tool("run"), tool("wipe")] });
  const environment = await toDevelopment(plane, name);
  await setTier(plane, run, 2);
  await setTier(plane, `${name}.wipe`, 4);
  await agent.callApproved(run, {});
  expect((await agent.call(run, {})).ok).toBe(true);

  await server.remove();
  const [removal] = await plane.audit({ tool_id: "admin.delete_server" });
  expect(removal.arguments.withdrawn).toMatchObject([{ kind: "tier", id: run }, { kind: "confirmation" }]);

  const { covered_by } = (await register({ name, url: fake.url })).error;
  expect(covered_by).toEqual([`${name}.wipe`, environment.id, agent.grants[0].id]);
  await register({ name, url: fake.url, covered_by });
  await server.acceptAll();
  expect((await agent.call(run, {})).error.code).toBe("APPROVAL_REQUIRED");
  expect((await agent.call(`${name}.wipe`, {})).error.code).toBe("MANUAL_ONLY");
  expect(fake.calls()).toHaveLength(2);
});

it("shows a tier or a confirmation that was left behind, and starts the tool without them", async () => {
  const { url } = await fakeForTest();
  await plant("tier", { id: "docs.run", tier: 2 });
  await plant("confirmation", { id: "once", agent: "bot", tool: "docs.run", grant: "old" });
  await plant("tier", { id: "docsearch.run", tier: 2 });
  const { covered_by } = (await register({ name: "docs", url })).error;
  expect(covered_by).toEqual(["docs.run", "once"]);

  await register({ name: "docs", url, covered_by });
  await operating(plane, "docs").acceptAll();
  const { results } = await plane.db.prepare("SELECT id FROM rules WHERE kind != 'policy'").all();
  expect(results).toEqual([{ id: "docsearch.run" }]);
});
