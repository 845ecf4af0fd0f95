import { expect, it } from "vitest";
import { createRemoteServers } from "../src/index.ts";
import { noMasking, testHost } from "./host.ts";

const PLANE = { PLANE_URL: "https://plane.example.com", PLANE_WORKER_NAME: "tool-plane" };
const problem = (url, settings = PLANE, origin = undefined) =>
  createRemoteServers(testHost(settings), noMasking).addressProblem(url, origin);

it.each(["https://mcp.example.com/mcp", "HTTPS://MCP.example.com:8443/v1?tenant=a", "https://docs.acme.workers.dev"])(
  "takes %s",
  (url) => expect(problem(url)).toBeUndefined(),
);

it.each([
  ["mcp.example.com", "https://"],
  ["http://mcp.example.com", "https://"],
  ["ftp://mcp.example.com", "https://"],
  ["http://127.0.0.1.example.com", "https://"],
  ["https://someone@mcp.example.com", "credential"],
  ["https://mcp.example.com/#tools", "fragment"],
  ["https://192.0.2.1/mcp", "public host name"],
  ["https://[2001:db8::1]/mcp", "public host name"],
  ["https://[::ffff:127.0.0.1]/mcp", "public host name"],
  ["https://LOCALHOST./mcp", "public host name"],
  ["https://app.localhost/mcp", "public host name"],
  ["http://app.localhost/mcp", "https://"],
  ["https://intranet/mcp", "public host name"],
  ["https://tools.internal./mcp", "public host name"],
  ["https://plane.example.com/mcp", "own address"],
  ["https://PLANE.example.com.:8443/", "own address"],
  ["https://tool-plane.acme.workers.dev/mcp", "own address"],
])("refuses %s, locally too", (url, cause) => {
  expect(problem(url)).toContain(cause);
  expect(problem(url, { ...PLANE, PLANE_LOCAL: "true" })).toContain(cause);
});

it.each(["127.0.0.1", "127.1", "0x7f.0.0.2", "2130706433", "[::1]", "localhost", "LOCALHOST"])(
  "takes the loopback address %s only in a local run, and never on the plane's own port",
  (name) => {
    const local = { PLANE_LOCAL: "true" };
    expect(problem(`https://${name}:4000`)).toContain("PLANE_LOCAL");
    expect(problem(`http://${name}:4000`, { PLANE_LOCAL: "false" })).toContain("PLANE_LOCAL");
    expect(problem(`http://${name}:4000`, local, "http://127.0.0.1:8787")).toBeUndefined();
    expect(problem(`http://${name}:8787`, local, "http://127.0.0.1:8787")).toContain("own address");
  },
);

it("knows its own port on loopback, under whatever name it was reached", () => {
  expect(problem("http://127.0.0.1:8787", { PLANE_LOCAL: "true" }, "http://app.localhost:8787")).toContain(
    "own address",
  );
});

it("refuses the address that the request came to, though it is not PLANE_URL", () => {
  expect(problem("https://alias.example.com/mcp", PLANE, "https://alias.example.com")).toContain("own address");
});

it("judges a registered address again before each use", async () => {
  const remote = createRemoteServers(testHost(), noMasking);
  const server = { name: "docs", url: "http://127.0.0.1:4000/", secret_name: null };
  await expect(remote.read(server, 1000)).rejects.toThrow("PLANE_LOCAL");
  const [entry] = remote.entries([{ name: "docs.run", server, definition: { description: "Runs" }, settings: {} }]);
  expect(entry.unavailable.error.message).toContain("PLANE_LOCAL");
});
