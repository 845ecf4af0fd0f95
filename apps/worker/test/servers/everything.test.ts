import { randomUUID } from "node:crypto";
import { WebStandardStreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js";
import { createServer } from "@modelcontextprotocol/server-everything/dist/server/index.js";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { planeForFile } from "./behind.ts";
import { operating } from "./fake.ts";
import { serveOnLoopback } from "./loopback.ts";

/** The package's own launcher listens on every interface, so its server is hosted here instead. */
async function startEverything(enableJsonResponse) {
  const sessions = new Map();
  const server = await serveOnLoopback(async (request) => {
    const open = sessions.get(request.headers.get("mcp-session-id"));
    if (open) return open.handleRequest(request);
    const { server, cleanup } = createServer();
    const transport = new WebStandardStreamableHTTPServerTransport({
      enableJsonResponse,
      sessionIdGenerator: randomUUID,
      onsessioninitialized: (id) => sessions.set(id, transport),
      onsessionclosed(id) {
        sessions.delete(id);
        cleanup(id);
      },
    });
    await server.connect(transport);
    return transport.handleRequest(request);
  });
  return { ...server, sessions };
}

const plane = planeForFile();

describe.each(["sse", "json"])("the reference server, answering in %s", (name) => {
  let everything;
  let agent;
  beforeAll(async () => {
    everything = await startEverything(name === "json");
    await plane.must("POST", "/admin/servers", { name, url: everything.url });
    await operating(plane, name).acceptAll();
    agent = await plane.agent({ grants: [{ tool: `set:mcp-${name}` }] });
  });
  afterAll(() => everything.stop());

  it("has its tools at tier 3, as writes, whatever their hints say", async () => {
    const { data } = await agent.request("GET", "/v1/tools?query=sum of two numbers");
    expect(data.items[0]).toMatchObject({ name: `${name}.get_sum`, tier: 3, writes: true, deferred: true });
    expect((await plane.must("GET", "/admin/servers")).items.find((each) => each.name === name)).toMatchObject({
      error: null,
      waiting: 0,
      skipped: [{ name: "simulate-research-query", reason: "it runs only as a task" }],
    });
  });

  it("is called once a person approves, with loosely typed arguments read by its schema", async () => {
    const reply = await agent.callApproved(`${name}.get_sum`, { a: "2", b: 40 });
    expect(reply.data).toEqual({ content: [{ type: "text", text: "The sum of 2 and 40 is 42." }] });
    expect(await plane.audit({ tool_id: `${name}.get_sum` })).toMatchObject([
      { decision: "require_approval", resource: `mcp:${name}`, environment: "production" },
      { decision: "allow", status: "success", operation_id: reply.operation_id },
    ]);
    // The session in which the tools were read is closed; the agent keeps its own.
    expect(everything.sessions.size).toBe(1);
  });

  it("gives structured results once, and images whole", async () => {
    const weather = await agent.callApproved(`${name}.get_structured_content`, { location: "Chicago" });
    expect(weather.data).toMatchObject({ content: [], structured: { humidity: expect.any(Number) } });

    const { data } = await agent.callApproved(`${name}.get_tiny_image`, {});
    const image = data.content.find(({ type }) => type === "image");
    expect(image.mime_type).toBe("image/png");
    expect(Buffer.from(image.base64, "base64").subarray(1, 4).toString()).toBe("PNG");
  });

  it("has arguments refused by its schema before anyone is asked", async () => {
    const reply = await agent.call(`${name}.get_structured_content`, { location: "Atlantis" });
    expect(reply.error).toMatchObject({ code: "INVALID_ARGUMENTS", field: "location" });
  });
});
