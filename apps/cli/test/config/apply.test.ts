import { beforeEach, expect, it } from "vitest";
import { KnownTool } from "../../src/config/catalogue.ts";
import { HOSTILE, startSession } from "../support/session.ts";

const { plane, cli } = await startSession();
const live = () => plane.must("GET", "/admin/config");
const READ = { agent: "coder-1", tool: "github.get_file", resource: "acme/site", environment_scope: "development" };
for (const id of ["coder-1", "coder-2", "reviewer-1"]) await plane.agent({ id });
beforeEach(() => plane.must("PUT", "/admin/config", { grants: [] }));

it("checks offline against the tools that the Worker has", async () => {
  const tools = KnownTool.array().parse((await plane.must("GET", "/admin/tools?limit=1000")).items);
  await expect(`// Written by test/config/apply.test.ts. When a tool changes: pnpm build && pnpm vitest run apps/cli/test/config/apply -u
import type { KnownTool } from "./catalogue.ts";

// biome-ignore format: one tool to a line
export const BUILT_IN_TOOLS: readonly KnownTool[] = [
${tools.map((tool) => `  ${JSON.stringify(tool)},\n`).join("")}];
`).toMatchFileSnapshot("../../src/config/built-in-tools.ts");
});

it("applies the starter file, as one audited change, and then finds none", async () => {
  await cli.must("config", "init");
  const before = await live();
  expect(await cli.run("config", "plan", "--exit-code")).toMatchObject({ code: 5 });
  expect(await cli.run("config", "apply")).toMatchObject({ code: 2, output: expect.stringContaining("--yes") });
  expect(await live()).toEqual(before);

  expect(await cli.must("config", "apply", "--yes")).toContain("Applied 12 changes");
  const { grants, policies } = await live();
  expect(grants.map(({ id }) => id)).toEqual(expect.arrayContaining(["coder-1.commit", "coder-2.commit"]));
  expect(policies.map(({ id }) => id)).toEqual(["no-self-deploy", "prod-needs-human", "review-migrations"]);
  expect((await plane.audit()).at(-1).decision_reason).toContain("12 added, 0 changed, 0 removed");
  expect(await cli.must("config", "plan", "--exit-code")).toContain("No changes");
});

it.each(["exported.yaml", "exported.json"])("plans no change for %s", async (name) => {
  const { agent, ...policy } = { ...READ, id: "007", agent: "*", effect: "deny", description: `é\u00a0${HOSTILE}\n` };
  await plane.must("PUT", "/admin/config", {
    grants: [
      READ,
      { ...READ, id: "named", resource: ["*"], when: { branch: "1.10" }, expires_at: "2099-01-01T00:00:00+01:00" },
    ],
    policies: [{ ...policy, agent }],
    environments: [{ id: "staging", resource: "worker:*-staging", environment: "staging" }],
    limits: [{ agent: "*", tool: "*", per_minute: 5 }],
    tiers: { "github.get_file": 3 },
  });
  // What only an edit of the database can bring about: a shipped policy changed, and a rule whose tool has gone.
  await plane.db.batch([
    plane.db.prepare("UPDATE rules SET body = json_set(body, '$.priority', 11) WHERE id = 'prod-needs-human'"),
    plane.db.prepare("UPDATE rules SET body = json_set(body, '$.tool', 'gone.tool') WHERE id = 'named'"),
  ]);
  await cli.must("config", "export", "--out", name);
  expect(await cli.json("config", "plan", name)).toMatchObject({ ok: true, changes: [] });
  expect(await cli.run("config", "export", "--out", name)).toMatchObject({ code: 1 });
});

it("shows what would go, what would change, and what would stop being production", async () => {
  const infra = { id: "infra", resource: ["acme/infra", "acme/billing"], environment: "production" };
  await plane.must("PUT", "/admin/config", { grants: [{ ...READ, id: "old" }], environments: [infra] });
  const environments = [
    { ...infra, resource: "acme/billing" },
    { id: "staging", resource: "worker:*-staging", environment: "staging" },
    { id: "harmless", resource: "acme/site", tool: "github.*", environment: "staging" },
  ];
  const plan = await cli.must("config", "plan", cli.write("lower.json", { environments }));
  expect(plan).toMatch(/^- grant old .*github.get_file/m);
  expect(plan).toContain('~ environment infra\n    resource: ["acme/infra","acme/billing"] -> "acme/billing"');
  expect(plan).toContain(
    "there:\n  acme/infra: no longer held by the rule infra\n  worker:*-staging: staging, by the rule staging\n\n",
  );
});

it("applies a saved plan only while the file and the live rules are as they were", async () => {
  const file = cli.write("saved.json", { grants: [READ] });
  const { version } = await cli.json("config", "plan", file, "--out", "plan.json");
  expect(await cli.run("config", "plan", file, "--out", "saved.json")).toMatchObject({ code: 2 });
  const refusal = (text) => ({ error: { code: "CONFLICT", message: expect.stringContaining(text) } });
  const wider = cli.write("wider.json", { grants: [{ ...READ, resource: "*" }] });
  expect(await cli.json("config", "apply", wider, "--plan", "plan.json")).toMatchObject(
    refusal("wider.json have changed"),
  );
  const elsewhere = { env: { PLANE_URL: plane.url.replace("127.0.0.1", "localhost") } };
  expect(await cli.json("config", "apply", file, "--plan", "plan.json", elsewhere)).toMatchObject(
    refusal("was made for"),
  );
  expect(await cli.json("config", "apply", file, "--plan", "plan.json")).toMatchObject({ applied: true });

  const before = await live();
  expect(await cli.json("config", "apply", wider, "--if-version", `${version}`)).toMatchObject(refusal("live rules"));
  expect(await live()).toEqual(before);
});

it("applies nothing of a file with an unknown agent or a failed expectation", async () => {
  const { environment_scope: _, ...call } = READ;
  const file = cli.write("bad.json", {
    grants: [READ, { ...READ, agent: "codr-2" }],
    expect: [{ ...call, decision: "deny" }],
  });
  const { code, output } = await cli.run("config", "apply", file, "--yes");
  expect(code).toBe(1);
  expect(output).toMatch(/no active agent codr-2.*did you mean coder-2[\s\S]*expected deny/);
  expect((await live()).grants).toEqual([]);
});
