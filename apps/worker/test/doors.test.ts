import { AGENT_ROUTES, OPERATOR_ROUTES, splitRoute } from "@plane/protocol";
import { afterAll, describe, expect, it, onTestFinished } from "vitest";
import { randomSecret, startPlane } from "./support/plane.ts";

const plane = await startPlane();
afterAll(plane.stop);

const operator = async (id, role) => (await plane.must("POST", "/admin/operators", { id, role })).token;
const tokens = {
  nobody: undefined,
  stranger: randomSecret(),
  agent: (await plane.agent()).token,
  "revoked agent": (await plane.agent({ id: "gone" })).token,
  "revoked operator": await operator("gone", "admin"),
  auditor: await operator("auditor", "auditor"),
  approver: await operator("approver", "approver"),
  admin: await operator("admin", "admin"),
  root: plane.adminToken,
};
await plane.must("DELETE", "/admin/agents/gone");
await plane.must("DELETE", "/admin/operators/gone");

// Written out apart from the route table, so that a slip in the table fails here.
function admitted(method, path) {
  if (!path.startsWith("/admin")) return ["agent"];
  if (path === "/admin/status") return ["admin", "root"];
  if (method === "GET" || /^\/admin\/(session|explain)$/.test(path)) return ["auditor", "approver", "admin", "root"];
  if (/\/(approve|reject|stop)$/.test(path)) return ["approver", "admin", "root"];
  return path.startsWith("/admin/operators") ? ["root"] : ["admin", "root"];
}

const routes = [
  ...Object.values({ ...AGENT_ROUTES, ...OPERATOR_ROUTES }),
  { at: "POST /mcp" },
  { at: "GET /v1/nothing" },
  { at: "GET /admin/nothing" },
].map(splitRoute);

it.each(routes)("$method $path admits only those it should", async ({ method, path }) => {
  const passed = [];
  for (const [who, token] of Object.entries(tokens)) {
    // A body that no route accepts, so that passing the door changes nothing.
    const response = await fetch(plane.url + path.replace(/:\w+/g, "missing"), {
      method,
      headers: token ? { authorization: `Bearer ${token}` } : {},
      body: method === "GET" ? undefined : '{"unexpected": true}',
    });
    await response.arrayBuffer();
    const isOperator = ["auditor", "approver", "admin", "root"].includes(who);
    if (response.status === 401 || response.status === 403)
      expect(response.status, who).toBe(isOperator && path.startsWith("/admin") ? 403 : 401);
    else passed.push(who);
    expect(response.status, who).toBeLessThan(500);
  }
  expect(passed).toEqual(admitted(method, path));
});

it("answers /health to anyone, and reveals nothing", async () => {
  expect((await plane.request("GET", "/health")).data).toEqual({ status: "ok" });
});

it.each([undefined, "short"])(
  "with ADMIN_TOKEN %s, /admin answers only that it is not configured",
  async (ADMIN_TOKEN) => {
    const bare = await startPlane({ env: { ADMIN_TOKEN } });
    onTestFinished(bare.stop);
    for (const [path, token] of [
      ["/admin/agents", ADMIN_TOKEN],
      ["/admin/audit", undefined],
      ["/admin/nothing", tokens.admin],
    ]) {
      expect(await bare.request("GET", path, { token })).toMatchObject({
        status: 503,
        error: { code: "SECRET_NOT_CONFIGURED", setting: "ADMIN_TOKEN" },
      });
    }
  },
);

describe("an operator", () => {
  it("is named in what they change, and locked out by rotation", async () => {
    const first = await operator("kim", "admin");
    await plane.as(first)("POST", "/admin/agents", { id: "kims" });
    const { token } = await plane.must("POST", "/admin/operators/kim/rotate");

    expect([
      (await plane.as(first)("GET", "/admin/me")).status,
      (await plane.as(token)("GET", "/admin/me")).status,
    ]).toEqual([401, 200]);
    expect(await plane.audit({ resource: "agent:kims" })).toMatchObject([{ operator: "kim" }]);
    for (const secret of [first, token]) expect(await plane.dump()).not.toContain(secret);
  });

  it.each([
    [{ id: "Root", role: "admin" }, 400],
    [{ id: "ADMIN", role: "auditor" }, 409],
    [{ id: "lee", role: "admin", resources: ["acme/*"] }, 400],
  ])("cannot be created as %j", async (body, status) => {
    expect((await plane.admin("POST", "/admin/operators", body)).status).toBe(status);
  });
});
