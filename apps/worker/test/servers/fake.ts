import { serveOnLoopback } from "./loopback.ts";

export const tool = (name, properties = {}, more = {}) => ({
  name,
  description: `Does ${name}`,
  inputSchema: { type: "object", properties },
  ...more,
});

export const text = (value) => ({ content: [{ type: "text", text: value }] });

/**
 * A stateless MCP server that a test can change, stall and break. `on[method]` gives a result or a whole `Response`.
 * It records every request.
 */
export async function startFake(tools = [tool("run", { path: { type: "string" } })]) {
  const usual = {
    "server/discover": () => ({ supportedVersions: ["2026-07-28"], capabilities: { tools: {} } }),
    "tools/list": () => ({ tools: fake.tools }),
    "tools/call": () => text("done"),
  };
  const server = await serveOnLoopback(async (request, { incoming }) => {
    const { id, method, params } = await request.json().catch(() => ({}));
    fake.requests.push({ method, params, headers: Object.fromEntries(request.headers) });
    const answer = await (fake.on[method] ?? fake.on["*"] ?? usual[method])?.({ id, params, socket: incoming.socket });
    if (answer instanceof Response) return answer;
    return Response.json({ jsonrpc: "2.0", id, ...(answer ? { result: answer } : { error: { code: -32601 } }) });
  });
  const fake = {
    ...server,
    tools,
    on: {},
    requests: [],
    calls: () => fake.requests.filter(({ method }) => method === "tools/call"),
  };
  return fake;
}

/** What an operator does with one server. */
export function operating(plane, name) {
  const path = `/admin/servers/${name}`;
  const tools = async (status = "") => {
    const items = [];
    let cursor = "";
    do {
      const page = await plane.must("GET", `${path}/tools?limit=1000&status=${status}&cursor=${cursor}`);
      items.push(...page.items);
      cursor = page.cursor;
    } while (cursor);
    return items;
  };
  const accept = (seen) =>
    plane.admin("POST", `${path}/accept`, { tools: seen.map(({ name, digest }) => ({ name, digest })) });
  return {
    name,
    tools,
    accept,
    acceptAll: async () => accept(await tools("waiting")),
    refresh: () => plane.must("POST", `${path}/refresh`),
    remove: () => plane.must("DELETE", path),
    configure: (toolName, settings) => plane.admin("PUT", `${path}/tools/${toolName}`, settings),
  };
}

export const setTier = (plane, name, tier) => plane.admin("PUT", `/admin/tools/${name}/tier`, { tier });

export const toDevelopment = (plane, name) =>
  plane.must("POST", "/admin/environments", { resource: `mcp:${name}`, environment: "development" });

/** Tools of an ordinary size, about a kilobyte each. */
export function manyTools(count) {
  const field = (name) => [
    name,
    { type: "string", description: `The ${name} of the record, as the service shows it.` },
  ];
  const properties = Object.fromEntries(["path", "owner", "title", "status", "label", "since"].map(field));
  return Array.from({ length: count }, (_, at) =>
    tool(`record${at}`, properties, {
      description: `Reads ledger${at}. ${"It gives the record's fields. ".repeat(10)}`,
    }),
  );
}
