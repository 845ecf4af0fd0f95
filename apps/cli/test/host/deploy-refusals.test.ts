import { readdirSync } from "node:fs";
import { afterEach, describe, expect, it } from "vitest";
import { createSecrets } from "../../../../packages/secrets/src/index.ts";
import { readRequest } from "../../src/host/deploy/options.ts";
import { until } from "./support/command.ts";
import { deployFixture, shownSecrets } from "./support/deploy.ts";

const { cloudflare, deploy, home, start } = await deployFixture();

afterEach(() => {
  cloudflare.failing = undefined;
  cloudflare.beforeAnswer = undefined;
  cloudflare.accounts.length = 1;
  cloudflare.requests.length = 0;
});

describe("plane deploy --dry-run", () => {
  it("has Wrangler check the upload, with no credentials and no request", async () => {
    const { code, output } = await deploy(["--dry-run", "--name", "gate"], { CLOUDFLARE_API_TOKEN: undefined });

    expect(code, output).toBe(0);
    expect(output).toMatch(/env\.DB \(gate\).*env\.ASSETS.*env\.PLANE_WORKER_NAME \("gate"\)/s);
    expect(output).toContain("settings/apps/new?name=gate&public=false&webhook_active=false");
    expect(shownSecrets(output)).toEqual({});
    expect(cloudflare.requests).toEqual([]);
  });
});

describe("plane deploy changes nothing", () => {
  async function refused(args, message, env) {
    const { code, output } = await deploy(args, env);
    expect(output).toMatch(message);
    expect(code).not.toBe(0);
    expect(cloudflare.changes()).toEqual([]);
  }

  it("when Wrangler is not signed in", () => refused(["--yes"], /wrangler login/, { CLOUDFLARE_API_TOKEN: undefined }));

  it("when there are two accounts to choose from", async () => {
    cloudflare.accounts.push({ id: "b".repeat(32), name: "Personal" });
    await refused(["--yes"], /more than one account.*\(Acme\).*\(Personal\)/s);
  });

  it("when it cannot read whether a plane is there", async () => {
    cloudflare.failing = /deployments/;
    await refused(["--yes"], /wrangler deployments status failed.*Refused for this test/s);
  });

  it("without consent, after showing the plan", async () => {
    cloudflare.accounts.push({ id: "b".repeat(32), name: "Personal" });
    await refused(["--account", "Personal"], /Personal \(b{32}\).*to be created.*--yes/s);
  });

  it("when the database's name is in other use", async () => {
    cloudflare.databases.push({ name: "tool-plane", uuid: crypto.randomUUID() });
    await (await cloudflare.db()).exec("CREATE TABLE orders (id)");
    await refused(["--yes"], /database tool-plane exists and is not a plane's/);
    await (await cloudflare.db()).exec("DROP TABLE orders");
  });

  it("when the Worker's name is in other use", async () => {
    await cloudflare.deploy({ bindings: [] });
    await refused(["--yes"], /Worker tool-plane exists and is not a plane/);
    cloudflare.versions.length = 0;
  });
});

describe("a deploy that does not finish", () => {
  it("leaves no Wrangler or file behind when it is told to stop", async () => {
    const reached = Promise.withResolvers();
    // Never answered, so Wrangler hangs up only if it is ended.
    cloudflare.beforeAnswer = () => new Promise(() => reached.resolve());
    const running = start(["--yes"]);
    await reached.promise;

    running.child.kill("SIGTERM");

    expect((await running.ended).code).toBe(1);
    await until(async () => expect(await cloudflare.connections()).toBe(0));
    expect(readdirSync(home).filter((name) => name.startsWith("plane-deploy-"))).toEqual([]);
  });

  it("has shown the secrets before the Worker has them", async () => {
    cloudflare.failing = /schedules/;
    const running = start(["--yes"]);
    cloudflare.beforeAnswer = (line) =>
      line.startsWith("PUT") && until(() => expect(shownSecrets(running.stdout)).toHaveProperty("AUDIT_KEY"));

    const { code, output } = await running.ended;

    expect(code).toBe(1);
    const { ADMIN_TOKEN, AUDIT_KEY } = cloudflare.bindings();
    expect(shownSecrets(output)).toEqual({ ADMIN_TOKEN: ADMIN_TOKEN.text, AUDIT_KEY: AUDIT_KEY.text });
  });
});

describe("the options", () => {
  it.each([
    [{ name: "Tool Plane" }, /lowercase letters/],
    [{ repo: "https://github.com/acme/plane" }, /owner\/repo/],
    [{ var: ["PLANE_REPO=acme/plane.git"] }, /owner\/repo/],
    [{ url: "http://plane.example.com" }, /unencrypted/],
    [{ var: ["no-equals-sign"] }, /NAME=VALUE/],
    [{ var: ["CLOUDFLARE_API_TOKEN=value"] }, /^CLOUDFLARE_API_TOKEN is a secret/],
    [{ var: ["MCP_DOCS=value"] }, /is a secret/],
    [{ var: ["PLANE_D1_ID=other"] }, /set by plane deploy/],
    [{ var: ["PLANE_LOCAL=true"] }, /plane dev alone/],
  ])("refuse %j", (options, message) => {
    expect(() => readRequest(options)).toThrow(message);
  });

  it("take for a secret's name exactly what the Worker does", () => {
    const secrets = createSecrets({}, { now: Date.now });
    const refuses = (read) => {
      try {
        read();
        return false;
      } catch {
        return true;
      }
    };
    const words = ["MCP", "TOKEN", "SECRET", "PASSWORD", "KEY", "WEBHOOK_URL", "URL", "ID", "CREDENTIAL"];
    for (const name of words.flatMap((word) => [word, `A_${word}`, `A${word}`, `${word}_A`]))
      expect(
        refuses(() => readRequest({ var: [`${name}=x`] })),
        name,
      ).toBe(refuses(() => secrets.setting(name)));
  });

  it("read values as people paste them", () => {
    expect(readRequest({ url: " https://Plane.example.com/ ", repo: "none\n", var: ["A=b=c "] }).settings).toEqual({
      PLANE_URL: "https://plane.example.com",
      PLANE_REPO: "none",
      A: "b=c",
    });
  });
});
