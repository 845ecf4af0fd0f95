import { expect, it } from "vitest";
import { behind, fakeForTest, outlasting, planeForFile } from "./behind.ts";
import { text, tool } from "./fake.ts";

const plane = planeForFile();
const http = (status, headers) => () => new Response("no", { status, headers });
const rpc =
  (code) =>
  ({ id }) =>
    Response.json({ jsonrpc: "2.0", id, error: { code, message: "no" } });
const oddError = { message: "no", code: { toString: 1, valueOf: 1 } };
const nested = (depth) => (depth ? [nested(depth - 1)] : []);

it.each([
  ["reports an error", () => ({ ...text("no such page"), isError: true }), "UPSTREAM_REJECTED"],
  ["refuses the arguments", rpc(-32602), "UPSTREAM_REJECTED"],
  ["asks for input", () => ({ resultType: "input_required", requestState: "1" }), "UPSTREAM_REJECTED"],
  ["has lost the session", http(404), "UPSTREAM_REJECTED"],
  ["refuses the secret", http(401), "UPSTREAM_FORBIDDEN"],
  ["throttles", http(429, { "retry-after": "7" }), "UPSTREAM_THROTTLED"],
  ["breaks inside", rpc(-32603), "OUTCOME_UNKNOWN"],
  ["answers 502", http(502), "OUTCOME_UNKNOWN"],
  ["answers with no JSON", http(200), "OUTCOME_UNKNOWN"],
  ["hangs up", ({ socket }) => void socket.destroy(), "OUTCOME_UNKNOWN"],
  ["never answers", outlasting(plane), "OUTCOME_UNKNOWN"],
  ["sends too much", () => text("x".repeat(5_000_000)), "OUTCOME_UNKNOWN"],
  ["sends too many values", () => ({ structuredContent: new Array(100_001).fill(0) }), "OUTCOME_UNKNOWN"],
  ["nests too deep", () => ({ structuredContent: nested(100) }), "OUTCOME_UNKNOWN"],
])("sends a call once to a server that %s", async (_what, answer, code) => {
  const { fake, agent, run } = await behind(plane);
  fake.on["tools/call"] = answer;
  const { error } = await agent.callApproved(run, {});
  expect(error).toMatchObject({ code, operation_id: expect.any(String) });
  expect(error.retry_after).toBe(code === "UPSTREAM_THROTTLED" ? 7 : undefined);
  expect(fake.calls()).toHaveLength(1);
  expect((await plane.audit({ tool_id: run })).at(-1).status).toBe(code === "OUTCOME_UNKNOWN" ? "unknown" : "error");
});

it("calls a read's failure a failure, since nothing can have changed", async () => {
  const { fake, server, agent, run } = await behind(plane);
  await server.configure("run", { read_only: true });
  fake.on["tools/call"] = http(502);
  expect((await agent.callApproved(run, {})).error.code).toBe("UPSTREAM_ERROR");
});

it("follows no redirect", async () => {
  const [{ fake, server, agent, run }, elsewhere] = await Promise.all([behind(plane), fakeForTest()]);
  fake.on["*"] = http(307, { location: elsewhere.url });
  expect((await agent.callApproved(run, {})).error.message).toContain("redirect");
  expect((await server.refresh()).error).toContain("redirect");
  expect(elsewhere.requests).toEqual([]);
});

it.each([
  ["never ends", () => ({ tools: [], nextCursor: "again" }), "100 pages"],
  ["has too many tools", () => ({ tools: new Array(5001).fill({}) }), "5000 tools"],
  ["is too large", () => ({ tools: [tool("x".repeat(1_000_000))], nextCursor: "again" }), "bytes"],
  ["has too many values", () => ({ tools: [new Array(150_000).fill(0)], nextCursor: "again" }), "400000 values"],
  ["fails with a code that is no number", () => Response.json({ error: oddError }, { status: 500 }), "500"],
  ["is no list", () => ({ tools: "none" }), "no list"],
  ["breaks on its second page", ({ params }) => (params.cursor ? http(500)() : { tools: [], nextCursor: "2" }), "500"],
])("keeps the accepted tools of a server whose list %s", async (_what, answer, cause) => {
  const { fake, server } = await behind(plane);
  fake.on["tools/list"] = answer;
  expect(await server.refresh()).toMatchObject({ accepted: 1, error: expect.stringContaining(cause) });
  fake.on = {};
  expect(await server.refresh()).toMatchObject({ accepted: 1, error: null });
});

it("lists, and calls other servers, while one is stalled", async () => {
  const [stalled, sound] = [await behind(plane), await behind(plane)];
  const reached = Promise.withResolvers();
  const released = Promise.withResolvers();
  stalled.fake.on["*"] = () => {
    reached.resolve();
    return released.promise;
  };
  const waiting = stalled.agent.callApproved(stalled.run, {});
  await reached.promise;
  const before = stalled.fake.requests.length;

  expect((await stalled.agent.request("GET", "/v1/tools?query=run")).data.items).toMatchObject([{ name: stalled.run }]);
  expect(await stalled.server.tools()).toHaveLength(1);
  expect((await sound.agent.callApproved(sound.run, {})).ok).toBe(true);
  expect(stalled.fake.requests).toHaveLength(before);
  released.resolve(text("late"));
  await waiting;
});
