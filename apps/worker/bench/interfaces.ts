// The same features through each way in, on small and large inputs. The console and the command's own work on large
// histories have their own benchmarks.
import { execFile } from "node:child_process";
import { join } from "node:path";
import { createAgentClient } from "@plane/client";
import { connect } from "../test/mcp/support/clients.ts";
import { startHost, startProcess } from "./support/hosts.ts";
import { median, round } from "./support/load.ts";

const upstream = await startProcess("upstream.ts");
const host = await startHost(upstream);
const { token } = host.agent;
await host.agent.grant({ tool: "github.*", resource: "acme/site" });
await host.agent.grant({ tool: "github.create_issue", resource: "acme/held", effect: "require_approval" });

const client = createAgentClient({ url: host.url, token });
const mcp = await connect(host, token);
const command = (...args) =>
  new Promise((resolve) => {
    const env = { PLANE_URL: host.url, PLANE_AGENT_TOKEN: token };
    execFile(
      process.execPath,
      [join(import.meta.dirname, "../../cli/dist/plane.js"), ...args, "--json"],
      { env },
      (_error, stdout) => resolve(JSON.parse(stdout)),
    );
  });

const WAYS = {
  HTTP: {
    call: host.agent.call,
    list: (query) => host.agent.request("GET", `/v1/tools?${new URLSearchParams({ query })}`),
  },
  MCP: {
    call: async (tool, args) =>
      (await mcp.callTool({ name: tool.replace(".", "_"), arguments: args })).structuredContent,
    list: (query) => (query ? mcp.callTool({ name: "tool_search", arguments: { query } }) : mcp.listTools()),
  },
  client: { call: client.call, list: (query) => client.listTools({ query: { query } }) },
  command: {
    call: (tool, args) => command("call", tool, ...Object.entries(args).map(([name, value]) => `${name}=${value}`)),
    list: (query) => command("tools", "list", ...(query ? [query] : [])),
  },
};

let serial = 0;
const site = { owner: "acme", repo: "site" };
const issue = (lines, repo = "site") => ({
  ...site,
  repo,
  title: `Issue ${serial++}`,
  body: "A line of a long report.\n".repeat(lines),
});

/** Checks each reply, and rejects a new request so that the limit of pending ones is never reached. */
const calling = (tool, args, code) => async (way, timed) => {
  const { error } = await timed(() => way.call(tool, args()));
  if (error?.code !== code) throw new Error(`${tool} answered ${JSON.stringify(error)}`);
  if (error?.approval) await host.must("POST", `/admin/approvals/${error.approval.id}/reject`);
};

const FEATURES = {
  "read 2 KB": calling("github.get_file", () => ({ ...site, ref: "main", path: "src/index.ts" })),
  "read the first part of 1 MB": calling("github.get_file", () => ({ ...site, ref: "main", path: "src/large.ts" })),
  "write a line": calling("github.create_issue", () => issue(1)),
  "write 60 KB": calling("github.create_issue", () => issue(2400)),
  "be denied": calling("github.create_issue", () => issue(1, "other"), "PERMISSION_DENIED"),
  "be held, a line": calling("github.create_issue", () => issue(1, "held"), "APPROVAL_REQUIRED"),
  "be held, 60 KB": calling("github.create_issue", () => issue(2400, "held"), "APPROVAL_REQUIRED"),
  "list tools": (way, timed) => timed(() => way.list("")),
  "search tools": (way, timed) => timed(() => way.list("why did the build fail")),
};

const table = {};
for (const [feature, use] of Object.entries(FEATURES)) {
  const samples = [];
  // The ways take turns, so that a slow spell in the Worker falls on all of them.
  for (let run = 0; run < 41; run++) {
    for (const [name, way] of Object.entries(WAYS)) {
      if (name === "command" && run >= 5) continue;
      await use(way, async (work) => {
        const started = performance.now();
        const result = await work();
        samples.push({ name, ms: performance.now() - started });
        return result;
      });
    }
  }
  const medianOf = (way) => round(median(samples.filter(({ name }) => name === way).map(({ ms }) => ms)), 1);
  table[feature] = Object.fromEntries(Object.keys(WAYS).map((way) => [way, medianOf(way)]));
}
console.log("Median ms");
console.table(table);
await mcp.close();
await host.stop();
upstream.stop();
