import { DEFAULT_POLICIES } from "@plane/policy";
import { describe, expect, it } from "vitest";
import { codeOf, testPlane } from "./support/plane.ts";

const GRANT = { agent: "bot", tool: "demo.read", resource: "acme/*", environment_scope: "*" };
const POLICY = { id: "freeze", effect: "deny", agent: "*", tool: "demo.read", resource: "*", environment_scope: "*" };

describe("agents", () => {
  it("cannot take an id twice, and are pointed to rotation", async () => {
    const plane = await testPlane();
    await expect(plane.admin("createAgent", { body: { id: "bot" } })).rejects.toMatchObject({
      code: "CONFLICT",
      details: { hint: expect.stringContaining("/admin/agents/bot/rotate") },
    });
  });

  it("lose grants, confirmations and open approvals when revoked, and stay for the audit", async () => {
    const plane = await testPlane({ grants: [{ tool: "demo.*" }] });
    const params = { id: "bot" };
    await plane.approve(await plane.call("demo.write"));
    await plane.call("demo.merge");

    await plane.admin("revokeAgent", { params });
    expect(await plane.admin("revokeAgent", { params })).toMatchObject({ status: "revoked" });
    expect((await plane.admin("listAgents")).items).toMatchObject([{ id: "bot", status: "revoked" }]);
    for (const table of ["rules WHERE agent_id != ''", "approvals", "approval_arguments", "preview_pages"])
      expect(await plane.database.all(`SELECT * FROM ${table}`)).toEqual([]);
    await expect(plane.admin("rotateAgent", { params })).rejects.toMatchObject({ code: "CONFLICT" });
    await expect(plane.grant({ tool: "demo.read" })).rejects.toMatchObject({ code: "CONFLICT" });
    await plane.sweep();
    expect(await plane.rows({ kind: "system" })).toEqual([]);
  });

  it("are listed by id, a page at a time, and by prefix", async () => {
    const plane = await testPlane();
    for (const id of ["ci-3", "ci-1", "cj", "ci-2"]) await plane.agent(id);
    const first = await plane.admin("listAgents", { query: { prefix: "ci-", limit: 2 } });
    const second = await plane.admin("listAgents", { query: { prefix: "ci-", limit: 2, cursor: first.cursor } });

    expect([...first.items, ...second.items].map((agent) => agent.id)).toEqual(["ci-1", "ci-2", "ci-3"]);
    expect(second.cursor).toBeNull();
  });
});

describe("a rule", () => {
  it.each([
    ["createGrant", { ...GRANT, tool: "demo.raed" }, "demo.read"],
    ["createGrant", { ...GRANT, when: { pth: ["docs/*"] } }, "pth"],
    ["createGrant", { ...GRANT, environment_scope: undefined }, "environment_scope"],
    ["createGrant", { ...GRANT, agent: "other" }, "agent"],
    ["createPolicy", { ...POLICY, effect: "allow" }, "effect"],
    ["createEnvironment", { resource: "*", environment: "development" }, "resource"],
    ["createLimit", { agent: "*", tool: "*" }, "per_minute"],
  ])("is refused by %s as %j", async (action, body, words) => {
    const plane = await testPlane();
    const before = await plane.admin("getConfig");

    await expect(async () => plane.admin(action, { params: { id: "bot" }, body })).rejects.toMatchObject({
      code: "INVALID_REQUEST",
      message: expect.stringContaining(words),
    });
    expect(await plane.admin("getConfig")).toEqual(before);
  });

  it("is created, changed and removed, each with a row that says who and what", async () => {
    const plane = await testPlane({ grants: [{ tool: "demo.read" }] });
    const params = { id: "freeze" };
    const codes = [];
    for (const [action, body] of [
      ["createPolicy", POLICY],
      ["changePolicy", { enabled: false }],
      ["changePolicy", { enabled: null }],
      ["replacePolicy", { ...POLICY, effect: "require_approval" }],
      ["deletePolicy"],
    ]) {
      await plane.admin(action, { params, body });
      codes.push(codeOf(await plane.call("demo.read")));
    }

    expect(codes).toEqual(["PERMISSION_DENIED", "ok", "PERMISSION_DENIED", "APPROVAL_REQUIRED", "ok"]);
    const rows = await plane.rows({ resource: "policy:freeze" });
    expect(rows).toHaveLength(5);
    expect(rows[1]).toMatchObject({
      operator: "root",
      tool_id: "admin.change_policy",
      arguments: { before: POLICY, after: { enabled: false } },
    });
  });

  it("saved twice is one rule, and another under its id is a conflict", async () => {
    const plane = await testPlane({ grants: [{ tool: "demo.read" }] });
    expect(await plane.grant({ tool: "demo.read" })).toEqual(plane.grants[0]);
    await expect(plane.grant({ id: plane.grants[0].id, tool: "demo.write" })).rejects.toMatchObject({
      code: "CONFLICT",
    });
  });

  it("is explained", async () => {
    const plane = await testPlane({ grants: [{ id: "g", tool: "demo.read", resource: "acme/shop" }] });
    expect(
      await plane.admin("explain", { body: { agent: "bot", tool: "demo.read", resource: "acme/site" } }),
    ).toMatchObject({
      decision: "deny",
      near: expect.arrayContaining([{ kind: "grant", id: "g", why: expect.stringContaining("resource") }]),
    });
  });
});

it("ships the two policies, which no request can change or remove", async () => {
  const plane = await testPlane();
  const [shipped] = DEFAULT_POLICIES;
  const params = { id: shipped.id };
  const attempts = [
    ["deletePolicy", {}],
    ["changePolicy", { enabled: false }],
    ["replacePolicy", { ...shipped, resource: "nothing" }],
    ["createPolicy", { ...shipped, resource: "nothing" }],
    ["replaceConfig", { grants: [], policies: [{ ...shipped, enabled: false }] }],
  ];
  for (const [action, body] of attempts)
    await expect(plane.admin(action, { params, body })).rejects.toMatchObject({ code: "PERMISSION_DENIED" });
  await plane.admin("replaceConfig", { body: { grants: [], policies: [] } });

  expect((await plane.admin("listPolicies")).items).toEqual(expect.arrayContaining(DEFAULT_POLICIES));
  expect(await plane.rows({ kind: "admin", status: "denied" })).toHaveLength(attempts.length);
});

describe("the configuration", () => {
  it("comes back as it was applied, and applying that again changes nothing", async () => {
    const plane = await testPlane({ grants: [{ tool: "demo.write" }] });
    const applied = await plane.admin("replaceConfig", {
      body: { grants: [GRANT, GRANT], policies: [{ ...POLICY, enabled: false }], tiers: { "demo.write": 3 } },
    });

    expect(applied).toMatchObject({ grants: [GRANT], tiers: { "demo.write": 3 } });
    expect([await plane.call("demo.read"), await plane.call("demo.write")].map(codeOf)).toEqual([
      "ok",
      "PERMISSION_DENIED",
    ]);
    expect(await plane.admin("replaceConfig", { body: applied })).toEqual(applied);
    expect((await plane.rows({ resource: "config" }))[0].decision_reason).toContain("3 added, 0 changed, 1 removed");
  });

  it("is refused whole if one rule is bad, or the rules have changed since it was read", async () => {
    const plane = await testPlane({ grants: [{ tool: "demo.write" }] });
    const before = await plane.admin("getConfig");

    await expect(
      plane.admin("replaceConfig", { body: { grants: [GRANT, { ...GRANT, tool: "nope" }] } }),
    ).rejects.toMatchObject({ details: { field: "grants[1].tool" } });
    await expect(
      plane.admin("replaceConfig", { body: { grants: [{ ...GRANT, agent: "nobody" }] } }),
    ).rejects.toMatchObject({ details: { field: "grants[0].agent" } });
    await expect(
      plane.admin("replaceConfig", { body: { version: before.version - 1, grants: [] } }),
    ).rejects.toMatchObject({ code: "CONFLICT" });
    expect(await plane.admin("getConfig")).toEqual(before);

    const racing = await Promise.allSettled(
      [[GRANT], []].map((grants) => plane.admin("replaceConfig", { body: { version: before.version, grants } })),
    );
    expect(racing.map((each) => each.status).sort()).toEqual(["fulfilled", "rejected"]);
  });

  it("takes a grant from its old agent when it moves to another", async () => {
    const plane = await testPlane({ grants: [{ id: "g", tool: "demo.read" }] });
    await plane.agent("other");
    await plane.call("demo.read");
    await plane.admin("replaceConfig", { body: { grants: [{ ...GRANT, id: "g", agent: "other" }] } });

    expect(codeOf(await plane.call("demo.read"))).toBe("PERMISSION_DENIED");
  });

  it("holds thousands of grants", async () => {
    const plane = await testPlane();
    const grants = Array.from({ length: 5000 }, (_, at) => ({ ...GRANT, resource: `acme/repo-${at}` }));
    expect((await plane.admin("replaceConfig", { body: { grants } })).grants).toHaveLength(5000);
    expect(codeOf(await plane.call("demo.read", { repo: "acme/repo-4999" }))).toBe("ok");
    expect((await plane.admin("replaceConfig", { body: { grants: [] } })).grants).toEqual([]);
  });
});
