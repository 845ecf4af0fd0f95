import { err } from "@plane/registry";
import { describe, expect, it } from "vitest";
import { codeOf, MINUTE, ROOT, SITE, tally, testPlane } from "./support/plane.ts";

const PR7 = { ...SITE, number: 7 };
const merging = () => testPlane({ grants: [{ id: "g", tool: ["demo.merge", "demo.edit"] }] });

describe("an approval", () => {
  it("is asked for once however often the call is sent, and lets it run once", async () => {
    const plane = await merging();
    const held = await Promise.all([1, 2, 3].map(() => plane.call("demo.merge", PR7)));
    const { id } = held[0].error.approval;

    expect(held.map((reply) => reply.error.approval)).toEqual(
      Array(3).fill({ id, url: `https://plane.test/console/approvals/${id}`, expires_at: "2030-01-01T10:00:00.000Z" }),
    );
    expect(plane.upstream.runs).toEqual([]);

    await plane.approve(held[0]);
    expect(codeOf(await plane.call("demo.merge", { number: "7", text: null, ...SITE }))).toBe("ok");
    expect(plane.upstream.runs).toHaveLength(1);
    expect((await plane.rows()).map((row) => [row.status, row.approval_id, row.approver])).toEqual([
      ...Array(3).fill(["pending", id, null]),
      ["success", id, "root"],
    ]);
  });

  it.each([
    ["arguments", (plane) => plane.call("demo.merge", { ...SITE, number: 8 })],
    ["tool", (plane) => plane.call("demo.edit", PR7)],
    ["agent", async (plane) => (await plane.agent("other", [{ tool: "demo.merge" }])).call("demo.merge", PR7)],
    ["upstream state", (plane) => Object.assign(plane.upstream, { state: "v2" }) && plane.call("demo.merge", PR7)],
    [
      "environment",
      async (plane) =>
        (await plane.admin("createEnvironment", { body: { resource: "acme/site", environment: "staging" } })) &&
        plane.call("demo.merge", PR7),
    ],
  ])("is no approval for other %s", async (_name, callOtherwise) => {
    const plane = await merging();
    const held = await plane.call("demo.merge", PR7);
    await plane.approve(held);

    const other = await callOtherwise(plane);
    expect(codeOf(other)).toBe("APPROVAL_REQUIRED");
    expect(other.error.approval.id).not.toBe(held.error.approval.id);
    expect(plane.upstream.runs).toEqual([]);
  });

  it("is spent by exactly one of twenty racing calls across isolates, and the next request notes that run", async () => {
    const plane = await merging();
    await plane.approve(await plane.call("demo.merge", PR7));
    const isolates = [plane.plane, plane.isolate(), plane.isolate()];

    const replies = await Promise.all(
      Array.from({ length: 20 }, (_, at) => plane.call("demo.merge", PR7, { via: isolates[at % 3] })),
    );

    expect(tally(replies)).toEqual({ ok: 1, APPROVAL_REQUIRED: 19 });
    expect(plane.upstream.runs).toHaveLength(1);
    const { notes } = await plane.review(await plane.call("demo.merge", PR7));
    expect(notes.join()).toContain(replies.find((reply) => reply.ok).operation_id);
  });

  it("lapses an hour after it was given, and a request an hour after it was made", async () => {
    const plane = await merging();
    const [first, second, unanswered] = await Promise.all(
      [1, 2, 3].map((number) => plane.call("demo.merge", { ...SITE, number })),
    );
    plane.clock.now += 30 * MINUTE;
    await plane.approve(first);
    await plane.approve(second);

    plane.clock.now += 59 * MINUTE;
    await expect(plane.approve(unanswered)).rejects.toMatchObject({
      code: "CONFLICT",
      message: "the request has lapsed",
    });
    expect(codeOf(await plane.call("demo.merge", { ...SITE, number: 1 }))).toBe("ok");
    plane.clock.now += 2 * MINUTE;
    expect(codeOf(await plane.run(second.error.approval.id))).toBe("CONFLICT");
    expect((await plane.call("demo.merge", { ...SITE, number: 2 })).error.approval.id).not.toBe(
      second.error.approval.id,
    );
    expect(plane.upstream.runs).toHaveLength(1);
  });

  it.each([
    ["the grant is removed", (plane) => plane.admin("deleteGrant", { params: { id: "g" } }), "PERMISSION_DENIED"],
    ["a deny is added", (plane) => plane.grant({ tool: "demo.merge", effect: "deny" }), "PERMISSION_DENIED"],
    ["the plane is stopped", (plane) => plane.admin("stop"), "EMERGENCY_STOP"],
    ["the agent is revoked", (plane) => plane.admin("revokeAgent", { params: { id: "bot" } }), "UNAUTHENTICATED"],
    ["the token is rotated", (plane) => plane.admin("rotateAgent", { params: { id: "bot" } }), "UNAUTHENTICATED"],
  ])("does not run if %s between the decision and the claim", async (_name, change, code) => {
    const plane = await merging();
    await plane.approve(await plane.call("demo.merge", PR7));
    plane.upstream.lookup = () => {
      plane.upstream.lookup = undefined;
      return change(plane);
    };

    expect(codeOf(await plane.call("demo.merge", PR7))).toBe(code);
    expect(plane.upstream.runs).toEqual([]);
    expect(await plane.database.all("SELECT id FROM operations")).toEqual([]);
    expect(await plane.rows()).toHaveLength(2);
  });

  it("does not run under a grant that ran out during the lookup, but survives an unrelated change", async () => {
    const plane = await testPlane({ grants: [{ tool: "demo.write", expires_at: "2030-01-01T09:00:05Z" }] });
    plane.upstream.lookup = () => {
      plane.upstream.lookup = undefined;
      return plane.admin("createLimit", { body: { agent: "other", tool: "*", per_minute: 1 } });
    };
    expect(codeOf(await plane.call("demo.write"))).toBe("ok");

    plane.upstream.lookup = async () => {
      plane.clock.now += 6000;
    };
    expect(codeOf(await plane.call("demo.write"))).toBe("PERMISSION_DENIED");
    expect(plane.upstream.runs).toHaveLength(1);
  });

  it("gives a rejection's reason until it lapses, and asks nobody again", async () => {
    const plane = await merging();
    const held = await plane.call("demo.merge", PR7);
    await plane.admin("reject", { params: { id: held.error.approval.id }, body: { reason: "tests are red" } });

    for (const reply of [await plane.call("demo.merge", PR7), await plane.run(held.error.approval.id)]) {
      expect(reply).toMatchObject({
        error: { code: "APPROVAL_REJECTED", message: "root rejected this call: tests are red" },
      });
    }
    expect((await plane.admin("listApprovals")).items).toHaveLength(1);
    expect(await plane.database.all("SELECT * FROM approval_arguments")).toEqual([]);

    plane.clock.now += 61 * MINUTE;
    expect(codeOf(await plane.call("demo.merge", PR7))).toBe("APPROVAL_REQUIRED");
    expect(plane.upstream.runs).toEqual([]);
  });

  it("has one outcome when two people decide at once, and the loser is told it", async () => {
    const plane = await merging();
    const params = { id: (await plane.call("demo.merge", PR7)).error.approval.id };
    const outcomes = await Promise.allSettled([
      plane.admin("approve", { params }),
      plane.admin("reject", { params, as: { ...ROOT, id: "second" } }),
    ]);

    const { status, decided_by } = outcomes.find((outcome) => outcome.status === "fulfilled").value;
    expect(outcomes.find((outcome) => outcome.status === "rejected").reason).toMatchObject({
      code: "CONFLICT",
      message: `the request was already ${status} by ${decided_by}`,
    });
    expect(await plane.rows({ approval_id: params.id, kind: "admin" })).toHaveLength(1);
  });

  it("is limited to twenty pending for an agent", async () => {
    const plane = await merging();
    const replies = await Promise.all(
      Array.from({ length: 25 }, (_, number) => plane.call("demo.merge", { ...SITE, number })),
    );
    expect(tally(replies)).toEqual({ APPROVAL_REQUIRED: 20, RATE_LIMITED: 5 });
    expect((await plane.admin("listApprovals", { query: { status: "pending" } })).items).toHaveLength(20);
  });

  it("wakes an agent that waits for it, and is hidden from other agents", async () => {
    const plane = await merging();
    const held = await plane.call("demo.merge", PR7);
    const input = { params: { id: held.error.approval.id }, query: { wait: 25 } };
    const waiting = (await plane.api()).getApproval(input);
    const other = await plane.agent("other", [{ tool: "demo.merge" }]);
    await plane.approve(held);

    expect(await waiting).toMatchObject({ status: "approved", decided_by: "root" });
    expect(await waiting).not.toHaveProperty("summary");
    await expect((await other.api()).getApproval(input)).rejects.toMatchObject({ code: "NOT_FOUND" });
    expect(codeOf(await other.run(input.params.id))).toBe("NOT_FOUND");
    expect(plane.upstream.runs).toEqual([]);
  });
});

describe("running an approval by its id", () => {
  it("sends the stored arguments once, and then forgets them", async () => {
    const plane = await merging();
    const held = await plane.call("demo.merge", { ...PR7, text: "a long body" });
    const { id } = held.error.approval;
    expect(await plane.run(id)).toMatchObject({ error: { code: "APPROVAL_REQUIRED", approval: { id } } });
    await plane.approve(held);

    expect(tally(await Promise.all([1, 2, 3, 4, 5].map(() => plane.run(id))))).toEqual({ ok: 1, CONFLICT: 4 });
    expect(plane.upstream.runs).toMatchObject([{ number: 7, text: "a long body" }]);
    expect(await plane.database.all("SELECT * FROM approval_arguments")).toEqual([]);
    expect((await plane.rows()).map((row) => row.tool_id)).toEqual(Array(7).fill("demo.merge"));
  });

  it("repeats its result for the same idempotency key", async () => {
    const plane = await merging();
    const { id } = await plane.approve(await plane.call("demo.merge", PR7));
    const first = await plane.run(id, { key: "k" });

    expect(await plane.run(id, { key: "k" })).toEqual({ ...first, replayed: true });
    expect(plane.upstream.runs).toHaveLength(1);
  });

  it("does not take an idempotency key that another call holds", async () => {
    const plane = await testPlane({ grants: [{ tool: ["demo.merge", "demo.write"] }] });
    await plane.call("demo.write", SITE, { key: "k" });
    const { id } = await plane.approve(await plane.call("demo.merge", PR7));

    expect(codeOf(await plane.run(id, { key: "k" }))).toBe("IDEMPOTENCY_CONFLICT");
    expect(plane.upstream.runs).toHaveLength(1);
  });

  it("reads large arguments apart from the batch that other calls share", async () => {
    const plane = await merging();
    const { id } = await plane.approve(await plane.call("demo.merge", { ...SITE, text: "x ".repeat(100_000) }));
    let shared = "";
    plane.database.intercept = async (send, sql) => {
      const results = await send();
      if (sql.includes("callers")) shared += JSON.stringify(results);
      return results;
    };

    expect(codeOf(await plane.run(id))).toBe("ok");
    expect(plane.upstream.runs[0].text).toHaveLength(200_000);
    expect(shared.length).toBeLessThan(10_000);
  });

  it("keeps the approval when the upstream only asks to wait", async () => {
    const plane = await merging();
    const { id } = await plane.approve(await plane.call("demo.merge", PR7));
    const answers = [err("UPSTREAM_THROTTLED", "slow down")];
    plane.upstream.answer = () => answers.shift();

    expect([await plane.run(id), await plane.run(id), await plane.run(id)].map(codeOf)).toEqual([
      "UPSTREAM_THROTTLED",
      "ok",
      "CONFLICT",
    ]);
  });

  it("does not give back an approval whose approver was revoked meanwhile", async () => {
    const plane = await merging();
    const { id } = await plane.approve(
      await plane.call("demo.merge", PR7),
      await plane.admin("createOperator", { body: { id: "pat", role: "approver" } }),
    );
    plane.upstream.answer = () =>
      plane.admin("revokeOperator", { params: { id: "pat" } }).then(() => err("UPSTREAM_THROTTLED", "slow down"));

    expect([await plane.run(id), await plane.run(id)].map(codeOf)).toEqual(["UPSTREAM_THROTTLED", "CONFLICT"]);
    expect(plane.upstream.runs).toHaveLength(1);
  });

  it("does not run what a since revoked approver approved", async () => {
    const plane = await merging();
    const pat = await plane.admin("createOperator", { body: { id: "pat", role: "approver" } });
    const { id } = await plane.approve(await plane.call("demo.merge", PR7), pat);
    await plane.admin("revokeOperator", { params: { id: "pat" } });

    expect([await plane.run(id), await plane.call("demo.merge", PR7)].map(codeOf)).toEqual([
      "CONFLICT",
      "APPROVAL_REQUIRED",
    ]);
    expect(plane.upstream.runs).toEqual([]);
  });

  it("asks again if the upstream has moved on", async () => {
    const plane = await merging();
    const { id } = await plane.approve(await plane.call("demo.merge", PR7));
    plane.upstream.state = "v2";

    expect((await plane.run(id)).error.approval.id).not.toBe(id);
    expect(plane.upstream.runs).toEqual([]);
  });
});

describe("who may decide", () => {
  const approver = (fields) => ({ id: "pat", role: "approver", email: "pat@example.com", resources: null, ...fields });

  it("is not shown the content of a request outside their resources", async () => {
    const plane = await merging();
    const params = (await plane.call("demo.edit", { ...SITE, text: "confidential" })).error.approval;
    const seenBy = async (resources) =>
      JSON.stringify(await plane.admin("reviewApproval", { params, as: approver({ resources }) }));

    expect(await seenBy(["acme/docs"])).not.toMatch(/confidential|Edit the file/);
    expect(await seenBy(["acme/*"])).toContain("confidential");
  });

  it.each([
    ["an auditor", approver({ role: "auditor" }), undefined],
    ["the agent's owner", approver(), "Pat"],
    ["the agent's owner, by email", approver({ role: "admin" }), "PAT@example.com"],
    ["an approver for only one of its targets", approver({ resources: ["acme/site"] }), undefined],
  ])("is not %s", async (_name, actor, owner) => {
    const plane = await testPlane();
    const agent = await plane.agent("owned", [{ tool: "demo.merge" }], { owner });
    const held = await agent.call("demo.merge", { ...SITE, also: "acme/shop" });
    const params = { id: held.error.approval.id };

    for (const verb of ["approve", "reject"])
      await expect(plane.admin(verb, { params, as: actor })).rejects.toMatchObject({ code: "PERMISSION_DENIED" });
    expect(await plane.admin("reviewApproval", { params, as: actor })).toMatchObject({
      status: "pending",
      cannot_decide: expect.any(String),
    });
    expect(await plane.rows({ operator: "pat" })).toMatchObject([{ status: "denied" }, { status: "denied" }]);

    expect(await plane.approve(held, approver({ id: "sam", email: null, resources: ["acme/s*"] }))).toMatchObject({
      decided_by: "sam",
    });
  });
});
