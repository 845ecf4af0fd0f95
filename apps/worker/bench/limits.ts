// The dearest bodies that we could think of, at and past each stated limit.
import { MAX_BODY_BYTES, MAX_CALL_VALUES, MAX_VALUES } from "@plane/protocol";
import { startHost, startProcess } from "./support/hosts.ts";
import { median, round } from "./support/load.ts";

const upstream = await startProcess("upstream.ts");
const host = await startHost(upstream, {
  env: {
    CLOUDFLARE_API_URL: upstream.url,
    CLOUDFLARE_API_TOKEN: "x".repeat(40),
    CLOUDFLARE_ACCOUNT_ID: "0".repeat(32),
    PLANE_URL: "https://plane.test",
  },
});
await host.agent.grant({ tool: ["github.commit_files", "github.dispatch_workflow", "cloudflare.query_d1"] });

const MANY = MAX_CALL_VALUES - 20;
const FULL = MAX_BODY_BYTES - 1000;
const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));
const fields = (count) => Object.fromEntries(times(count, (at) => [`k${at.toString(36)}`, 1]));
const site = { owner: "acme", repo: "site" };
const database_id = crypto.randomUUID();
const call = (tool, args) => ({
  path: `/v1/tools/${tool}`,
  token: host.agent.token,
  body: JSON.stringify({ arguments: args }),
});
const admin = (method, path, body) => ({ method, path, token: host.adminToken, body: JSON.stringify(body) });
const raw = (body) => ({ ...call("github.get_file", {}), body });
const grant = { agent: host.agent.id, tool: "github.get_file", resource: "a/b", environment_scope: "*" };

const CASES = {
  "20 MB": raw(" ".repeat(4 * MAX_BODY_BYTES - 10)),
  "5 MB of [": raw("[".repeat(FULL)),
  "5 MB of {},": raw(`[${"{},".repeat(FULL / 3)}0]`),
  "5 MB of escaped quotes": call("github.create_issue", { ...site, title: '"'.repeat(FULL / 2) }),
  "a 5 MB field name": call("github.get_file", { ["k".repeat(FULL)]: 1 }),
  "20,000 unknown arguments": call("github.get_file", fields(MANY)),
  "20,000 unknown body fields": raw(JSON.stringify(fields(MANY))),
  "20,000 wrong list items": call("github.create_issue", { ...site, title: "t", labels: times(MANY, () => 1) }),
  "10,000 empty files": call("github.commit_files", {
    ...site,
    branch: "b",
    message: "m",
    files: times(MANY / 2, () => ({})),
  }),
  "10,000 wrong map values": call("github.dispatch_workflow", {
    ...site,
    workflow: "ci.yml",
    ref: "main",
    inputs: Object.fromEntries(times(MANY / 2, (at) => [at, []])),
  }),
  "200,000 empty files as JSON text": call("github.commit_files", {
    ...site,
    branch: "b",
    message: "m",
    files: JSON.stringify(times(MAX_VALUES / 2 - 10, () => ({}))),
  }),
  "20,000 SQL parameters": call("cloudflare.query_d1", {
    database_id,
    sql: "SELECT 1",
    params: times(MANY, () => ""),
  }),
  "20,000 values over MCP": {
    ...call("", {}),
    path: "/mcp",
    headers: { "content-type": "application/json", accept: "application/json, text/event-stream" },
    body: JSON.stringify({
      jsonrpc: "2.0",
      id: 1,
      method: "tools/call",
      params: { name: "github_get_file", arguments: fields(MANY) },
    }),
  },
  "200,000 empty grants": admin("PUT", "/admin/config", { grants: times(MAX_VALUES / 2 - 10, () => ({})) }),
  "40,000 grants, the last one bad": admin("PUT", "/admin/config", {
    grants: [...times(40_000, (at) => ({ ...grant, resource: `a/${at}` })), { ...grant, tool: "none" }],
  }),
};

const table = {};
for (const [name, { method = "POST", path, ...request }] of Object.entries(CASES)) {
  const runs = [];
  let reply;
  for (let run = 0; run < 3; run++) {
    const started = performance.now();
    reply = await host.request(method, path, request);
    runs.push(performance.now() - started);
  }
  table[name] = {
    answer: (reply.result?.structuredContent ?? reply).error?.code,
    "reply bytes": host.replies.at(-1).length,
    ms: round(median(runs)),
  };
}
console.table(table);
await host.stop();
upstream.stop();
