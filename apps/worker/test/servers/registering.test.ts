import { expect, it, onTestFinished } from "vitest";
import { randomSecret, startPlane } from "../support/plane.ts";
import { behind, fakeForTest, planeForFile } from "./behind.ts";

const secret = randomSecret();
const plane = planeForFile({ MCP_DOCS: secret, MCP_PASTED: `Bearer ${secret}`, MCP_LINES: "one\ntwo" });
const register = (body) => plane.admin("POST", "/admin/servers", body);

it("registers a server, holds its tools back, and records who did it", async () => {
  const fake = await fakeForTest();
  const reply = await register({ name: "docs", url: ` ${fake.url}\n`, secret: "MCP_DOCS" });
  expect(reply).toMatchObject({
    status: 201,
    data: { name: "docs", url: fake.url, secret_name: "MCP_DOCS", error: null, accepted: 0, waiting: 1 },
  });
  expect(await plane.audit({ resource: "mcp:docs" })).toMatchObject([
    { kind: "admin", tool_id: "admin.create_server", arguments: { url: fake.url, sends: "MCP_DOCS" } },
    { kind: "system", arguments: { new: [{ tool: "docs.run" }] } },
  ]);
  expect((await register({ name: "docs", url: fake.url })).error).toMatchObject({ code: "CONFLICT", field: "name" });
});

it.each(["MCP_DOCS", "MCP_PASTED"])("sends the secret %s, and never the agent's token", async (name) => {
  const { fake, agent, run } = await behind(plane, { secret: name });
  await agent.callApproved(run, {});
  expect(fake.requests.map(({ headers }) => headers.authorization)).toEqual(new Array(3).fill(`Bearer ${secret}`));
  expect(JSON.stringify(fake.requests)).not.toContain(agent.token);
});

it.each([
  ["a built-in provider's name", () => ({ name: "github" }), "name"],
  ["a reserved name", () => ({ name: "admin" }), "name"],
  ["a name with an underscore", () => ({ name: "my_docs" }), "name"],
  ["a secret that is not MCP_*", () => ({ secret: "ADMIN_TOKEN" }), "secret"],
  ["a password in the address", (url) => ({ url: url.replace("//", "//me:pw@") }), "url"],
  ["a key in the query", (url) => ({ url: `${url}?api_key=1` }), "url"],
  ["a known secret in the path", (url) => ({ url: `${url}/${secret}` }), "url"],
  ["the plane's own address", () => ({ url: `${plane.url}/mcp` }), "url"],
  ["the plane's address in another spelling", () => ({ url: plane.url.replace("127.0.0.1", "localhost") }), "url"],
])("refuses %s", async (_what, change, field) => {
  const fake = await fakeForTest();
  const { error } = await register({ name: "refused", url: fake.url, ...change(fake.url) });
  expect(error).toMatchObject({ code: "INVALID_REQUEST", field });
  expect(fake.requests).toEqual([]);
});

it("refuses loopback unless the run is local", async () => {
  const [deployed, fake] = await Promise.all([startPlane(), fakeForTest()]);
  onTestFinished(deployed.stop);
  const { error } = await deployed.admin("POST", "/admin/servers", { name: "docs", url: fake.url });
  expect(error.message).toContain("PLANE_LOCAL");
  expect(fake.requests).toEqual([]);
});

it.each([
  ["unset", "MCP_UNSET", "wrangler secret put MCP_UNSET"],
  ["lines", "MCP_LINES", "line break"],
])("says what is wrong with the secret of %s, and sends nothing", async (name, secretName, cause) => {
  const fake = await fakeForTest();
  expect((await register({ name, url: fake.url, secret: secretName })).data.error).toContain(cause);
  expect(fake.requests).toEqual([]);
});

it("lets other operators look, and only an admin change anything", async () => {
  const { name, fake } = await behind(plane);
  const approver = plane.as((await plane.must("POST", "/admin/operators", { id: "ann", role: "approver" })).token);
  const path = `/admin/servers/${name}`;
  expect((await approver("GET", `${path}/tools`)).data.items).toHaveLength(1);
  const replies = await Promise.all([
    approver("POST", "/admin/servers", { name: "mine", url: fake.url }),
    approver("POST", `${path}/refresh`),
    approver("POST", `${path}/accept`, { tools: [{ name: `${name}.run`, digest: "" }] }),
    approver("PUT", `${path}/tools/run`, {}),
    approver("DELETE", path),
  ]);
  expect(replies.map(({ status }) => status)).toEqual([403, 403, 403, 403, 403]);
});

it("removes a server and its tools from the next request on", async () => {
  const { name, server, agent, run, fake } = await behind(plane);
  expect((await agent.call(run, {})).error.code).toBe("APPROVAL_REQUIRED");
  expect(await server.remove()).toEqual({ id: name });
  expect((await agent.call(run, {})).error.code).toBe("TOOL_NOT_FOUND");
  expect((await plane.admin("GET", `/admin/servers/${name}/tools`)).status).toBe(404);
  expect(fake.calls()).toEqual([]);
});
