import { compilePolicy } from "@plane/policy";
import { newToken, PlaneError } from "@plane/protocol";
import { describe, expect, it } from "vitest";
import { codeOf, MINUTE, SITE, testPlane } from "./support/plane.ts";

describe("who is calling", () => {
  it("runs a granted read, and records who, what and why", async () => {
    const plane = await testPlane({ grants: [{ id: "g", tool: "demo.read" }] });
    const reply = await plane.call(
      "demo.read",
      { ...SITE, number: "7", text: "hello", files: ["a", "b", "c"] },
      { userId: "ada" },
    );

    expect(reply).toEqual({ ok: true, data: { done: "read" } });
    expect(await plane.rows()).toMatchObject([
      {
        timestamp: "2030-01-01T09:00:00.000Z",
        agent_id: "bot",
        user_id: "ada",
        tool_id: "demo.read",
        resource: "acme/site",
        environment: "development",
        decision: "allow",
        decision_reason: expect.stringMatching(/\[agent-grant\]$/),
        status: "success",
        arguments: { repo: "acme/site", number: 7, text: "<string:5>", files: "<array:3>" },
        targets: [
          { resource: "acme/site", environment: "development", facts: { branch: ["work"], release: [], self: [] } },
        ],
        resolved: true,
      },
    ]);
  });

  it.each([
    ["no token", ""],
    ["an unknown token", newToken("agent")],
    ["an operator's token", newToken("operator")],
  ])("refuses %s, and writes to the log only", async (_name, token) => {
    const plane = await testPlane({ grants: [{ tool: "demo.read" }] });
    const before = await plane.dump();

    expect(codeOf(await plane.call("demo.read", SITE, { as: token }))).toBe("UNAUTHENTICATED");
    expect(await plane.dump()).toBe(before);
    expect(plane.logs.join()).toContain("sign_in_failed");
    expect(plane.upstream.lookups).toEqual([]);
  });

  it("locks out a rotated, revoked or expired token on the next request, in every isolate", async () => {
    const plane = await testPlane({ grants: [{ tool: "demo.read" }] });
    const via = plane.isolate();
    const brief = await plane.agent("brief", [{ tool: "demo.read" }], { expires_at: "2030-01-01T09:05:00Z" });
    expect([await plane.call("demo.read", SITE, { via }), await brief.call("demo.read")].map(codeOf)).toEqual([
      "ok",
      "ok",
    ]);

    const { token } = await plane.admin("rotateAgent", { params: { id: "bot" } });
    expect(codeOf(await plane.call("demo.read", SITE, { via }))).toBe("UNAUTHENTICATED");
    expect(codeOf(await plane.call("demo.read", SITE, { via, as: token }))).toBe("ok");

    await plane.admin("revokeAgent", { params: { id: "bot" } });
    expect(codeOf(await plane.call("demo.read", SITE, { via, as: token }))).toBe("UNAUTHENTICATED");

    plane.clock.now += 5 * MINUTE;
    expect(codeOf(await brief.call("demo.read"))).toBe("UNAUTHENTICATED");
    expect(plane.upstream.runs).toHaveLength(3);
  });
});

describe("denials", () => {
  it.each([
    ["another resource", { tool: "demo.read", resource: "acme/other" }],
    ["another tool", { tool: "demo.write" }],
    ["another branch", { tool: "demo.read", when: { branch: ["agent/*"] } }],
    ["an expired grant", { tool: "demo.read", expires_at: "2030-01-01T08:00:00Z" }],
  ])("refuses a call under a grant for %s, before any upstream request", async (_name, grant) => {
    const plane = await testPlane({ grants: [grant] });

    expect(await plane.call("demo.read")).toMatchObject({
      error: { code: "PERMISSION_DENIED", source: "default-deny" },
    });
    expect(plane.upstream).toMatchObject({ lookups: [], runs: [] });
    expect(await plane.rows()).toMatchObject([
      { decision: "deny", status: "denied", resource: "acme/site", resolved: false },
    ]);
  });

  it("tells an agent with no grant nothing of a tool's schema or secrets", async () => {
    const plane = await testPlane();
    const valid = await plane.call("demo.unconfigured");

    expect(valid).toMatchObject({ error: { code: "PERMISSION_DENIED" } });
    expect(await plane.call("demo.unconfigured", { rep: 1 })).toEqual(valid);
    expect(await plane.call("demo.unconfigured", { rep: 1 }, { dry_run: true })).toEqual(
      await plane.call("demo.unconfigured", SITE, { dry_run: true }),
    );
    expect(JSON.stringify(valid)).not.toMatch(/DEMO_TOKEN|repo/);
  });

  it("names the missing secret to an agent with a grant, and hides the tool from its listing", async () => {
    const plane = await testPlane({
      grants: [{ tool: ["demo.unconfigured", "demo.read", "demo.rare", "demo.destroy"] }],
    });

    expect(await plane.call("demo.unconfigured")).toMatchObject({
      error: { code: "SECRET_NOT_CONFIGURED", hint: expect.stringContaining("wrangler secret put DEMO_TOKEN") },
    });
    const { items } = await (await plane.api()).listTools({ query: { limit: 100 } });
    expect(items.map((tool) => tool.name)).toEqual(["demo.read"]);
  });

  it.each([
    ["the plane itself", { repo: "acme/plane" }, "policy:no-self-deploy"],
    ["the plane as a second target", { ...SITE, also: "acme/plane" }, "policy:no-self-deploy"],
    ["a second target with no grant", { ...SITE, also: "other/site" }, "default-deny"],
    ["production under a development grant", { ...SITE, branch: "main" }, "default-deny"],
  ])("denies %s without asking anyone", async (_name, args, source) => {
    const plane = await testPlane({ grants: [{ tool: "demo.merge", environment_scope: "development" }] });

    expect(await plane.call("demo.merge", args)).toMatchObject({ error: { code: "PERMISSION_DENIED", source } });
    expect((await plane.admin("listApprovals")).items).toEqual([]);
    expect(plane.upstream.runs).toEqual([]);
  });

  it("treats a fact that a tool declares and forgets as unknown", async () => {
    const plane = await testPlane({ grants: [{ tool: "demo.forgetful" }] });
    expect(await plane.call("demo.forgetful")).toMatchObject({ error: { source: "policy:no-self-deploy" } });
    expect(plane.upstream.runs).toEqual([]);
  });

  it("lets a denial outrank a lookup's not-found, but passes on a passing fault", async () => {
    const plane = await testPlane({
      grants: [{ tool: "demo.read", when: { release: ["tag"] } }, { tool: "demo.write" }],
    });
    const failWith = (code) => {
      plane.upstream.lookup = () => Promise.reject(new PlaneError(code, "no"));
    };

    failWith("UPSTREAM_NOT_FOUND");
    expect([await plane.call("demo.read"), await plane.call("demo.write")].map(codeOf)).toEqual([
      "PERMISSION_DENIED",
      "UPSTREAM_NOT_FOUND",
    ]);
    failWith("UPSTREAM_REJECTED");
    expect(codeOf(await plane.call("demo.read"))).toBe("PERMISSION_DENIED");
    failWith("UPSTREAM_THROTTLED");
    expect(codeOf(await plane.call("demo.read"))).toBe("UPSTREAM_THROTTLED");
    expect(plane.upstream.runs).toEqual([]);
  });

  it("records a tool's own refusal as a denial", async () => {
    const plane = await testPlane({ grants: [{ tool: "demo.write" }] });
    plane.upstream.lookup = () => Promise.reject(new PlaneError("PERMISSION_DENIED", "it cannot be judged"));
    await plane.call("demo.write");
    expect(await plane.rows()).toMatchObject([
      { decision: "deny", status: "denied", decision_reason: "Refused: it cannot be judged [registry]" },
    ]);
  });

  it("suggests only names that the agent may call", async () => {
    const plane = await testPlane({ grants: [{ tool: "demo.read" }] });

    expect(await plane.call("demo.raed")).toMatchObject({
      error: { code: "TOOL_NOT_FOUND", hint: "did you mean demo.read?" },
    });
    expect((await plane.call("demo.set_secrat")).error.hint).not.toContain("set_secret");
    expect(await plane.rows()).toMatchObject([
      { tool_id: "demo.raed", status: "denied", decision_reason: expect.stringMatching(/\[registry\]$/) },
      {},
    ]);
  });

  it("records malformed arguments by their shape alone", async () => {
    const plane = await testPlane({ grants: [{ tool: "demo.read" }] });

    expect(await plane.call("demo.read", { ...SITE, number: "42x", text: "private" })).toMatchObject({
      error: { code: "INVALID_ARGUMENTS", field: "number" },
    });
    expect(await plane.rows()).toMatchObject([
      { status: "error", error_code: "INVALID_ARGUMENTS", arguments: { text: "<string:7>" } },
    ]);
    expect(plane.upstream.lookups).toEqual([]);
  });
});

describe("the environment", () => {
  it("is the plane's to decide", async () => {
    const plane = await testPlane({ grants: [{ tool: "demo.write" }] });
    const release = { ...SITE, branch: "main" };

    expect(codeOf(await plane.call("demo.write", release, { environment: "development" }))).toBe(
      "ENVIRONMENT_MISMATCH",
    );
    expect(await plane.call("demo.write", release)).toMatchObject({
      error: { code: "APPROVAL_REQUIRED", source: "policy:prod-needs-human" },
    });
    expect(plane.upstream.runs).toEqual([]);
    expect(codeOf(await plane.call("demo.write", SITE, { environment: "development" }))).toBe("ok");
  });

  it("follows a new rule from the next request in another isolate", async () => {
    const plane = await testPlane({ grants: [{ id: "g", tool: "demo.read" }] });
    const via = plane.isolate();
    const call = async () => codeOf(await plane.call("demo.read", SITE, { via }));

    expect(await call()).toBe("ok");
    await plane.admin("createEnvironment", { body: { id: "live", resource: "acme/site", environment: "production" } });
    expect(await call()).toBe("APPROVAL_REQUIRED");
    await plane.admin("deleteGrant", { params: { id: "g" } });
    expect(await call()).toBe("PERMISSION_DENIED");
    expect(plane.upstream.runs).toHaveLength(1);
  });
});

it("gives a dry run the answers that the agent's own rules give, and changes nothing", async () => {
  const plane = await testPlane({
    grants: [
      { tool: "set:demo", when: { branch: ["work", "main"] } },
      { tool: "demo.write", resource: "acme/site" },
      { tool: "*", resource: "acme/vault", effect: "deny" },
    ],
  });
  await plane.admin("createEnvironment", { body: { resource: "acme/shop", environment: "staging" } });
  await plane.admin("createPolicy", {
    body: {
      id: "staged",
      effect: "require_approval",
      agent: "b*",
      tool: "*",
      resource: "*",
      environment_scope: "staging",
    },
  });
  await plane.admin("createPolicy", {
    body: { id: "others", effect: "deny", agent: "someone-else", tool: "*", resource: "*", environment_scope: "*" },
  });
  const rules = await (await plane.api()).getPolicy();
  const engine = compilePolicy(JSON.parse(JSON.stringify(rules)));
  const seen = new Set();

  for (const tool of ["demo.read", "demo.write", "demo.merge", "demo.destroy"]) {
    for (const repo of ["acme/site", "acme/shop", "acme/vault", "other/site"]) {
      for (const branch of ["work", "main", "odd"]) {
        const { data } = await plane.call(tool, { repo, branch }, { dry_run: true });
        const facts = { branch: [branch], release: branch === "main" ? ["default-branch"] : [], self: [] };
        const { decision, source } = engine.evaluate({ agent: "bot", tool, resource: repo, facts });
        expect(data, `${tool} ${repo} ${branch}`).toMatchObject({ decision, source });
        expect(data.targets).toHaveLength(decision === "deny" ? 0 : 1);
        seen.add(`${decision} ${source}`);
      }
    }
  }
  expect(seen.size).toBeGreaterThanOrEqual(6);
  expect(JSON.stringify(rules)).not.toContain("someone-else");
  expect(plane.upstream.runs).toEqual([]);
  expect(await plane.database.all("SELECT id FROM approvals UNION SELECT id FROM operations")).toEqual([]);
  expect(await plane.rows({ kind: "dry-run" })).toHaveLength(48);
});

describe("a direct edit of the database", () => {
  const release = { ...SITE, branch: "main" };

  it.each([
    ["changed", "UPDATE rules SET body = json_set(body, '$.enabled', json('false')) WHERE id = 'prod-needs-human'"],
    ["removed", "DELETE FROM rules WHERE id = 'prod-needs-human'"],
  ])("holds within ten seconds, and leaves one audit row: %s", async (verb, edit) => {
    const plane = await testPlane({ grants: [{ tool: "demo.write" }] });
    expect(codeOf(await plane.call("demo.write", release))).toBe("APPROVAL_REQUIRED");

    await plane.database.all(edit);
    plane.clock.now += 10_000;
    expect(codeOf(await plane.call("demo.write", release))).toBe("ok");
    expect(await plane.rows({ kind: "system" })).toMatchObject([
      { resource: "policy:prod-needs-human", decision_reason: expect.stringContaining(verb) },
    ]);
    await plane.sweep();
    expect(await plane.rows({ kind: "system" })).toHaveLength(1);
  });

  it("stops calls, rather than skip a rule that it broke", async () => {
    const plane = await testPlane({ grants: [{ tool: "demo.read" }] });
    await plane.database.all("UPDATE rules SET body = json_set(body, '$.effect', 'dney') WHERE id = 'no-self-deploy'");
    plane.clock.now += 10_000;

    expect(codeOf(await plane.call("demo.read"))).toBe("STORE_UNAVAILABLE");
    expect(plane.upstream.lookups).toEqual([]);
    expect(plane.logs.join()).toContain("effect");
  });
});
