// The peer, in a process of its own: an MCP proxy with no authentication, policy or audit.
import { createHttpPassthroughProxy } from "@civic/passthrough-mcp-server";

const proxy = await createHttpPassthroughProxy({
  autoStart: false,
  target: { transportType: "httpStream", url: process.argv[2], mcpPath: process.argv[3] },
});
// Its own start() listens on every interface.
const server = proxy.httpServer;
server.listen(0, "127.0.0.1", () => process.send(`http://127.0.0.1:${server.address().port}`));
process.on("disconnect", () => process.exit());
