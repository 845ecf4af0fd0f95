import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { existsSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { afterAll, describe, expect, it } from "vitest";
import { plane, scratchFolder, until } from "./support/command.ts";
import { startDev } from "./support/dev.ts";

const state = scratchFolder();
const secret = () => randomBytes(24).toString("hex");

/** Stands where a real GitHub would be. */
const asked = [];
const github = createServer((request, response) => {
  asked.push(request.headers.authorization);
  response.writeHead(401, { "content-type": "application/json" }).end('{"message":"Bad credentials"}');
});
await once(github.listen(0, "127.0.0.1"), "listening");
const exported = { GITHUB_TOKEN: secret(), GITHUB_API_URL: `http://127.0.0.1:${github.address().port}` };

let dev;
afterAll(() => Promise.all([dev?.stop(), github.close()]));

async function takeTheTour() {
  const results = await dev.paste(dev.commands);
  const outcomes = results.flatMap((result, at) => (dev.commands[at].startsWith("plane call") ? result : []));
  const [branch, commit, pull, denied, held, merged] = outcomes;
  expect(results.filter(({ code }) => code !== 0)).toEqual([denied, held]);
  expect([branch, commit, pull, merged].map(({ output }) => JSON.parse(output))).toMatchObject([
    { branch: "agent/hello" },
    { branch: "agent/hello" },
    { number: 1 },
    { merged: true },
  ]);
  expect(denied.output).toContain("PERMISSION_DENIED");
  expect(held.output).toContain("APPROVAL_REQUIRED");
  expect(results.at(-1).output).toMatch(/merge_pull_request.*get_file.*create_branch/s);
}

// One state folder's life, in order.
describe("plane dev", () => {
  it("prints commands that work as printed, against the sandbox whatever is exported", async () => {
    dev = await startDev(state, { env: exported });

    expect(dev.output()).toContain("SANDBOX");
    await takeTheTour();
    expect(asked).toEqual([]);
  });

  it("serves the console at the address that it prints", async () => {
    const response = await fetch(/Console +(\S+)/.exec(dev.output())[1]);
    expect(await response.text()).toMatch(/<script type="module"/);
  });

  it("keeps its secrets out of its output, out of git and from other users", () => {
    for (const name of ["admin-token", "agent-token", "audit-key"]) {
      expect(dev.output()).not.toContain(readFileSync(dev.file(name), "utf8").trim());
      expect(statSync(dev.file(name)).mode & 0o077).toBe(0);
    }
    expect(statSync(dev.file(".")).mode & 0o077).toBe(0);
    expect(readFileSync(dev.file(".gitignore"), "utf8")).toBe("*\n");
  });

  it("runs the cron, and passes plane doctor", async () => {
    const { code, stdout } = await plane(["doctor"], { env: { PLANE_URL: dev.url, ADMIN_TOKEN: dev.adminToken } });

    expect(code, stdout).toBe(0);
    expect(stdout).toMatch(/migrations +ok.*identity +ok.*github +ok.*rules +ok.*storage +ok.*No faults/is);
    await until(() => expect(dev.output()).toContain("audit_checkpoint"));
  });

  it("refuses a second start on the same state or a taken port, and leaves the first running", async () => {
    const sameState = await plane(["dev"], { env: { PORT: new URL(dev.url).port, PLANE_STATE_DIR: state } });
    const takenPort = await plane(["dev"], { env: { PORT: new URL(dev.url).port, PLANE_STATE_DIR: join(state, "b") } });

    expect(sameState).toMatchObject({ code: 1, output: expect.stringContaining(`on this state at ${dev.url}`) });
    expect(takenPort).toMatchObject({ code: 1, output: expect.stringMatching(/port \d+ is already in use.*PORT/s) });
    expect(existsSync(dev.file("lock"))).toBe(true);
    expect((await fetch(`${dev.url}/health`)).ok).toBe(true);
  });

  it("starts again after being killed, with its audit and tokens, and a tour that works whatever was done", async () => {
    const { adminToken, operator } = dev;
    await operator.revokeAgent({ params: { id: "demo-agent" } });
    await operator.stop();
    await dev.stop("SIGKILL");

    dev = await startDev(state);

    expect(dev.adminToken).toBe(adminToken);
    expect((await dev.operator.listAudit({ query: { agent_id: "demo-agent", kind: "call" } })).items).toHaveLength(6);
    await takeTheTour();
  });

  it("ends workerd and frees the state when only its own process is told to stop", async () => {
    process.kill(dev.pid, "SIGINT");

    expect((await dev.ended).code).toBe(0);
    expect(existsSync(dev.file("lock"))).toBe(false);
    await until(() => expect(fetch(`${dev.url}/health`)).rejects.toThrow());
  });

  it("with --live takes the environment's credentials, and none of the sandbox's agents or tokens", async () => {
    const { adminToken: sandboxToken } = dev;
    const env = { ...exported, ADMIN_TOKEN: secret() };
    dev = await startDev(state, { args: ["--live"], env, through: join(import.meta.dirname, "support/runner.ts") });

    expect((await dev.operator.listAgents()).items).toEqual([]);
    expect((await dev.operator.getConfig()).grants).toEqual([]);
    expect((await fetch(`${dev.url}/admin/me`, { headers: { authorization: `Bearer ${sandboxToken}` } })).status).toBe(
      401,
    );
    expect(dev.output()).toMatch(/LIVE.*ADMIN_TOKEN, GITHUB_API_URL, GITHUB_TOKEN/s);
    expect(dev.output()).not.toContain(env.GITHUB_TOKEN);
    expect(existsSync(dev.file("admin-token"))).toBe(false);
  });

  it("fails plane doctor when GitHub refuses the credential", async () => {
    const env = { PLANE_URL: dev.url, ADMIN_TOKEN: dev.adminToken };
    const { code, stdout } = await plane(["doctor", "--json"], { env });

    expect(code).toBe(1);
    expect(JSON.parse(stdout).checks.filter(({ status }) => status === "failed")).toMatchObject([{ name: "github" }]);
    expect(asked).toEqual([expect.stringContaining(exported.GITHUB_TOKEN)]);
  });

  it.runIf(process.platform === "linux")("ends with the package runner that started it", async () => {
    process.kill(dev.pid, "SIGTERM");

    await dev.ended;
    expect(existsSync(dev.file("lock"))).toBe(false);
  });

  it.each([
    [{ PORT: "80a" }, /the port must be a number/],
    [{ PORT: "0", ADMIN_TOKEN: "short" }, /ADMIN_TOKEN is shorter than 24/],
  ])("refuses %j", async (env, message) => {
    const result = await plane(["dev"], { env: { PLANE_STATE_DIR: join(state, "c"), ...env } });
    expect(result).toMatchObject({ code: 2, output: expect.stringMatching(message) });
  });
});
