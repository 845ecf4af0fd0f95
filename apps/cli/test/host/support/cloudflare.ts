import { randomBytes, randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { promisify } from "node:util";
import { convertV4MiniflareOptions, Miniflare } from "miniflare";
import { unstable_splitSqlQuery } from "wrangler";

const hex = (bytes) => randomBytes(bytes).toString("hex");
const refuse = (status, code, message) => {
  throw { status, errors: [{ code, message }] };
};

/**
 * The part of Cloudflare's API that Wrangler uses to deploy, for one Worker and one database.
 * The database is a real D1, and the deployed version really runs on it at `workerUrl`.
 */
export async function fakeCloudflare() {
  const fake = {
    token: hex(20),
    accounts: [{ id: hex(16), name: "Acme" }],
    databases: [],
    /** Oldest first. The last is deployed. */
    versions: [],
    assets: [],
    crons: [],
    workersDev: false,
    /** `METHOD /path` of everything asked, and of what was asked that this fake does not know. */
    requests: [],
    unknown: [],
    /** A request that matches is refused. */
    failing: undefined,
    /** Awaited before each answer, with the request's `METHOD /path`. */
    beforeAnswer: undefined,
    bindings: () => Object.fromEntries(fake.versions.at(-1).bindings.map(({ name, ...binding }) => [name, binding])),
    db: () => miniflare.getD1Database("DB"),
    deploy,
  };

  const runtime = ({ script = "export default {}", bindings = [] } = {}) =>
    convertV4MiniflareOptions({
      host: "127.0.0.1",
      port: 0,
      cf: false,
      modules: true,
      script,
      compatibilityDate: "2026-12-01",
      d1Databases: { DB: "database" },
      bindings: Object.fromEntries(bindings.filter(({ text }) => text).map(({ name, text }) => [name, text])),
      handleStructuredLogs: () => {},
    });
  const miniflare = new Miniflare(runtime());

  async function deploy(version) {
    fake.versions.push({ ...version, id: randomUUID() });
    await miniflare.setOptions(runtime(version));
    return fake.versions.at(-1);
  }

  /** As Cloudflare documents it: an upload replaces every binding but those of the types in `keep_bindings`. */
  async function upload(request) {
    const form = await request.formData();
    const metadata = JSON.parse(form.get("metadata"));
    const kept = (fake.versions.at(-1)?.bindings ?? []).filter(
      ({ name, type }) =>
        metadata.keep_bindings?.includes(type) && !metadata.bindings.some((each) => each.name === name),
    );
    const script = await form.get(metadata.main_module).text();
    const { id } = await deploy({ metadata, script, bindings: [...kept, ...metadata.bindings] });
    return { id, deployment_id: id, resources: { script: {} } };
  }

  async function query(request) {
    const db = await fake.db();
    const { sql } = await request.json();
    return db.batch(unstable_splitSqlQuery(sql).map((statement) => db.prepare(statement)));
  }

  const current = () => fake.versions.at(-1) ?? refuse(404, 10007, "This Worker does not exist on your account.");
  const subdomain = () => ({ enabled: fake.workersDev, previews_enabled: false });
  const routes = {
    "GET /user/tokens/verify": () => ({ status: "active" }),
    "GET /user": () => ({ email: "operator@example.com" }),
    "GET /accounts": () => fake.accounts,
    "GET /memberships": () => fake.accounts.map((account) => ({ account })),
    "GET /d1/database": () => fake.databases,
    "POST /d1/database": async (request) => {
      fake.databases.push({ name: (await request.json()).name, uuid: randomUUID() });
      return fake.databases.at(-1);
    },
    "GET /d1/database/*": () => ({ ...fake.databases[0], version: "production" }),
    "POST /d1/database/*/query": query,
    "GET /d1/database/*/time_travel/bookmark": () => ({ bookmark: `bookmark-${fake.versions.length}` }),
    "GET /workers/subdomain": () => ({ subdomain: "acme" }),
    "GET /workers/services/*": () => current() && { default_environment: { script: { tag: "tag" } } },
    "GET /workers/workers/*": () => current() && { subdomain: subdomain() },
    "PUT /workers/scripts/*": upload,
    "POST /workers/scripts/*/versions": upload,
    "GET /workers/scripts/*/versions/*": () => ({ id: current().id, resources: { bindings: visible() } }),
    "GET /workers/scripts/*/settings": () => ({ bindings: visible() }),
    "GET /workers/scripts/*/secrets": () => visible().filter(({ type }) => type === "secret_text"),
    "GET /workers/scripts/*/deployments": () => ({
      deployments: [{ id: current().id, versions: [{ version_id: current().id, percentage: 100 }] }],
    }),
    "POST /workers/scripts/*/deployments": () => ({ id: current().id }),
    "PATCH /workers/scripts/*/script-settings": () => ({}),
    "POST /workers/scripts/*/assets-upload-session": async (request) => {
      fake.assets = Object.keys((await request.json()).manifest);
      return { buckets: [], jwt: "assets" };
    },
    "POST /workers/scripts/*/subdomain": async (request) => {
      fake.workersDev = (await request.json()).enabled;
      return subdomain();
    },
    "PUT /workers/scripts/*/schedules": async (request) => {
      fake.crons = (await request.json()).map(({ cron }) => cron);
      return {};
    },
  };
  const visible = () =>
    current().bindings.map((each) => (each.type === "secret_text" ? { ...each, text: undefined } : each));

  async function answer(request) {
    const line = `${request.method} ${new URL(request.url).pathname}`;
    fake.requests.push(line);
    if (request.headers.get("authorization") !== `Bearer ${fake.token}`) refuse(401, 10000, "Authentication error");
    await fake.beforeAnswer?.(line);
    if (fake.failing?.test(line)) refuse(400, 10013, "Refused for this test");
    const short = line.replace(/\/accounts\/\w+(?=\/)/, "");
    const route = Object.keys(routes).find((key) => new RegExp(`^${key.replaceAll("*", "[^/]+")}$`).test(short));
    if (!route) fake.unknown.push(line);
    return route ? routes[route](request) : refuse(404, 7003, "No route for that URI");
  }

  const server = createServer(async (incoming, response) => {
    const { method, headers, url } = incoming;
    const body = method === "GET" ? undefined : await buffer(incoming);
    const { status = 200, ...reply } = await answer(new Request(`http://fake${url}`, { method, headers, body })).then(
      (result) => ({ success: true, errors: [], result }),
      (error) => ({ success: false, status: 400, errors: [{ code: 7500, message: error.message }], ...error }),
    );
    response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(reply));
  });
  // It is Wrangler's proxy as well, so a request for any other host ends here and is noticed.
  server.on("connect", ({ url }, socket) => {
    fake.unknown.push(`CONNECT ${url}`);
    socket.destroy();
  });
  await Promise.all([once(server.listen(0, "127.0.0.1"), "listening"), miniflare.ready]);
  const url = `http://127.0.0.1:${server.address().port}`;

  return Object.assign(fake, {
    // Miniflare keeps the port that it was given from one version to the next.
    workerUrl: (await miniflare.ready).origin,
    env: { CLOUDFLARE_API_BASE_URL: url, CLOUDFLARE_API_TOKEN: fake.token, HTTPS_PROXY: url },
    /** The requests since the last call that could have changed something. SQL is left to the database's own state. */
    changes: () => fake.requests.splice(0).filter((line) => !/^GET |\/query$/.test(line)),
    connections: promisify(server.getConnections.bind(server)),
    stop: () => Promise.all([miniflare.dispose(), server.close()]),
  });
}
