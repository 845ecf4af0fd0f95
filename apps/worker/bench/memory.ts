// The Worker's live memory at and past each stated limit. A hosted isolate has 128 MB for all of its requests together.
// Give a pattern to run only the cases whose names match it.
import { MAX_BODY_BYTES, MAX_CALL_VALUES, MAX_VALUES } from "@plane/protocol";
import { manyTools, operating, setTier, toDevelopment, tool } from "../test/servers/fake.ts";
import { startMeasuredHost } from "./support/heap.ts";
import { READ, startProcess, WRITE } from "./support/hosts.ts";
import { code, MB, startLargeUpstream, times } from "./support/large-upstream.ts";
import { load, round } from "./support/load.ts";
import { AGENTS, seedAgents, seedAudit, tokenOf } from "./support/seed.ts";

const FULL = MAX_BODY_BYTES - 1000;
/** The most code that fits a body, once its line breaks are escaped. */
const TEXT = code(FULL * 0.975);
const MCP_HEADERS = {
  "content-type": "application/json",
  accept: "application/json, text/event-stream",
  "mcp-protocol-version": "2025-11-25",
};

const table = {};
async function report(host, cases) {
  for (const [name, work] of Object.entries(cases)) {
    if (!new RegExp(process.argv[2] ?? "").test(name)) continue;
    const { outcome, peakMb, afterMb } = await host.measure(work);
    const replies = [outcome ?? []].flat().map((reply) => reply.result?.structuredContent ?? reply);
    const answers = Map.groupBy(replies, (reply) => reply.error?.code ?? "ok");
    if (answers.has("INTERNAL")) throw new Error(`${name}: the call broke, so it was not measured`);
    table[name] = {
      answer: [...answers]
        .map(([answer, { length }]) => (replies.length > 1 ? `${length} ${answer}` : answer))
        .join(", "),
      "peak MB": round(peakMb),
      "after MB": round(afterMb, 1),
    };
  }
}

const upstream = await startLargeUpstream();
const env = {
  CLOUDFLARE_API_URL: upstream.url,
  CLOUDFLARE_API_TOKEN: "x".repeat(40),
  CLOUDFLARE_ACCOUNT_ID: "0".repeat(32),
  PLANE_URL: "https://plane.test",
};
const host = await startMeasuredHost(upstream, env);
const remote = operating(host, "docs");
upstream.tools = [tool("run", { text: { type: "string" }, list: { type: "array", items: {} } })];
await host.must("POST", "/admin/servers", { name: "docs", url: `${upstream.url}/mcp` });
await remote.acceptAll();
await toDevelopment(host, "docs");
await setTier(host, "docs.run", 2);
await host.must("POST", "/admin/environments", { resource: "kv:*", environment: "development" });

const tools = ["github.*", "github.commit_files", "cloudflare.get_kv_value", "docs.run"];
const agents = await Promise.all(times(8, () => host.createAgent({ grants: [{ tool: tools }] })));
const [agent] = agents;
const watched = await host.createAgent({ grants: [{ tool: tools, effect: "require_approval" }] });

const post = async (path, body, { token } = agent) => {
  const headers = { ...MCP_HEADERS, authorization: `Bearer ${token}` };
  return (await fetch(host.direct + path, { method: "POST", headers, body, duplex: "half" })).json();
};
const inChunks = (text) => new Blob([text]).stream();
const overHttp = (args, wrap = String) => post("/v1/tools/docs.run", wrap(JSON.stringify({ arguments: args })));
const overMcp = (args, wrap = String) =>
  post(
    "/mcp",
    wrap(
      JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params: { name: "docs_run", arguments: args } }),
    ),
  );
const github = (name, args, who = agent) => who.call(`github.${name}`, { owner: "acme", repo: "site", ...args });
const readFile = (size, who) => github("get_file", { path: String(size), ref: "work" }, who);
const commit = (files, who) => github("commit_files", { branch: "work", message: "Change", files }, who);
const edit = (size) => ({ path: String(size), edits: [{ find: "€", replace: "euro" }] });
const readValue = (size) => agent.call("cloudflare.get_kv_value", { namespace_id: "1".repeat(32), key: String(size) });
async function remoteResult(text) {
  upstream.result = { content: [{ type: "text", text }] };
  const reply = await overHttp({});
  upstream.result = { content: [] };
  return reply;
}
async function atOnce(count, send) {
  upstream.pauseMs = 100;
  const replies = await Promise.all(times(count, send));
  upstream.pauseMs = 0;
  return replies;
}

const bodies = Object.entries({ HTTP: overHttp, MCP: overMcp }).flatMap(([door, send]) =>
  Object.entries({
    "5 MB of ASCII": () => send({ text: "x".repeat(FULL) }),
    "5 MB of two-byte text": () => send({ text: TEXT }),
    "the same, chunked": () => send({ text: TEXT }, inChunks),
    "5 MB in 20,000 values": () => send({ list: times(MAX_CALL_VALUES - 20, (at) => `€${at}`.padEnd(255)) }),
    "5 MB of {},": () => send({}, () => `[${"{},".repeat(FULL / 3)}0]`),
    "5 MB of [": () => send({}, () => "[".repeat(FULL)),
    "20 MB, chunked": () => send({}, () => inChunks(" ".repeat(4 * FULL))),
  }).map(([name, work]) => [`${door}: ${name}`, work]),
);

await report(host, {
  "at rest": () => undefined,
  ...Object.fromEntries(bodies),
  "GitHub: commit 5 MB": () => commit([{ path: "new", content: TEXT }]),
  "GitHub: read 10 MB": () => readFile(10),
  "GitHub: read 11 MB": () => readFile(11),
  "GitHub: edit 10 MB": () => commit([edit(10)]),
  "GitHub: a 14 MB diff": () => github("compare", { base: "main", head: "14" }),
  "GitHub: a 50 MB diff": () => github("compare", { base: "main", head: "50" }),
  "GitHub: a 50 MB log": () => github("get_job_log", { job_id: 50 }),
  "Cloudflare: an 8 MB value": () => readValue(8),
  "Cloudflare: a 25 MB value": () => readValue(25),
  "remote: 4 MB of text": () => remoteResult(code(3.8 * MB)),
  "remote: 400,000 values": () => remoteResult(JSON.stringify(times(MAX_VALUES / 2 - 10, (at) => ({ [at]: "€" })))),
  "remote: 20 MB": () => remoteResult(code(20 * MB)),
  "preview: 1,000,000 characters": () => commit([{ path: "new", content: code(950_000) }], watched),
  "preview: 5 MB": () => commit([{ path: "new", content: TEXT }], watched),
  "preview: an edit of 10 MB": () => commit([edit(10)], watched),
  "at once: one agent sends 8 × 5 MB": () => atOnce(8, () => overHttp({ text: TEXT })),
  "at once: 8 agents commit 5 MB": () => atOnce(8, (at) => commit([{ path: "new", content: TEXT }], agents[at])),
  "at once: 8 agents edit 5 MB": () => atOnce(8, (at) => commit([edit(5)], agents[at])),
  "at once: 8 strangers send 5 MB": () =>
    atOnce(8, (at) => post("/mcp", JSON.stringify({ text: TEXT }), { token: tokenOf(at) })),
});
await host.stop();

// What stays: these share a new plane, and each begins with what the ones before it left.
const small = await startProcess("upstream.ts");
const busy = await startMeasuredHost(small);
const catalogue = operating(busy, "docs");
await busy.must("POST", "/admin/servers", { name: "docs", url: `${upstream.url}/mcp` });

async function calls(count, request) {
  let sent = 0;
  const options = { connections: 32, seconds: 0.25 };
  while (sent < count) sent += (await load(request, options)).calls;
}
const usual = async () => {
  await calls(2000, READ(busy.direct, busy.agent.token));
  await calls(1000, WRITE(busy.direct, busy.agent.token));
};
async function offer(listed) {
  upstream.tools = listed;
  const { error } = await catalogue.refresh();
  if (error) return { error: { code: "refused" } };
  await catalogue.acceptAll();
  await busy.agent.grant({ tool: "docs.*" });
  return busy.agent.request("GET", "/v1/tools?query=ledger0");
}
async function inTurn(count) {
  let turn = 0;
  await calls(count, { ...READ(busy.direct), headers: () => READ(busy.direct, tokenOf(turn++ % AGENTS)).headers });
}
const replace = (grants) => busy.admin("PUT", "/admin/config", { grants });
const grants = (count) => [
  ...busy.agent.grants,
  ...times(count, (at) => ({
    agent: busy.agent.id,
    tool: "github.get_file",
    resource: `a/${at}`,
    environment_scope: "*",
  })),
];

await report(busy, {
  "3,000 small calls": usual,
  "3,000 more": usual,
  "config: 200,000 empty grants": () => replace(times(MAX_VALUES / 2 - 10, () => ({}))),
  "config: add 28,000 grants": () => replace(grants(28_000)),
  "config: remove them": () => replace(grants(0)),
  "cron: seal 20,000 rows": async () => {
    await seedAudit(busy.db, 20_000);
    await busy.cron();
  },
  "10,000 agents in turn": async () => {
    await seedAgents(busy.db, AGENTS);
    await inTurn(AGENTS);
  },
  "config: read 100,000 grants": () => busy.admin("GET", "/admin/config"),
  "config: replace them with 40,000": () => replace(grants(40_000)),
  "2,000 remote tools": () => offer(manyTools(2000)),
  "5,000 remote tools": () => offer(manyTools(5000)),
  "the same, and 2,000 agents in turn": () => inTurn(2000),
  "a list of 8 MB of {},": () => offer(times(5000, (at) => tool(`t${at}`, {}, { extra: times(500, () => ({})) }))),
});
console.table(table);
await Promise.all([busy.stop(), upstream.close()]);
small.stop();
