import { expect, it } from "vitest";
import { asAgent, startSession } from "./support/session.ts";

const { plane, cli } = await startSession();
const READ = ["call", "github.get_repository", "owner=acme", "repo=site"];
const GRANT = ["--tool", "github.get_*", "--resource", "acme/site", "--environment", "development"];

it("takes an agent from creation to revocation", async () => {
  const first = { token: await cli.must("agents", "create", "bot", "--expires", "30d") };
  expect(await cli.run(...READ, asAgent(first))).toMatchObject({
    code: 1,
    output: expect.stringContaining("PERMISSION_DENIED"),
  });

  const grant = await cli.json("grants", "add", "bot", ...GRANT);
  expect(JSON.parse(await cli.must(...READ, asAgent(first)))).toMatchObject({ default_branch: "main" });
  expect(await cli.must("agents", "show", "bot")).toMatch(new RegExp(`${grant.id} +bot +allow +github.get_\\*`));

  const second = await cli.json("agents", "rotate", "bot");
  expect(await cli.json(...READ, asAgent(first))).toMatchObject({ ok: false, error: { code: "UNAUTHENTICATED" } });
  await cli.must(...READ, asAgent(second));

  await cli.must("grants", "remove", grant.id);
  expect(await cli.json("grants")).toEqual([]);
  await cli.must("agents", "revoke", "bot");
  expect(await cli.must("agents")).toMatch(/^bot +revoked/m);
});

it("adds a grant with conditions, and explains a near miss", async () => {
  const { id } = await plane.agent();
  const grant = await cli.json("grants", "add", id, ...GRANT, "--when", "path=docs/*", "--when", "path=a=b.md");
  expect(grant.when).toEqual({ path: ["docs/*", "a=b.md"] });
  const answer = await cli.must("grants", "explain", id, "github.get_file", "acme/site", "--fact", "path=src/a.ts");
  expect(answer).toMatch(new RegExp(`^deny: [^]*\n  not grant ${grant.id}: .*path`));
});

it("suggests the name of a mistyped tool", async () => {
  const { id } = await plane.agent();
  const refused = await cli.run("grants", "add", id, ...GRANT, "--tool", "github.merge_pr");
  expect(refused).toMatchObject({ code: 1, output: expect.stringContaining("github.merge_pull_request") });
  expect((await cli.run("tools", "show", "github.get_isue")).output).toContain("did you mean github.get_issue?");
});

it("acts as an operator's own token says, but manages operators as root", async () => {
  const env = { PLANE_OPERATOR_TOKEN: await cli.must("operators", "create", "ann", "--role", "auditor") };
  expect(await cli.json("operators", "whoami", { env })).toMatchObject({ id: "ann", role: "auditor" });
  expect(await cli.json("agents", "create", "x", { env })).toMatchObject({ error: { code: "PERMISSION_DENIED" } });
  await cli.must("operators", "revoke", "ann", { env });
  expect(await cli.must("operators")).toMatch(/^ann +auditor +revoked/m);
});

it("lists every tool for an operator, and an agent's own for an agent", async () => {
  const agent = await plane.agent({ grants: [{ tool: "github.commit_files" }] });
  expect((await cli.json("tools", asAgent(agent))).map(({ name }) => name)).toEqual(["github.commit_files"]);
  expect(await cli.must("tools", "show", "github.commit_files", asAgent(agent))).toMatch(
    /^files\[\]\.path +string +yes/m,
  );
  expect(await cli.must("tools", "list", "dns")).toMatch(/^cloudflare.list_dns_records .* CLOUDFLARE_API_TOKEN/m);
  expect(await cli.must("tools", "sets")).toContain("set:github-issues");
});

it("stops and resumes calls", async () => {
  const agent = await plane.agent({ grants: [{ tool: "github.get_repository" }] });
  const { id } = await cli.json("stop", "--agent", agent.id, "--reason", "looping");
  await cli.must("stop", "--writes-only");
  expect(await cli.json(...READ, asAgent(agent))).toMatchObject({ error: { code: "EMERGENCY_STOP" } });
  expect(await cli.must("stop", "--list")).toContain("looping");
  expect(await cli.json("resume", id)).toMatchObject([{ writes_only: true }]);
  await cli.must(...READ, asAgent(agent));
  expect(await cli.json("resume")).toEqual([]);
});
