import * as v2 from "@modelcontextprotocol/client";
import { Client as ClientV1 } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport as TransportV1 } from "@modelcontextprotocol/sdk/client/streamableHttp.js";

const IDENTITY = { name: "test", version: "1.0.0" };

const connector =
  (Client, Transport, options) =>
  async (plane, token, { headers, capabilities } = {}) => {
    const client = new Client(IDENTITY, { ...options, capabilities });
    const requestInit = { headers: { authorization: `Bearer ${token}`, ...headers } };
    await client.connect(new Transport(new URL(`${plane.url}/mcp`), { requestInit }));
    return client;
  };

export const connectV1 = connector(ClientV1, TransportV1);
export const connectV2 = connector(v2.Client, v2.StreamableHTTPClientTransport);
export const connect = connector(v2.Client, v2.StreamableHTTPClientTransport, {
  versionNegotiation: { mode: { pin: "2026-07-28" } },
});

export const MCP_CLIENTS = {
  "the v1 client": connectV1,
  "the v2 client on 2025": connectV2,
  "the v2 client on 2026": connect,
};

export const OWN_TOOLS = ["tool_search", "call_tool", "resume_approved_call"];

const overMcp = (open) => async (plane, agent, headers) => {
  const client = await open(plane, agent.token, { headers });
  const send = async (params) => {
    const result = await client.callTool(params).catch((error) => {
      if (error.data?.code !== "TOOL_NOT_FOUND") throw error;
      return { isError: true, structuredContent: { ok: false, error: error.data } };
    });
    if (Boolean(result.isError) === result.structuredContent.ok) throw new Error("isError disagrees with the envelope");
    return result.structuredContent;
  };
  return {
    call: (tool, args, key) =>
      send({ name: tool.replace(".", "_"), arguments: args, ...(key && { _meta: { "idempotency-key": key } }) }),
    callWith: (tool, args, options) =>
      send({ name: "call_tool", arguments: { name: tool, arguments: args, ...options } }),
    resume: (id) => send({ name: "resume_approved_call", arguments: { approval_id: id, wait_seconds: 0 } }),
    list: async () =>
      (await client.listTools()).tools.flatMap(({ name }) => (OWN_TOOLS.includes(name) ? [] : name.replace("_", "."))),
  };
};

/** Every way in, behind one interface that gives the plane's envelope. */
export const DOORS = {
  HTTP: async (_plane, agent, headers) => ({
    call: (tool, args, key) =>
      agent.call(tool, args, { headers: { ...headers, ...(key && { "idempotency-key": key }) } }),
    callWith: agent.call,
    resume: (id) => agent.request("POST", `/v1/approvals/${id}/run`),
    list: async () => (await agent.request("GET", "/v1/tools")).data.items.map(({ name }) => name),
  }),
  ...Object.fromEntries(Object.entries(MCP_CLIENTS).map(([name, open]) => [name, overMcp(open)])),
};

/** One message, as a client of that revision sends it. */
export function post(plane, token, revision, method, params = {}, { headers, body, signal } = {}) {
  const modern = revision >= "2026";
  const _meta = {
    "io.modelcontextprotocol/protocolVersion": revision,
    "io.modelcontextprotocol/clientCapabilities": {},
  };
  const id = method.startsWith("notifications/") ? undefined : 1;
  return fetch(`${plane.url}/mcp`, {
    method: "POST",
    signal,
    headers: {
      "content-type": "application/json",
      accept: "application/json, text/event-stream",
      "mcp-protocol-version": revision,
      ...(token && { authorization: `Bearer ${token}` }),
      ...(modern && { "mcp-method": method, ...(params.name && { "mcp-name": params.name }) }),
      ...headers,
    },
    body: body ?? JSON.stringify({ jsonrpc: "2.0", id, method, params: modern ? { _meta, ...params } : params }),
  });
}
