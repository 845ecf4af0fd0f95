import { once } from "node:events";
import { serve } from "@hono/node-server";

/** Serves a fetch handler on a free port of 127.0.0.1, and on no other interface. */
export async function serveOnLoopback(fetch) {
  const server = serve({ fetch, hostname: "127.0.0.1", port: 0, overrideGlobalObjects: false });
  await once(server, "listening");
  const { address, port } = server.address();
  return {
    url: `http://${address}:${port}/mcp`,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
