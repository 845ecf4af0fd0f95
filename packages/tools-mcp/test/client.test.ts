import { afterEach, expect, it, vi } from "vitest";
import { Client } from "../src/client.ts";
import { Unanswered } from "../src/failures.ts";
import { testHost } from "./host.ts";

const server = { name: "docs", url: "https://mcp.example.com/", secret_name: "MCP_DOCS" };
const result = (id, value, init) => Response.json({ jsonrpc: "2.0", id, result: value }, init);

/** One byte at a time, so that every character and line end is split. */
function events(...messages) {
  const text = messages.map((message) => `data: ${JSON.stringify(message)}\r\n\r\n`).join("");
  const bytes = new TextEncoder().encode(`: hello\r\nid: 1\r\ndata:\r\n\r\n${text}`);
  const body = ReadableStream.from(Array.from(bytes, (byte) => Uint8Array.of(byte)));
  return new Response(body, { headers: { "content-type": "text/event-stream" } });
}

/** A 2025 server with sessions. */
function scripted(answers = {}) {
  const sent = [];
  const script = {
    "server/discover": () => new Response("no session", { status: 400 }),
    initialize: ({ id }) => result(id, { protocolVersion: "2025-06-18" }, { headers: { "mcp-session-id": "s1" } }),
    "tools/call": ({ id }) => result(id, { content: [] }),
    ...answers,
  };
  const settings = { MCP_DOCS: "first" };
  const client = new Client({
    ...testHost(settings, async (_url, { method, body, headers, signal }) => {
      signal.throwIfAborted();
      const message = body ? JSON.parse(body) : { method };
      sent.push({ ...message, headers: Object.fromEntries(new Headers(headers)) });
      return script[message.method]?.(message, signal) ?? new Response(null, { status: 202 });
    }),
    now: () => Date.now(),
  });
  const limits = { signal: new AbortController().signal, maxBytes: 10_000, maxValues: 1000 };
  const call = (caller = "a", to = server) => client.callTool(to, { ...limits, caller, params: {}, headers: {} });
  return { call, sent, script, settings, methods: () => sent.splice(0).map(({ method }) => method) };
}

const BEGINNING = ["initialize", "notifications/initialized", "tools/call"];

afterEach(() => vi.useRealTimers());

it("begins one session for a caller, and probes only the first time", async () => {
  const { call, sent, methods } = scripted();
  await call();
  expect(sent[3].headers).toMatchObject({ "mcp-session-id": "s1", "mcp-protocol-version": "2025-06-18" });
  expect(methods()).toEqual(["server/discover", ...BEGINNING]);
  await call();
  expect(methods()).toEqual(["tools/call"]);
  await call("b");
  expect(methods()).toEqual(BEGINNING);
});

it.each([
  ["after an hour", () => vi.useFakeTimers().advanceTimersByTime(3_600_000)],
  ["once the secret changes", ({ settings }) => Object.assign(settings, { MCP_DOCS: "second" })],
  ["after a thousand others", ({ call }) => Promise.all(Array.from({ length: 1000 }, (_, at) => call(`b${at}`)))],
])("begins a new session %s", async (_when, happen) => {
  const world = scripted();
  await world.call();
  await happen(world);
  world.methods();
  await world.call();
  expect(world.methods()).toEqual(BEGINNING);
});

it("takes no session to another address", async () => {
  const { call, methods } = scripted();
  await call();
  methods();
  await call("a", { ...server, url: "https://other.example.com/" });
  expect(methods()).toEqual(["server/discover", ...BEGINNING]);
});

it("follows a server into the other era, without repeating the call that met the change", async () => {
  const { call, script, methods } = scripted({
    "server/discover": ({ id }) => result(id, { supportedVersions: ["2026-07-28"] }),
  });
  await call();
  methods();
  const answer = script["tools/call"];
  script["tools/call"] = script["server/discover"] = () => new Response(null, { status: 400 });
  await expect(call()).rejects.toMatchObject({ code: "UPSTREAM_REJECTED" });
  expect(methods()).toEqual(["tools/call"]);

  script["tools/call"] = answer;
  await call();
  expect(methods()).toContain("initialize");
});

it("does not take an unknown method for an unknown session", async () => {
  const { call, script, methods } = scripted();
  await call();
  methods();
  script["tools/call"] = () => new Response(null, { status: 404 });
  script.ping = () => Response.json({ error: { code: -32601 } }, { status: 404 });
  await expect(call()).rejects.toMatchObject({ code: "UPSTREAM_REJECTED" });
  expect(methods()).toEqual(["tools/call", "ping"]);
});

it("finds its answer in a stream, answers a ping and declines anything else", async () => {
  const { call, sent } = scripted({
    "tools/call": ({ id }) =>
      events(
        { method: "notifications/progress" },
        { id, method: "ping" },
        { id: "b", method: "sampling/createMessage" },
        { id: 999, result: {} },
        { id, result: { said: "é字" } },
      ),
  });
  expect(await call()).toEqual({ said: "é字" });
  expect(sent.filter(({ method }) => !method)).toMatchObject([{ result: {} }, { id: "b", error: { code: -32601 } }]);
});

it("does not resume or repeat a stream that ends early", async () => {
  const { call, methods } = scripted({ "tools/call": () => events() });
  await expect(call()).rejects.toBeInstanceOf(Unanswered);
  expect(methods().slice(3)).toEqual(["tools/call"]);
});

it.each([
  ["never greets", (_message, signal) => new Promise((_, reject) => signal.addEventListener("abort", reject))],
  ["speaks an unknown revision", ({ id }) => result(id, { protocolVersion: "1999-01-01" })],
  ["is not an MCP server", () => new Response("<html>")],
])("knows that no tool ran on a server that %s", async (_what, initialize) => {
  vi.useFakeTimers();
  const { call, methods } = scripted({ initialize });
  const failed = call().catch((error) => error);
  await vi.runAllTimersAsync();
  expect(await failed).toMatchObject({ code: "UPSTREAM_ERROR" });
  expect(await failed).not.toBeInstanceOf(Unanswered);
  expect(methods()).not.toContain("tools/call");
});
