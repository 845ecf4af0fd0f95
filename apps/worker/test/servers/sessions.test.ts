import { gzipSync } from "node:zlib";
import { expect, it, onTestFinished } from "vitest";
import { listen } from "../support/listen.ts";
import { behind, planeForFile } from "./behind.ts";
import { operating, setTier, text, toDevelopment, tool } from "./fake.ts";

const plane = planeForFile();
let serial = 0;

/** A 2025 server whose one tool counts the calls of its session. `fail` is the status of the next call, after it ran. */
async function counting(unknownStatus = 404) {
  const server = { sessions: new Map(), ran: 0, fail: undefined };
  const { url, close } = await listen(async (request, response) => {
    const { id, method } = JSON.parse(Buffer.concat(await request.toArray()).toString() || "{}");
    const answer = (result, headers) => response.writeHead(200, headers).end(JSON.stringify({ id, result }));
    if (method === "initialize") {
      const session = crypto.randomUUID();
      server.sessions.set(session, [id]);
      return answer({ protocolVersion: "2025-11-25" }, { "mcp-session-id": session });
    }
    const ids = server.sessions.get(request.headers["mcp-session-id"]);
    if (!ids) return response.writeHead(unknownStatus).end();
    if (request.method === "DELETE") server.sessions.delete(request.headers["mcp-session-id"]);
    if (id === undefined) return response.writeHead(202).end();
    if (method !== "tools/call") return answer({ tools: [tool("count")] });
    server.ran++;
    ids.push(id);
    const status = server.fail;
    server.fail = undefined;
    return status ? response.writeHead(status).end() : answer(text(`call ${ids.length - 1}`));
  });
  onTestFinished(close);
  const name = `counting${++serial}`;
  await plane.must("POST", "/admin/servers", { name, url });
  await operating(plane, name).acceptAll();
  await setTier(plane, `${name}.count`, 2);
  await toDevelopment(plane, name);
  async function caller() {
    const agent = await plane.agent({ grants: [{ tool: `${name}.count` }] });
    return async () => {
      const { data, error } = await agent.call(`${name}.count`, {});
      return error?.code ?? data.content[0].text;
    };
  }
  return { server, caller, count: await caller() };
}

it("keeps a session for each agent, and shares none", async () => {
  const { caller, count } = await counting();
  const other = await caller();
  expect([await count(), await count(), await other(), await count()]).toEqual([
    "call 1",
    "call 2",
    "call 1",
    "call 3",
  ]);
});

it("puts calls that begin at once in one session, each with an id of its own", async () => {
  const { server, count } = await counting();
  await Promise.all(Array.from({ length: 8 }, count));
  expect([...server.sessions.values()].map((ids) => new Set(ids).size)).toEqual([9]);
});

it.each([404, 400])("begins anew when the server answers %i to a session that it has lost", async (status) => {
  const { server, count } = await counting(status);
  await count();
  server.sessions.clear();
  expect([await count(), await count()]).toEqual(["call 1", "call 2"]);
  expect(server.ran).toBe(3);
});

it.each([
  [404, "UPSTREAM_REJECTED"],
  [400, "UPSTREAM_REJECTED"],
  [500, "OUTCOME_UNKNOWN"],
])("neither repeats a call nor loses its session when the call alone gets %i", async (status, code) => {
  const { server, count } = await counting();
  await count();
  server.fail = status;
  expect([await count(), await count()]).toEqual([code, "call 3"]);
});

it("recovers, one call later, from a server that breaks over a lost session", async () => {
  const { server, count } = await counting(500);
  await count();
  server.sessions.clear();
  expect([await count(), await count()]).toEqual(["OUTCOME_UNKNOWN", "call 1"]);
});

it("does not trust the declared length of a compressed answer", async () => {
  const { fake, agent, run } = await behind(plane);
  fake.on["tools/call"] = ({ id }) => {
    const body = gzipSync(JSON.stringify({ id, result: text("x".repeat(5_000_000)) }));
    return new Response(body, { headers: { "content-encoding": "gzip", "content-length": String(body.length) } });
  };
  expect((await agent.callApproved(run, {})).error.message).toContain("more than 4194304 bytes");
});
