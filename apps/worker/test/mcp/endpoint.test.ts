import { readFileSync } from "node:fs";
import { join } from "node:path";
import { MAX_BODY_BYTES, newToken } from "@plane/protocol";
import { afterAll, beforeAll, beforeEach, describe, expect, it, vi } from "vitest";
import { MCP_CLIENTS, post } from "./support/clients.ts";
import { SITE, startWithGithub } from "./support/upstream.ts";

/** The bundle behind a D1 that counts the round trips before each reply, and fails while a request asks it to. */
const METER = `import plane from "./worker.js";
  let trips, broken, metered;
  export default {
    async fetch(request, env, context) {
      const batch = (statements) => (trips++, broken ? Promise.reject(new Error("D1 is down")) : env.DB.batch(statements));
      metered ??= { ...env, DB: { prepare: (sql) => env.DB.prepare(sql), batch } };
      trips = 0;
      broken = request.headers.has("x-break-store");
      const response = await plane.fetch(request, metered, context);
      return new Response(response.body, { status: response.status, headers: [...response.headers, ["x-trips", trips]] });
    },
  };`;

const READ = { name: "github_get_issue", arguments: { ...SITE, number: 1 } };
const WRITE = { name: "github_add_comment", arguments: { ...SITE, number: 1, body: "On it." } };
const GRANTS = [{ tool: ["github.get_issue", "github.add_comment"] }];
const HELLO = { protocolVersion: "2025-11-25", capabilities: {}, clientInfo: { name: "test", version: "1" } };

let plane;
let agent;
beforeAll(async () => {
  const bundle = readFileSync(join(import.meta.dirname, "../../dist/worker.js"), "utf8");
  const modules = Object.entries({ "meter.js": METER, "worker.js": bundle }).map(([path, contents]) => ({
    type: "ESModule",
    path,
    contents,
  }));
  plane = await startWithGithub({ worker: { script: undefined, modules } });
  agent = await plane.agent({ grants: GRANTS });
});
beforeEach(() => void plane.forget());
afterAll(() => plane.stop());

describe.each(["2025-11-25", "2026-07-28"])("on %s", (revision) => {
  const send = (method, params, extra, token = agent.token) => post(plane, token, revision, method, params, extra);

  it("answers 401 to every message from a missing, wrong, revoked or operator's token", async () => {
    const revoked = await plane.agent({ grants: GRANTS });
    await plane.must("DELETE", `/admin/agents/${revoked.id}`);
    const messages = [
      ["initialize", HELLO],
      ["notifications/initialized"],
      ["server/discover"],
      ["ping"],
      ["tools/list"],
      ["prompts/list"],
      ["no/such"],
      ["tools/call", WRITE],
      ["tools/call", {}],
      ["tools/call", { name: "no_such" }],
      ["tools/call", { name: "tool_search", arguments: { query: "issue" } }],
      ["tools/call", { name: "tool_search", arguments: {} }],
      ["tools/call", { name: "call_tool", arguments: WRITE }],
      ["tools/call", { name: "resume_approved_call", arguments: { approval_id: "apr_1" } }],
      ["tools/call", WRITE, { body: "{" }],
      ["tools/call", WRITE, { body: "[]" }],
      ["tools/call", WRITE, { headers: { "content-type": "text/plain" } }],
    ];
    for (const token of [null, newToken("agent"), revoked.token, plane.adminToken]) {
      for (const [method, params, extra] of messages) {
        const response = await send(method, params, extra, token);
        expect([method, response.status, response.headers.get("www-authenticate")]).toEqual([method, 401, "Bearer"]);
      }
    }
    expect(plane.github.requests).toEqual([]);
  });

  it("says that the store is down, and never that the token is bad", async () => {
    const broken = { headers: { "x-break-store": "1" } };
    const listing = await send("tools/list", {}, broken);
    expect([listing.status, listing.headers.get("retry-after")]).toEqual([503, "1"]);
    for (const call of [WRITE, { name: "tool_search", arguments: { query: "issue" } }]) {
      const response = await send("tools/call", call, broken);
      const text = await response.text();
      expect(response.status).not.toBe(401);
      expect(text).toContain("STORE_UNAVAILABLE");
      expect(text).not.toContain("D1 is down");
    }
    expect(plane.github.requests).toEqual([]);
  });

  it.each([
    ["read", READ, "1"],
    ["write", WRITE, "3"],
  ])("makes as many round trips for a %s as HTTP does", async (_kind, call, trips) => {
    const calls = [
      () => agent.call(call.name.replace("_", "."), call.arguments),
      () => send("tools/call", call),
      () => send("tools/call", { name: "call_tool", arguments: call }),
    ];
    for (const each of calls) {
      // Reading the audit writes out the rows that earlier calls left waiting.
      await plane.audit();
      expect((await each()).headers.get("x-trips")).toBe(trips);
    }
    expect(plane.github.requests.filter((line) => line.includes("/issues/"))).toHaveLength(3);
  });

  it("refuses a page of another origin, and serves its own", async () => {
    for (const origin of ["https://other.example", "null", "http://127.0.0.1:1"]) {
      expect((await send("tools/call", WRITE, { headers: { origin } })).status).toBe(403);
    }
    expect(plane.github.requests).toEqual([]);
    expect((await send("tools/call", READ, { headers: { origin: plane.url } })).status).toBe(200);
  });

  it("holds a body to the plane's limits, and takes one message at a time", async () => {
    const withBody = (text) => ({ ...WRITE, arguments: { ...WRITE.arguments, body: text } });
    expect((await send("tools/call", withBody("x".repeat(MAX_BODY_BYTES)))).status).toBe(413);
    const message = { jsonrpc: "2.0", id: 1, method: "tools/call", params: WRITE };
    for (const [body, code, cause] of [
      ["[".repeat(100), -32700, /nested deeper/],
      ['{"jsonrpc":', -32700, /not valid JSON/],
      [JSON.stringify([message, { ...message, id: 2 }]), -32600, /batch/],
    ]) {
      const response = await send("tools/call", WRITE, { body });
      expect(response.status).toBe(400);
      expect((await response.json()).error).toEqual({ code, message: expect.stringMatching(cause) });
    }
    expect(plane.github.requests).toEqual([]);
  });

  it("replies in JSON, with no session, and not to be stored", async () => {
    const { headers } = await send("tools/call", READ);
    expect(Object.fromEntries(headers)).toMatchObject({
      "content-type": "application/json",
      "cache-control": "no-store",
    });
    expect(headers.has("mcp-session-id")).toBe(false);
  });

  it("records a write whose client hangs up", async () => {
    const own = await plane.agent({ grants: GRANTS });
    const hangUp = new AbortController();
    const upstream = Promise.withResolvers();
    plane.github.beforeAnswer = () => {
      hangUp.abort();
      return upstream.promise;
    };
    await expect(send("tools/call", WRITE, { signal: hangUp.signal }, own.token)).rejects.toThrow();
    upstream.resolve();
    const rows = () => plane.audit({ agent_id: own.id, tool_id: "github.add_comment" });
    await vi.waitFor(async () => expect(await rows()).toMatchObject([{ status: "success" }]), 20_000);
  });
});

it.each(["2025-03-26", "2025-06-18", "2025-11-25"])("agrees on revision %s", async (protocolVersion) => {
  const response = await post(plane, agent.token, protocolVersion, "initialize", { ...HELLO, protocolVersion });
  expect((await response.json()).result).toMatchObject({ protocolVersion, serverInfo: { name: "tool-plane" } });
});

it("runs nothing when a header names another tool than the body", async () => {
  const response = await post(plane, agent.token, "2026-07-28", "tools/call", WRITE, {
    headers: { "mcp-name": READ.name },
  });
  expect([response.status, (await response.json()).error.code]).toEqual([400, -32020]);
  expect(plane.github.requests).toEqual([]);
});

it("holds no stream open for a subscription", async () => {
  const notifications = { toolsListChanged: true };
  const response = await post(plane, agent.token, "2026-07-28", "subscriptions/listen", { notifications });
  expect(await response.text()).toContain('"resultType":"complete"');
});

it.each(["GET", "DELETE"])("answers %s with 405, to an agent only", async (method) => {
  expect((await plane.request(method, "/mcp")).status).toBe(401);
  const { status, headers } = await plane.request(method, "/mcp", { token: agent.token });
  expect([status, headers.get("allow")]).toEqual([405, "POST"]);
});

it.each(Object.entries(MCP_CLIENTS))("fails %s at once on a wrong token", async (_name, open) => {
  const connecting = open(plane, newToken("agent")).then((client) => client.listTools());
  await expect(connecting).rejects.toThrow(/401|UNAUTHENTICATED|Unauthorized/);
});

it.each([
  [{ name: "github_get_issue", arguments: {} }],
  [{ name: "no_such_tool" }],
  [{ name: "tool_search", arguments: { query: "issue" } }],
  [{ name: 7 }],
  [{ name: "tool_search", arguments: [] }],
])("answers the call %j alike with and without the short cut", async (params) => {
  const { token } = await plane.agent();
  const answer = async (accept) => {
    const response = await post(plane, token, "2025-11-25", "tools/call", params, { headers: { accept } });
    return [response.status, response.headers.get("content-type"), await response.json()];
  };
  expect(await answer("application/json, text/event-stream")).toEqual(
    await answer("text/event-stream, application/json"),
  );
});
