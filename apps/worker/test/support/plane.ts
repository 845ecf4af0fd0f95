import { randomBytes, randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { convertV4MiniflareOptions, Miniflare } from "miniflare";
import { migrate } from "../../../cli/src/host/migrate.ts";

const root = join(import.meta.dirname, "../..");
const config = JSON.parse(readFileSync(join(root, "wrangler.json"), "utf8"));

/** Nothing listens here, so a provider that a test did not point at its fake reaches nothing. */
const NOWHERE = "http://127.0.0.1:9";

export const LOOPBACK_ONLY = `export default {
  fetch(request) {
    const { hostname } = new URL(request.url);
    if (hostname !== "127.0.0.1" && hostname !== "localhost") throw new Error("tests reach loopback only, not " + hostname);
    return fetch(request, { redirect: "manual" });
  },
};`;

export const randomSecret = (bytes = 24) => randomBytes(bytes).toString("hex");

/**
 * Runs the built bundle in workerd, on a fresh D1, able to reach loopback only.
 * `env` adds or replaces settings and secrets; `undefined` removes one. `options` go to Miniflare, and `worker` to its Worker.
 */
export async function startPlane({ env = {}, options = {}, worker = {} } = {}) {
  const settings = {
    ADMIN_TOKEN: randomSecret(),
    AUDIT_KEY: randomSecret(),
    PLANE_WORKER_NAME: "tool-plane",
    PLANE_D1_ID: randomUUID(),
    PLANE_REPO: "none",
    GITHUB_API_URL: NOWHERE,
    CLOUDFLARE_API_URL: NOWHERE,
    ...env,
  };
  const logs = [];
  const replies = [];
  const miniflare = new Miniflare(
    convertV4MiniflareOptions({
      host: "127.0.0.1",
      port: 0,
      cf: false,
      handleStructuredLogs: ({ message }) => logs.push(message),
      workers: [
        {
          name: "plane",
          modules: true,
          script: readFileSync(join(root, config.main), "utf8"),
          compatibilityDate: config.compatibility_date,
          d1Databases: { DB: "plane" },
          bindings: Object.fromEntries(Object.entries(settings).filter(([, value]) => value !== undefined)),
          outboundService: "loopback-only",
          ...worker,
        },
        { name: "loopback-only", modules: true, script: LOOPBACK_ONLY, compatibilityDate: config.compatibility_date },
      ],
      ...options,
    }),
  );
  const url = (await miniflare.ready).origin;
  const db = await miniflare.getD1Database("DB");
  await migrate(db, join(root, config.d1_databases[0].migrations_dir));

  /** Gives the reply's envelope with its `status` and `headers`. A string or binary body is sent as it is. */
  async function request(method, path, { token, body, headers, signal } = {}) {
    const response = await fetch(url + path, {
      method,
      signal,
      headers: { ...(token && { authorization: `Bearer ${token}` }), ...headers },
      body: typeof body === "string" || body instanceof Uint8Array ? body : JSON.stringify(body),
    });
    const text = await response.text();
    replies.push(text);
    return { status: response.status, headers: response.headers, ...JSON.parse(text) };
  }

  const as = (token) => (method, path, body) => request(method, path, { token, body });
  const admin = as(settings.ADMIN_TOKEN);

  /** An admin request that is only set-up: gives `data`, or throws. */
  async function must(method, path, body) {
    const reply = await admin(method, path, body);
    if (!reply.ok) throw new Error(`${method} ${path}: ${JSON.stringify(reply.error)}`);
    return reply.data;
  }

  /** Creates an agent. A grant's `resource` and `environment_scope` are `*` unless given. */
  async function agent({ id = `agent-${randomSecret(4)}`, grants = [], ...fields } = {}) {
    const { token } = await must("POST", "/admin/agents", { id, ...fields });
    const grant = (rule) =>
      must("POST", `/admin/agents/${id}/grants`, { resource: "*", environment_scope: "*", ...rule });
    const call = (tool, args, { headers, signal, ...body } = {}) =>
      request("POST", `/v1/tools/${tool}`, { token, headers, signal, body: { arguments: args, ...body } });
    return {
      id,
      token,
      grants: await Promise.all(grants.map(grant)),
      grant,
      call,
      request: as(token),
      /** Calls, approves if it is held, and calls again. */
      async callApproved(tool, args, extra) {
        const first = await call(tool, args, extra);
        if (first.error?.code !== "APPROVAL_REQUIRED") return first;
        await approve(first.error.approval.id);
        return call(tool, args, extra);
      },
    };
  }

  const approve = (id) => must("POST", `/admin/approvals/${id}/approve`);

  /** A request as an approver sees it, with every page of its preview as one `text`. */
  async function review(id) {
    const sections = [];
    let detail;
    do {
      detail = await must("GET", `/admin/approvals/${id}?cursor=${detail?.preview.cursor ?? ""}`);
      sections.push(...detail.preview.sections);
    } while (detail.preview.cursor);
    return { ...detail, sections, text: sections.map(({ title, text }) => `${title}\n${text}`).join("\n") };
  }

  /** Every row of every table, as one text. */
  async function dump() {
    await must("GET", "/admin/audit?limit=1");
    const tables = await db
      .prepare("SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT GLOB '_cf_*'")
      .all();
    const rows = await db.batch(tables.results.map(({ name }) => db.prepare(`SELECT * FROM "${name}"`)));
    return JSON.stringify(rows.map((each) => each.results));
  }

  return {
    url,
    env: settings,
    adminToken: settings.ADMIN_TOKEN,
    miniflare,
    db,
    /** Every log line and every reply's text so far. */
    logs,
    replies,
    request,
    as,
    admin,
    must,
    agent,
    approve,
    review,
    dump,
    /** Audit rows, oldest first. */
    audit: async (filters = {}) =>
      (await must("GET", `/admin/audit?${new URLSearchParams({ limit: 1000, ...filters })}`)).items.reverse(),
    /** Lifts both rate limits for every agent. */
    unlimited: () => must("POST", "/admin/limits", { agent: "*", tool: "*", per_minute: 1e9, writes_per_hour: 1e9 }),
    cron: async () => (await miniflare.getWorker()).scheduled({ cron: "* * * * *" }),
    stop: () => miniflare.dispose(),
  };
}
