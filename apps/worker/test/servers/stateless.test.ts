import { createMcpHandler, fromJsonSchema, McpServer } from "@modelcontextprotocol/server";
import { expect, it, onTestFinished } from "vitest";
import { planeForFile } from "./behind.ts";
import { operating, text } from "./fake.ts";
import { serveOnLoopback } from "./loopback.ts";

const plane = planeForFile();

it.each(["json", "sse"])("calls the official 2026-07-28 server in one request, answered in %s", async (name) => {
  const inputSchema = fromJsonSchema({
    type: "object",
    properties: { region: { type: "string", "x-mcp-header": "Region" } },
  });
  const handler = createMcpHandler(
    () => {
      const server = new McpServer({ name: "regions", version: "1" });
      server.registerTool("findRegion", { description: "Finds a region", inputSchema }, ({ region }) => text(region));
      return server;
    },
    { legacy: "reject", responseMode: name },
  );
  const methods = [];
  const { url, stop } = await serveOnLoopback((request) => {
    methods.push(request.headers.get("mcp-method"));
    return handler.fetch(request);
  });
  onTestFinished(stop);
  await plane.must("POST", "/admin/servers", { name, url });
  await operating(plane, name).acceptAll();
  const agent = await plane.agent({ grants: [{ tool: `${name}.find_region` }] });

  // The server refuses a call unless its header repeats the argument exactly.
  const regions = ["eu-west", "Zürich", "a\r\nx-other: b", " ", "=?base64?YQ==?="];
  for (const region of regions)
    expect((await agent.callApproved(`${name}.find_region`, { region })).data).toEqual(text(region));
  expect(methods).toEqual(["server/discover", "tools/list", ...regions.map(() => "tools/call")]);
});
