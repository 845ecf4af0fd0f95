import { describe, expect, it } from "vitest";
import { codeOf, ROOT, SITE, tally, testPlane } from "./support/plane.ts";

describe("tier 2", () => {
  const confirmations = async (plane) => (await plane.admin("listConfirmations", { params: { id: "bot" } })).items;
  const wildcard = () => testPlane({ grants: [{ id: "wide", tool: "demo.*" }] });

  it("asks once under a wildcard, says that the answer will stand, and remembers it", async () => {
    const plane = await wildcard();
    const held = await plane.call("demo.write");
    expect((await plane.review(held)).notes.join()).toMatch(/will stand.*demo\.write.*wide/);
    await plane.approve(held);

    expect([await plane.call("demo.write"), await plane.call("demo.write", { repo: "acme/shop" })].map(codeOf)).toEqual(
      ["ok", "ok"],
    );
    expect(await confirmations(plane)).toMatchObject([
      { agent: "bot", tool: "demo.write", grant: "wide", confirmed_by: "root" },
    ]);
    expect(codeOf(await plane.run(held.error.approval.id))).toBe("CONFLICT");
    expect(codeOf(await plane.call("demo.write", { ...SITE, branch: "main" }))).toBe("APPROVAL_REQUIRED");
    expect(plane.upstream.runs).toHaveLength(2);
  });

  it("does not let another call's confirmation undo a rejection", async () => {
    const plane = await wildcard();
    const harmful = { ...SITE, text: "harmful" };
    await plane.admin("reject", { params: (await plane.call("demo.write", harmful)).error.approval });
    await plane.approve(await plane.call("demo.write"));
    plane.upstream.state = "v2";

    expect(codeOf(await plane.call("demo.write", harmful))).toBe("APPROVAL_REJECTED");
    expect(plane.upstream.runs).toEqual([]);
  });

  it("credits the approver only with the upstream state that they saw", async () => {
    const plane = await wildcard();
    const { id } = await plane.approve(await plane.call("demo.write"));
    plane.upstream.state = "v2";

    expect([await plane.run(id), await plane.call("demo.write")].map(codeOf)).toEqual(["CONFLICT", "ok"]);
    expect((await plane.rows()).at(-1)).toMatchObject({ status: "success", approver: null, approval_id: null });
  });

  it("runs a first use once when it is run by its id from several calls", async () => {
    const plane = await wildcard();
    const { id } = await plane.approve(await plane.call("demo.write"));
    expect(tally(await Promise.all([1, 2, 3].map(() => plane.run(id))))).toEqual({ ok: 1, CONFLICT: 2 });
  });

  it.each([
    ["it is revoked", async (plane) => plane.admin("deleteConfirmation", { params: (await confirmations(plane))[0] })],
    [
      "its grant is made again",
      async (plane) =>
        (await plane.admin("deleteGrant", { params: { id: "wide" } })) && plane.grant({ id: "wide", tool: "demo.*" }),
    ],
    [
      "its grant is widened",
      (plane) =>
        plane.admin("replaceConfig", {
          body: { grants: [{ id: "wide", agent: "bot", tool: "demo.*", resource: "*", environment_scope: "*" }] },
        }),
    ],
  ])("asks again once %s", async (_name, change) => {
    const plane = await wildcard();
    await plane.approve(await plane.call("demo.write"));
    await plane.call("demo.write");
    await change(plane);

    expect(await confirmations(plane)).toEqual([]);
    expect(codeOf(await plane.call("demo.write"))).toBe("APPROVAL_REQUIRED");
  });

  it("asks again once the approver who answered is revoked", async () => {
    const plane = await wildcard();
    await plane.approve(
      await plane.call("demo.write"),
      await plane.admin("createOperator", { body: { id: "pat", role: "approver" } }),
    );
    await plane.call("demo.write");
    await plane.admin("revokeOperator", { params: { id: "pat" } });

    expect(codeOf(await plane.call("demo.write"))).toBe("APPROVAL_REQUIRED");
    expect(await plane.rows({ kind: "system" })).toEqual([]);
  });

  it("keeps no answer from an approver who covers less than the grant", async () => {
    const plane = await wildcard();
    await plane.approve(await plane.call("demo.write"), {
      ...ROOT,
      id: "pat",
      role: "approver",
      resources: ["acme/site"],
    });

    expect([await plane.call("demo.write"), await plane.call("demo.write", { repo: "acme/shop" })].map(codeOf)).toEqual(
      ["ok", "APPROVAL_REQUIRED"],
    );
    expect(await confirmations(plane)).toEqual([]);
  });

  it("keeps no answer for a grant that was widened after the request", async () => {
    const plane = await wildcard();
    const held = await plane.call("demo.write");
    await plane.admin("deleteGrant", { params: { id: "wide" } });
    await plane.grant({ id: "wide", tool: "*", resource: "*" });
    await plane.approve(held);

    expect(await confirmations(plane)).toEqual([]);
  });
});

describe("tier 4", () => {
  it("is never run by an agent", async () => {
    const plane = await testPlane({ grants: [{ tool: "demo.destroy" }] });
    expect(await plane.call("demo.destroy")).toMatchObject({ error: { code: "MANUAL_ONLY", source: "registry" } });
    expect(plane.upstream.lookups).toEqual([]);
  });

  it("is run by an admin once, with its preview's fingerprint, even during a stop", async () => {
    const plane = await testPlane();
    await plane.admin("stop");
    const { data } = await plane.manual("demo.destroy", { arguments: SITE });
    expect(data.preview.sections[0].text).toContain("acme/site");
    expect(plane.upstream.runs).toEqual([]);
    expect((await plane.admin("listApprovals")).items).toEqual([]);

    const replies = await Promise.all(
      [1, 2, 3].map(() => plane.manual("demo.destroy", { arguments: SITE, fingerprint: data.fingerprint })),
    );

    expect(tally(replies)).toEqual({ ok: 1, CONFLICT: 2 });
    expect(plane.upstream.runs).toHaveLength(1);
    expect(await plane.rows({ kind: "manual", status: "success" })).toMatchObject([
      { operator: "root", agent_id: null, fingerprint: data.fingerprint },
    ]);
  });

  it.each([
    [
      "other arguments",
      (plane, fingerprint) => plane.manual("demo.destroy", { arguments: { repo: "acme/shop" }, fingerprint }),
    ],
    [
      "another admin",
      (plane, fingerprint) => plane.manual("demo.destroy", { arguments: SITE, fingerprint }, { ...ROOT, id: "second" }),
    ],
    [
      "a newer upstream state",
      (plane, fingerprint) =>
        Object.assign(plane.upstream, { state: "v2" }) &&
        plane.manual("demo.destroy", { arguments: SITE, fingerprint }),
    ],
  ])("refuses the fingerprint for %s", async (_name, runOtherwise) => {
    const plane = await testPlane();
    const { data } = await plane.manual("demo.destroy", { arguments: SITE });

    expect(codeOf(await runOtherwise(plane, data.fingerprint))).toBe("CONFLICT");
    expect(plane.upstream.runs).toEqual([]);
  });

  it("is under the deny policies", async () => {
    const plane = await testPlane();
    expect(await plane.manual("demo.destroy", { arguments: { repo: "acme/plane" } })).toMatchObject({
      error: { source: "policy:no-self-deploy" },
    });
    expect(await plane.rows({ kind: "manual" })).toMatchObject([{ status: "denied" }]);
  });
});

describe("an operator's tier", () => {
  const grants = [{ agent: "bot", tool: "demo.merge", resource: "*", environment_scope: "*" }];

  it("replaces the tool's own", async () => {
    const plane = await testPlane();
    await plane.admin("replaceConfig", { body: { grants, tiers: { "demo.merge": 2 } } });
    expect(codeOf(await plane.call("demo.merge"))).toBe("ok");
  });

  it.each([
    ["demo.pay", 2, "fund-moving"],
    ["demo.write", 1, "cannot be tier 1"],
    ["demo.*", 3, "exact name"],
    ["demo.mrege", 3, "matches no tool"],
  ])("is refused for %s at %i", async (tool, tier, words) => {
    const plane = await testPlane();
    await expect(plane.admin("replaceConfig", { body: { grants, tiers: { [tool]: tier } } })).rejects.toThrow(words);
    await expect(plane.admin("setTier", { params: { name: tool }, body: { tier } })).rejects.toThrow(words);
    const config = await plane.admin("getConfig");
    expect([config.grants, config.tiers]).toEqual([[], {}]);
  });
});
