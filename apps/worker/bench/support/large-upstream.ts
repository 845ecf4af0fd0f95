// GitHub, Cloudflare and an MCP server in one, whose answers are as large as the plane will take, or larger.
import { createHash } from "node:crypto";
import { buffer } from "node:stream/consumers";
import { listen } from "../../test/support/listen.ts";

export const MB = 1024 * 1024;
const LINE = "export const total = compute(items, options);\n";
const SHA = "a".repeat(40);

export const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));
/** One character outside Latin-1 makes V8 keep the whole text at two bytes a character. */
export const code = (bytes) => `// €\n${LINE.repeat(bytes / LINE.length - 1)}`;

/** The size in megabytes is the name of the file, key or branch, or the number of the job. */
function answerTo(method, path) {
  const bytes = Number(/([\d.]+)(?:\/logs)?$/.exec(path.replace(/\/blobs\/f*/, "/"))?.[1]) * MB;
  const file = (size) => ({ path: String(size), mode: "100644", sha: String(size).padStart(40, "f"), size: size * MB });
  if (path.includes("/values/") || path.endsWith("/logs")) return code(bytes);
  if (path.includes("/metadata/")) return { success: true, result: null };
  if (path.includes("/contents/")) return { type: "file", encoding: "none" };
  if (path.includes("/git/trees/")) return { tree: [1, 5, 7, 9, 10, 11].map(file) };
  if (path.includes("/git/blobs/")) return { content: btoaLines(code(bytes)) };
  if (path.includes("/compare/")) {
    const patch = `@@ -0,0 +1 @@\n${code(bytes / 250).replace(/^/gm, "+")}`;
    return { commits: [], files: times(250, (at) => ({ filename: `${at}.ts`, status: "added", patch })) };
  }
  if (path.includes("/actions/"))
    return { id: 1, run_id: 1, head_branch: "work", head_repository: { id: 1 }, repository: { id: 1 } };
  if (path.includes("/rules/") || path.endsWith("/pulls")) return [];
  if (path.includes("/branches/")) return { name: "work", protected: false, commit: { sha: SHA } };
  if (path.includes("/git/"))
    return {
      sha: method === "GET" ? SHA : createHash("sha1").update(path).digest("hex"),
      tree: { sha: SHA },
      object: { sha: SHA, type: "commit" },
    };
  return { default_branch: "main", full_name: "acme/site" };
}

const btoaLines = (text) => Buffer.from(text).toString("base64").replace(/.{60}/g, "$&\n");

/** Like the real ones, its answers do not say their length. `pauseMs` keeps calls open, so that they overlap. */
export async function startLargeUpstream() {
  const made = new Map();
  const upstream = await listen(async (request, response) => {
    const body = await buffer(request);
    const path = decodeURIComponent(request.url.split("?")[0]);
    const name = `${request.method} ${path}`;
    let text = path === "/mcp" ? rpc(JSON.parse(body)) : made.get(name);
    if (text === undefined) {
      const answer = answerTo(request.method, path);
      text = typeof answer === "string" ? answer : JSON.stringify(answer);
      made.set(name, text);
    }
    if (body.length > MB) await new Promise((resume) => setTimeout(resume, upstream.pauseMs));
    response.writeHead(200, { "content-type": text.startsWith("{") ? "application/json" : "text/plain" }).write(text);
    response.end();
  });

  function rpc({ id, method, params }) {
    const results = {
      "server/discover": () => ({ supportedVersions: ["2026-07-28"], capabilities: { tools: {} } }),
      "tools/list": () => {
        const from = Number(params.cursor ?? 0);
        const more = from + 1000 < upstream.tools.length;
        return { tools: upstream.tools.slice(from, from + 1000), ...(more && { nextCursor: String(from + 1000) }) };
      },
      "tools/call": () => upstream.result,
    };
    return JSON.stringify({ jsonrpc: "2.0", id, result: results[method]() });
  }
  return Object.assign(upstream, { tools: [], result: { content: [] }, pauseMs: 0 });
}
