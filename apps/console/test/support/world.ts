import { readFileSync } from "node:fs";
import { join } from "node:path";
import { FakeCloudflare } from "../../../../packages/tools-cloudflare/test/fake/index.ts";
import { randomSecret, startPlane } from "../../../worker/test/support/plane.ts";

const workerFolder = join(import.meta.dirname, "../../../worker");
const { assets } = JSON.parse(readFileSync(join(workerFolder, "wrangler.json"), "utf8"));

export const DESKTOP = { width: 1280, height: 800 };
export const PHONE = { width: 375, height: 740 };

export const unique = (prefix) => `${prefix}-${randomSecret(3)}`;

/** The built Worker with the built console, bound as wrangler.json binds it, on a fake Cloudflare account. */
export async function startWorld(env = {}) {
  const cloudflare = new FakeCloudflare();
  const api = await cloudflare.listen();
  const database = cloudflare.storage.addDatabase("tool-plane");
  cloudflare.workers.put("tool-plane", { bindings: [{ type: "d1", name: "DB", database_id: database.uuid }] });
  const plane = await startPlane({
    env: {
      CLOUDFLARE_API_URL: api.url,
      CLOUDFLARE_API_TOKEN: cloudflare.token,
      CLOUDFLARE_ACCOUNT_ID: cloudflare.accountId,
      PLANE_D1_ID: database.uuid,
      PLANE_URL: "https://plane.example.com",
      PLANE_LOCAL: "true",
      ...env,
    },
    worker: {
      assets: { ...assets, directory: join(workerFolder, assets.directory), routerConfig: { has_user_worker: true } },
    },
  });
  const namespace = cloudflare.storage.addNamespace("settings");

  /** Has an agent ask to write a KV value, which is held. `href` is the link that it was given, on this plane. */
  async function askToWrite({ agent, key = unique("key"), before, value = "new\n", headers } = {}) {
    const caller = agent ?? (await plane.agent({ grants: [{ tool: "cloudflare.put_kv_value" }] }));
    if (before !== undefined) namespace.entries.set(key, { value: new TextEncoder().encode(before) });
    const call = () => caller.call("cloudflare.put_kv_value", { namespace_id: namespace.id, key, value }, { headers });
    const { error } = await call();
    if (!error?.approval) throw new Error(`the call was not held: ${JSON.stringify(error)}`);
    const stored = () => namespace.entries.has(key) && new TextDecoder().decode(namespace.entries.get(key).value);
    return { id: error.approval.id, href: new URL(error.approval.url).pathname, agent: caller, key, call, stored };
  }

  /** Writes audit rows of calls straight into D1. Each field is an SQL expression, in which `n` counts from 1. */
  function addAuditRows(count, fields = {}) {
    const row = {
      id: "'aud_' || lower(hex(randomblob(8)))",
      kind: "'call'",
      timestamp: "strftime('%Y-%m-%dT%H:%M:%fZ', 'now', -n || ' seconds')",
      agent_id: "'reader'",
      tool_id: "'github.get_file'",
      resource: "'acme/site'",
      environment: "'development'",
      decision: "'allow'",
      decision_reason: "'A grant allows it [agent-grant]'",
      status: "'success'",
      duration_ms: "40 + n % 90",
      targets: "'[]'",
      resolved: "1",
      ...fields,
    };
    return repeat(count, `INSERT INTO audit (${Object.keys(row)}) SELECT ${Object.values(row)} FROM each`);
  }

  const repeat = (count, statement) =>
    plane.db
      .prepare(`WITH RECURSIVE each(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM each WHERE n < ${count}) ${statement}`)
      .run();

  return {
    plane,
    cloudflare,
    namespace,
    askToWrite,
    addAuditRows,
    /** Agents named bulk-00001 and so on, whose tokens nobody holds. */
    addAgents: (count) =>
      repeat(
        count,
        `INSERT INTO agents (id, token_hash, status, created_at)
          SELECT printf('bulk-%05d', n), lower(hex(randomblob(32))), 'active', ${Date.now()} FROM each`,
      ),
    operator: (role, fields) => plane.must("POST", "/admin/operators", { id: unique(role), role, ...fields }),
    stop: () => Promise.all([plane.stop(), api.close()]),
  };
}

/**
 * A page in a profile of its own, signed in with `token` unless that is null. `faults` collects script errors,
 * breaches of the content security policy, and requests to anywhere but the plane.
 */
export async function openPage(browser, plane, path, { token = plane.adminToken, faults = [], ...options } = {}) {
  const context = await browser.newContext({
    baseURL: plane.url,
    viewport: DESKTOP,
    locale: "en-GB",
    timezoneId: "Europe/Berlin",
    ...options,
  });
  context.setDefaultTimeout(20_000);
  context.on("weberror", (error) => faults.push(String(error.error())));
  context.on("dialog", (dialog) => faults.push(`a script opened ${dialog.type()}`) && dialog.dismiss());
  context.on("request", (request) => new URL(request.url()).origin === plane.url || faults.push(request.url()));
  await context.exposeFunction("reportFault", (fault) => faults.push(fault));
  await context.addInitScript(() =>
    addEventListener("securitypolicyviolation", (event) => reportFault(`${event.violatedDirective} ${event.sample}`)),
  );
  if (token) await context.request.post("/admin/session", { headers: { authorization: `Bearer ${token}` } });
  const page = await context.newPage();
  await page.goto(path);
  return page;
}
