import { getRequestListener } from "@hono/node-server";
import { listen } from "../support/listen.ts";

/** Serves a fetch handler as an MCP server's address on loopback. */
export async function serveOnLoopback(fetch) {
  const { url, close } = await listen(getRequestListener(fetch, { overrideGlobalObjects: false }));
  return { url: `${url}/mcp`, stop: close };
}
