import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createOperatorClient } from "@plane/client";
import { describe, expect, it } from "vitest";
import { deployFixture, shownSecrets } from "./support/deploy.ts";

const { cloudflare, deploy, home } = await deployFixture();
let secrets;

// One plane's life, in order.
describe("plane deploy", () => {
  it("goes from an empty account to a running plane", async () => {
    const exported = {
      ADMIN_TOKEN: "x".repeat(40),
      GITHUB_TOKEN: "y".repeat(40),
      WRANGLER_CI_OVERRIDE_NAME: "other",
      WRANGLER_LOG_SANITIZE: "false",
    };
    const { code, output } = await deploy(["--yes", "--repo", "acme/plane"], exported);
    expect(code, output).toBe(0);
    secrets = shownSecrets(output);
    const [{ uuid }] = cloudflare.databases;

    expect(output).toContain(`Acme (${cloudflare.accounts[0].id})`);
    expect(cloudflare.requests).toContain(`PUT /accounts/${cloudflare.accounts[0].id}/workers/scripts/tool-plane`);
    // Exactly these: neither Wrangler's token nor anything else that was exported.
    expect(cloudflare.bindings()).toEqual({
      ADMIN_TOKEN: { type: "secret_text", text: secrets.ADMIN_TOKEN },
      AUDIT_KEY: { type: "secret_text", text: secrets.AUDIT_KEY },
      PLANE_URL: { type: "plain_text", text: "https://tool-plane.acme.workers.dev" },
      PLANE_WORKER_NAME: { type: "plain_text", text: "tool-plane" },
      PLANE_D1_ID: { type: "plain_text", text: uuid },
      PLANE_REPO: { type: "plain_text", text: "acme/plane" },
      DB: { type: "d1", database_id: uuid },
      ASSETS: { type: "assets" },
    });
    expect(secrets.ADMIN_TOKEN).not.toBe(exported.ADMIN_TOKEN);
    expect(output.split(secrets.AUDIT_KEY)).toHaveLength(2);
    expect(cloudflare).toMatchObject({ crons: ["* * * * *"], workersDev: true });
    expect(cloudflare.assets).toContain("/index.html");
    expect(output).toContain("https://github.com/settings/apps/new?name=tool-plane&url=https%3A%2F%2Ftool-plane.acme");
    expect(readdirSync(home).filter((name) => name.startsWith("plane-deploy-"))).toEqual([]);
    const logs = readdirSync(home, { recursive: true }).filter((name) => name.endsWith(".log"));
    expect(logs).not.toEqual([]);
    expect(logs.filter((name) => readFileSync(join(home, name), "utf8").includes(secrets.AUDIT_KEY))).toEqual([]);
    const [{ id }] = cloudflare.accounts;
    expect(output).toContain(`CLOUDFLARE_ACCOUNT_ID=${id} npx wrangler secret put`);
    expect(output).toContain(`plane deploy --account ${id} --name tool-plane --var`);

    const operator = createOperatorClient({ url: cloudflare.workerUrl, token: secrets.ADMIN_TOKEN });
    expect((await operator.getStatus()).migrations).toEqual(["0001_schema.sql"]);
  });

  it("does not upgrade when it cannot ask the plane what its grants would gain", async () => {
    // Stands in for an older release, at an address of the operator's own, with settings and secrets added since.
    const { script, bindings } = cloudflare.versions.at(-1);
    await cloudflare.deploy({
      script: script.replaceAll('"github.create_branch"', '"github.retired_tool"'),
      bindings: [
        ...bindings.filter(({ name }) => name !== "PLANE_URL"),
        { name: "PLANE_URL", type: "plain_text", text: cloudflare.workerUrl },
        { name: "GITHUB_APP_ID", type: "plain_text", text: "7" },
        { name: "CACHE", type: "kv_namespace", namespace_id: "cache" },
        { name: "MCP_DOCS", type: "secret_text", text: "z".repeat(40) },
      ],
    });
    cloudflare.changes();

    const { code, output } = await deploy(["--yes"], { ADMIN_TOKEN: "x".repeat(40) });

    expect(code).toBe(1);
    expect(output).toMatch(/cannot tell which tools.*--skip-tool-check/s);
    expect(cloudflare.changes()).toEqual([]);
  });

  it("upgrades after showing a restore point and what wildcards gain, and keeps settings and secrets", async () => {
    const operator = createOperatorClient({ url: cloudflare.workerUrl, token: secrets.ADMIN_TOKEN });
    await operator.createAgent({ body: { id: "coder" } });
    for (const [id, tool] of Object.entries({ wide: "github.*", exact: "github.get_file" }))
      await operator.createGrant({
        params: { id: "coder" },
        body: { id, tool, resource: "*", environment_scope: "*" },
      });
    const [{ CACHE, ...before }, previous, count] = [
      cloudflare.bindings(),
      cloudflare.versions.at(-1),
      cloudflare.versions.length,
    ];

    const { code, stdout, output } = await deploy(["--yes", "--var", "PLANE_PREVIEW_DAYS=7"], secrets);

    expect(code, output).toBe(0);
    const plan = stdout.slice(0, stdout.indexOf("Total Upload"));
    expect(plan).toMatch(/^Bindings to remove +CACHE$/m);
    expect(plan).toContain(`=${cloudflare.accounts[0].id} npx wrangler rollback ${previous.id} --name tool-plane`);
    expect(plan).toContain(`time-travel restore tool-plane --bookmark bookmark-${count}`);
    expect(plan.match(/^coder .*/gm)).toEqual([
      expect.stringMatching(/wide +github\.\* +github\.create_branch +2 +yes/),
    ]);
    expect(cloudflare.versions).toHaveLength(count + 1);
    expect(cloudflare.bindings()).toEqual({ ...before, PLANE_PREVIEW_DAYS: { type: "plain_text", text: "7" } });
    expect(cloudflare.databases).toHaveLength(1);
    expect(cloudflare.workersDev).toBe(false);
    expect(output).not.toMatch(/plane_(admin|audit)_|apps\/new/);
    expect((await operator.listAgents()).items).toMatchObject([{ id: "coder" }]);
  });

  it("does not put an older release on a newer database", async () => {
    await (await cloudflare.db()).exec("INSERT INTO d1_migrations (name) VALUES ('9999_later.sql')");
    cloudflare.changes();

    const { code, output } = await deploy(["--yes", "--skip-tool-check"]);

    expect(code).toBe(1);
    expect(output).toContain("migrations that this release lacks: 9999_later.sql");
    expect(cloudflare.changes()).toEqual([]);
  });
});
