// Calls over MCP with every check on, beside a proxy with no authentication, policy or audit. Both front the same server.
import { startHost, startProcess } from "./support/hosts.ts";
import { alternate, round } from "./support/load.ts";

const HEADERS = {
  "content-type": "application/json",
  accept: "application/json, text/event-stream",
  "mcp-protocol-version": "2025-11-25",
};
const message = (id, method, params) => JSON.stringify({ jsonrpc: "2.0", id, method, params });
const echoing = (url, name, headers) => ({
  url,
  path: "/mcp",
  headers: { ...HEADERS, ...headers },
  body: (id) => message(id, "tools/call", { name, arguments: { message: "hello there" } }),
  expected: "hello there",
});

async function throughPassthrough({ url }) {
  const hello = { protocolVersion: "2025-11-25", capabilities: {}, clientInfo: { name: "bench", version: "1" } };
  const opened = await fetch(`${url}/mcp`, { method: "POST", headers: HEADERS, body: message(0, "initialize", hello) });
  await opened.text();
  const session = { "mcp-session-id": opened.headers.get("mcp-session-id") };
  await fetch(`${url}/mcp`, {
    method: "POST",
    headers: { ...HEADERS, ...session },
    body: message(undefined, "notifications/initialized"),
  });
  return echoing(url, "echo", session);
}

async function throughPlane(plane, url) {
  await plane.must("POST", "/admin/servers", { name: "remote", url });
  const [{ name, digest }] = (await plane.must("GET", "/admin/servers/remote/tools")).items;
  await plane.must("POST", "/admin/servers/remote/accept", { tools: [{ name, digest }] });
  await plane.must("PUT", "/admin/servers/remote/tools/echo", { read_only: true });
  await plane.must("PUT", "/admin/config", { ...(await plane.must("GET", "/admin/config")), tiers: { [name]: 1 } });
  await plane.must("POST", "/admin/environments", { resource: "mcp:remote", environment: "development" });
  await plane.agent.grant({ tool: name });
  return echoing(plane.direct, "remote_echo", { authorization: `Bearer ${plane.agent.token}` });
}

const upstream = await startProcess("upstream.ts");
const table = {};
for (const [label, path] of [
  ["stateless server", "/mcp"],
  ["server with sessions", "/mcp-sessions"],
]) {
  const [host, peer] = await Promise.all([startHost(upstream), startProcess("passthrough.ts", upstream.url, path)]);
  const contenders = {
    plane: await throughPlane(host, upstream.url + path),
    passthrough: await throughPassthrough(peer),
  };
  const { plane, passthrough } = await alternate(contenders, { connections: 16, seconds: 1.5 });
  table[label] = {
    plane: round(plane.perSecond),
    passthrough: round(passthrough.perSecond),
    ratio: round(plane.perSecond / passthrough.perSecond, 2),
  };
  await Promise.all([host.stop(), peer.stop()]);
}
console.log("Calls a second, 16 connections");
console.table(table);
upstream.stop();
