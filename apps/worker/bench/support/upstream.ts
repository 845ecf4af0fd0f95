// A loopback upstream that costs as little as it can, in a process of its own: GitHub's answers for two files and a new
// issue, and an MCP server with one tool. At /mcp it speaks both eras; at /mcp-sessions, only the one with sessions.
import { createHash } from "node:crypto";
import { createServer } from "node:http";

function contentsOf(path, lines) {
  const file = Buffer.from(
    Array.from({ length: lines }, (_, line) => `export const value${line} = compute(${line});\n`).join(""),
  );
  const sha = createHash("sha1").update(`blob ${file.length}\0`).update(file).digest("hex");
  return JSON.stringify({ type: "file", path, encoding: "base64", content: file.toString("base64"), sha });
}
const small = contentsOf("src/index.ts", 60);
const large = contentsOf("src/large.ts", 23_000);
const issue = JSON.stringify({
  number: 1,
  title: "A title",
  state: "open",
  user: { login: "bot" },
  labels: [],
  assignees: [],
  html_url: "https://github.com/acme/site/issues/1",
});

const echo = {
  name: "echo",
  description: "Echoes a message.",
  inputSchema: { type: "object", properties: { message: { type: "string" } } },
};
const capabilities = { tools: {} };
const RESULTS = {
  "server/discover": () => ({ supportedVersions: ["2026-07-28"], capabilities }),
  initialize: ({ protocolVersion }) => ({ protocolVersion, capabilities, serverInfo: { name: "echo", version: "1" } }),
  "tools/list": () => ({ tools: [echo] }),
  "tools/call": (params) => ({ content: [{ type: "text", text: params.arguments.message }] }),
};

function answer({ url, method }, body) {
  if (!url.startsWith("/mcp")) return method === "GET" ? [200, url.includes("large.ts") ? large : small] : [201, issue];
  if (method !== "POST") return [method === "DELETE" ? 200 : 405];
  const { id, method: asked, params } = JSON.parse(body);
  if (id === undefined) return [202];
  const sessions = url === "/mcp-sessions";
  if (sessions && asked === "server/discover") return [400];
  return [
    200,
    JSON.stringify({ jsonrpc: "2.0", id, result: RESULTS[asked](params) }),
    sessions && { "mcp-session-id": "one" },
  ];
}

const server = createServer({ keepAliveTimeout: 120_000 }, (request, response) => {
  let body = "";
  request.on("data", (chunk) => {
    body += chunk;
  });
  request.on("end", () => {
    const [status, text = "", headers] = answer(request, body);
    response
      .writeHead(status, { "content-type": "application/json", "content-length": Buffer.byteLength(text), ...headers })
      .end(text);
  });
});
server.listen(0, "127.0.0.1", () => process.send(`http://127.0.0.1:${server.address().port}`));
process.on("disconnect", () => process.exit());
