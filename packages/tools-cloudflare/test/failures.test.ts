import { expect, it } from "vitest";
import { answer, failed } from "./fake/index.ts";
import { provider } from "./host.ts";

const query = { database_id: crypto.randomUUID(), sql: "SELECT 1" };

it.each([
  ["success: false with 200", () => failed(200, 10021, "bad"), "UPSTREAM_REJECTED", "UPSTREAM_REJECTED"],
  ["a bad request", () => failed(400, 10021, "bad"), "UPSTREAM_REJECTED", "UPSTREAM_REJECTED"],
  ["a missing permission", () => failed(403, 10000, "no"), "UPSTREAM_FORBIDDEN", "UPSTREAM_FORBIDDEN"],
  ["a bad token with 400", () => failed(400, 9106, "no"), "UPSTREAM_FORBIDDEN", "UPSTREAM_FORBIDDEN"],
  ["a missing thing", () => failed(404, 7404, "none"), "UPSTREAM_NOT_FOUND", "UPSTREAM_NOT_FOUND"],
  ["a duplicate", () => failed(400, 81058, "exists"), "UPSTREAM_CONFLICT", "UPSTREAM_CONFLICT"],
  ["throttling with 200", () => failed(200, 971, "wait"), "UPSTREAM_THROTTLED", "UPSTREAM_THROTTLED"],
  ["a server's error", () => failed(500, 10013, "oops"), "UPSTREAM_ERROR", "OUTCOME_UNKNOWN"],
  ["a proxy's page", () => new Response("<html>", { status: 502 }), "UPSTREAM_ERROR", "OUTCOME_UNKNOWN"],
  ["a page with 200", () => new Response("<html>"), "UPSTREAM_ERROR", "OUTCOME_UNKNOWN"],
  ["another shape", () => answer("text"), "UPSTREAM_ERROR", "OUTCOME_UNKNOWN"],
  ["a redirect", () => Response.redirect("http://127.0.0.1/elsewhere", 307), "UPSTREAM_ERROR", "OUTCOME_UNKNOWN"],
  ["a lost connection", () => Promise.reject(new TypeError("lost")), "UPSTREAM_ERROR", "OUTCOME_UNKNOWN"],
  [
    "an endless reply",
    () => new Response(new ReadableStream({ pull: (body) => body.enqueue(new Uint8Array(1 << 20)) })),
    "TOO_LARGE",
    "OUTCOME_UNKNOWN",
  ],
])("reports %s, and never tries again", async (_name, respond, forRead, forWrite) => {
  const { fake, handle } = provider();
  fake.interfere = respond;
  expect((await handle("list_workers")).error.code).toBe(forRead);
  expect((await handle("query_d1", query)).error.code).toBe(forWrite);
  expect(fake.received.map(({ request }) => request.redirect)).toEqual(["manual", "manual"]);
});

it.each([
  [{ "retry-after": "17" }, 17],
  [{ "retry-after": "Fri, 01 Jan 2027 00:01:00 GMT" }, 60],
  [{}, 300],
])("passes throttling on with its wait: %j", async (headers, seconds) => {
  const { fake, handle } = provider();
  fake.interfere = () => failed(429, 10000, "Rate limited", headers);
  expect((await handle("list_zones")).error).toMatchObject({ code: "UPSTREAM_THROTTLED", retry_after: seconds });
});

it("sends no write once the deadline has passed, and says that none was sent", async () => {
  const { fake, handle } = provider();
  expect((await handle("query_d1", query, AbortSignal.abort())).error.code).toBe("UPSTREAM_ERROR");
  expect(fake.received).toEqual([]);
});

it.each([
  [[{ success: false }], "UPSTREAM_REJECTED"],
  [[{ success: true }, { success: false }], "OUTCOME_UNKNOWN"],
])("does not call a failed D1 statement a success: %j", async (statements, code) => {
  const { fake, handle } = provider();
  fake.interfere = () => answer(statements);
  expect((await handle("query_d1", query)).error.code).toBe(code);
});

it("identifies itself, and keeps the token out of the address", async () => {
  const { fake, handle } = provider();
  await handle("list_zones");
  const [{ request }] = fake.received;
  expect(request.headers.get("user-agent")).toBe("tool-plane");
  expect(request.url).not.toContain(fake.token);
});
