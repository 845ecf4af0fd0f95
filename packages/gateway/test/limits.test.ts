import { describe, expect, it } from "vitest";
import { codeOf, MINUTE, SITE, tally, testPlane } from "./support/plane.ts";

const many = (count, send) => Promise.all(Array.from({ length: count }, (_, at) => send(at)));

describe("attempts", () => {
  it("are held to sixty a minute across isolates, and a window's refusals get two rows", async () => {
    const plane = await testPlane({ grants: [{ tool: ["demo.read", "demo.rare"] }] });
    const isolates = [plane.plane, plane.isolate()];
    plane.clock.now += 15_000;

    const replies = await many(100, (at) => plane.call("demo.read", SITE, { via: isolates[at % 2] }));

    expect(tally(replies)).toEqual({ ok: 60, RATE_LIMITED: 40 });
    expect(replies.find((reply) => !reply.ok).error).toMatchObject({ source: "rate-limit", retry_after: 45 });
    expect(plane.upstream.runs).toHaveLength(60);
    expect(codeOf(await plane.call("demo.rare"))).toBe("ok");
    await plane.settle();

    plane.clock.now += 2 * MINUTE;
    expect(codeOf(await plane.call("demo.read"))).toBe("ok");
    await Promise.all(isolates.map((via) => plane.sweep(via)));
    expect(await plane.rows({ error_code: "RATE_LIMITED" })).toMatchObject([
      { kind: "call" },
      { kind: "system", agent_id: "bot", arguments: { count: 40 } },
    ]);
  });

  it("count when they are denied or malformed, and unknown names share one counter", async () => {
    const plane = await testPlane();
    await plane.admin("createLimit", { body: { agent: "*", tool: "*", per_minute: 3 } });

    expect(tally(await many(5, () => plane.call("demo.read", 7)))).toEqual({ PERMISSION_DENIED: 3, RATE_LIMITED: 2 });
    expect(tally(await many(20, (at) => plane.call(at % 2 ? `demo.tool_${at}` : `${at}!`)))).toEqual({
      TOOL_NOT_FOUND: 3,
      RATE_LIMITED: 17,
    });
    expect(tally(await many(5, (at) => plane.run(`apr_${at}`)))).toEqual({ RATE_LIMITED: 5 });
    expect(await plane.rows()).toHaveLength(8);
  });
});

describe("a loop", () => {
  it("over many tools with no grant is denied each time, but its rows are bounded and small", async () => {
    const plane = await testPlane();
    const tools = ["read", "write", "merge", "destroy", "edit", "pay", "rare"];
    const junk = Object.fromEntries(Array.from({ length: 40 }, (_, at) => [`${"字".repeat(80)}${at}`, 1]));

    expect(tally(await many(350, (at) => plane.call(`demo.${tools[at % 7]}`, junk)))).toEqual({
      PERMISSION_DENIED: 350,
    });
    const rows = await plane.rows();
    expect(rows).toHaveLength(300);
    expect(JSON.stringify(rows[0]).length).toBeLessThan(800);
    plane.clock.now += 2 * MINUTE;
    await plane.sweep();
    expect(await plane.rows({ kind: "system" })).toMatchObject([{ agent_id: "bot", arguments: { count: 350 } }]);
  });

  it("under a broken rule gets one row a minute", async () => {
    const plane = await testPlane();
    await plane.database.all("UPDATE rules SET body = json_set(body, '$.effect', 'dney') WHERE id = 'no-self-deploy'");

    expect(tally(await many(100, () => plane.call("demo.read", SITE, { via: plane.isolate() })))).toEqual({
      STORE_UNAVAILABLE: 100,
    });
    expect(await plane.rows()).toHaveLength(1);
  });
});

describe("writes", () => {
  it("are held to fifty an hour across isolates", async () => {
    const plane = await testPlane({ grants: [{ tool: "demo.write" }] });
    const isolates = [plane.plane, plane.isolate()];

    expect(tally(await many(58, (at) => plane.call("demo.write", SITE, { via: isolates[at % 2] })))).toEqual({
      ok: 50,
      RATE_LIMITED: 8,
    });
    expect(plane.upstream.runs).toHaveLength(50);
    plane.clock.now += 59 * MINUTE;
    expect(await plane.call("demo.write")).toMatchObject({ error: { code: "RATE_LIMITED", retry_after: 60 } });
    plane.clock.now += MINUTE;
    expect(codeOf(await plane.call("demo.write"))).toBe("ok");
  });

  it("lose no approval and no idempotency key to the limit", async () => {
    const plane = await testPlane({ grants: [{ tool: "demo.merge" }] });
    await plane.admin("createLimit", { body: { id: "none", agent: "bot", tool: "demo.merge", writes_per_hour: 0 } });
    await plane.approve(await plane.call("demo.merge", SITE, { key: "k" }));

    expect(codeOf(await plane.call("demo.merge", SITE, { key: "k" }))).toBe("RATE_LIMITED");
    expect(plane.upstream.runs).toEqual([]);
    await plane.admin("deleteLimit", { params: { id: "none" } });
    expect(codeOf(await plane.call("demo.merge", SITE, { key: "k" }))).toBe("ok");
  });
});

describe("the emergency stop", () => {
  it.each([
    [{}, ["read", "write", "shop", "both", "other"]],
    [{ agent: "bot" }, ["read", "write", "shop", "both"]],
    [{ tool: "demo.write" }, ["write"]],
    [{ writes_only: true }, ["write"]],
    [{ resource: "ACME/sh*" }, ["shop", "both"]],
  ])("%j covers %j, in every isolate, until it is lifted", async (scope, covered) => {
    const plane = await testPlane({ grants: [{ tool: ["demo.read", "demo.write"] }] });
    const other = await plane.agent("other", [{ tool: "demo.read" }]);
    const via = plane.isolate();
    const calls = {
      read: () => plane.call("demo.read", SITE, { via }),
      write: () => plane.call("demo.write", SITE, { via }),
      shop: () => plane.call("demo.read", { repo: "acme/shop" }, { via }),
      both: () => plane.call("demo.read", { ...SITE, also: "acme/shop" }, { via }),
      other: () => other.call("demo.read", SITE, { via }),
    };
    const stopped = async () => {
      const codes = await Promise.all(Object.values(calls).map(async (call) => codeOf(await call())));
      return Object.keys(calls).filter((_, at) => codes[at] === "EMERGENCY_STOP");
    };
    expect(await stopped()).toEqual([]);

    await plane.admin("stop", { body: scope });
    await plane.admin("stop", { body: scope });
    expect(await stopped()).toEqual(covered);
    expect(plane.upstream.runs).toHaveLength(10 - covered.length);
    expect(await plane.rows({ error_code: "EMERGENCY_STOP" })).toMatchObject(
      covered.map(() => ({ decision_reason: expect.stringMatching(/\[emergency-stop\]$/) })),
    );

    expect((await plane.admin("resume", { body: scope })).items).toEqual([]);
    expect(await stopped()).toEqual([]);
  });

  it("is lifted one scope at a time, and refuses a scope that would stop nothing", async () => {
    const plane = await testPlane();
    await plane.admin("stop", { body: { agent: "bot" } });
    await plane.admin("stop", { body: { writes_only: true } });

    expect((await plane.admin("resume", { body: { agent: "bot" } })).items).toMatchObject([{ writes_only: true }]);
    await expect(plane.admin("resume", { body: { agent: "bot" } })).rejects.toMatchObject({ code: "NOT_FOUND" });
    await expect(plane.admin("stop", { body: { agent: "bto" } })).rejects.toMatchObject({
      details: { field: "agent" },
    });
    await expect(plane.admin("stop", { body: { tool: "demo.wirte" } })).rejects.toThrow("demo.write");
    for (const resource of [
      "acme/site ",
      "https://github.com/acme/site",
      "acme/site.git",
      "github.com/acme/site",
      "git@github.com:acme/site",
      "acme/site/",
    ]) {
      await expect(plane.admin("stop", { body: { resource } })).rejects.toMatchObject({
        details: { field: "resource" },
      });
    }
  });
});
