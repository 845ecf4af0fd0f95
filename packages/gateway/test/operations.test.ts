import { err, ok } from "@plane/registry";
import { describe, expect, it, vi } from "vitest";
import { codeOf, MINUTE, SITE, tally, testPlane } from "./support/plane.ts";

const writing = (options) =>
  testPlane({ grants: [{ id: "g", tool: ["demo.read", "demo.write", "demo.merge"] }], ...options });
const key = { key: "k" };

describe("an idempotency key", () => {
  it("repeats the stored result for a day, for its own agent and arguments only", async () => {
    const plane = await writing();
    const other = await plane.agent("other", [{ tool: "demo.write" }]);
    const first = await plane.call("demo.write", SITE, key);

    expect(await plane.call("demo.write", { branch: "work", ...SITE }, key)).toEqual({ ...first, replayed: true });
    expect(codeOf(await plane.call("demo.write", { ...SITE, number: 1 }, key))).toBe("IDEMPOTENCY_CONFLICT");
    expect(plane.upstream).toMatchObject({ lookups: ["write"], runs: [{}] });
    expect(await other.call("demo.write", SITE, key)).not.toHaveProperty("replayed");

    plane.clock.now += 24 * 60 * MINUTE;
    expect(await plane.call("demo.write", SITE, key)).not.toHaveProperty("replayed");
    expect(plane.upstream.runs).toHaveLength(3);
  });

  it("runs once when its calls race", async () => {
    const plane = await writing();
    const gate = Promise.withResolvers();
    plane.upstream.answer = () => gate.promise;
    const settled = [];
    const calls = [plane.plane, plane.plane, plane.isolate(), plane.isolate()].map((via) =>
      plane.call("demo.write", SITE, { ...key, via }).then((reply) => settled.push(reply)),
    );
    await vi.waitFor(() => expect(settled).toHaveLength(3), 20_000);
    gate.resolve(ok({}));
    await Promise.all(calls);

    expect(tally(settled)).toEqual({ ok: 1, OPERATION_IN_PROGRESS: 3 });
    expect(plane.upstream.runs).toHaveLength(1);
  });

  it("gives no result once the rules no longer allow the call", async () => {
    const plane = await writing();
    const { operation_id: id } = await plane.call("demo.write", { ...SITE, also: "acme/shop" }, key);
    const read = async () => (await plane.api()).getOperation({ params: { id } });
    expect(await read()).toMatchObject({ status: "succeeded", result: { data: { done: "write" } } });

    await plane.grant({ tool: "*", resource: "acme/shop", effect: "deny" });
    expect(codeOf(await plane.call("demo.write", { ...SITE, also: "acme/shop" }, key))).toBe("PERMISSION_DENIED");
    expect((await plane.rows()).at(-1)).toMatchObject({
      operation_id: id,
      decision_reason: expect.stringMatching(/^[^[]*\[agent-grant\]$/),
    });
    expect(await read()).toMatchObject({ status: "succeeded", result: null });
    await expect((await (await plane.agent("other")).api()).getOperation({ params: { id } })).rejects.toMatchObject({
      code: "NOT_FOUND",
    });
  });

  it("is not used up by throttling, but keeps any other failure", async () => {
    const plane = await writing();
    const answers = [err("UPSTREAM_THROTTLED", "slow down"), err("UPSTREAM_REJECTED", "no")];
    plane.upstream.answer = () => answers.shift();

    const codes = [];
    for (let sent = 0; sent < 3; sent++) codes.push(codeOf(await plane.call("demo.write", SITE, key)));
    expect(codes).toEqual(["UPSTREAM_THROTTLED", "UPSTREAM_REJECTED", "UPSTREAM_REJECTED"]);
    expect(plane.upstream.runs).toHaveLength(2);
  });
});

describe("an unclear outcome", () => {
  it.each([
    ["never answers", () => new Promise(() => {})],
    ["throws", () => Promise.reject(new TypeError("connection reset"))],
  ])("is OUTCOME_UNKNOWN if a write %s, and is never sent again", async (_name, answer) => {
    const plane = await writing({ deadlineMs: 300 });
    plane.upstream.answer = answer;
    const first = await plane.call("demo.write", SITE, key);

    expect(first.error).toMatchObject({ code: "OUTCOME_UNKNOWN", operation_id: expect.stringMatching(/^op_/) });
    expect(await plane.call("demo.write", SITE, key)).toEqual(first);
    expect(plane.upstream.runs).toHaveLength(1);
    expect(await plane.rows()).toMatchObject(
      Array(2).fill({ status: "unknown", operation_id: first.error.operation_id }),
    );
  });

  it("is an upstream error if a read or a lookup never answers, and the tool is told to stop", async () => {
    const plane = await writing({ deadlineMs: 300 });
    let signal;
    plane.upstream.answer = (_args, context) => new Promise(() => ({ signal } = context));
    expect(codeOf(await plane.call("demo.read"))).toBe("UPSTREAM_ERROR");
    expect(signal.aborted).toBe(true);

    plane.upstream.lookup = () => new Promise(() => {});
    expect(codeOf(await plane.call("demo.write"))).toBe("UPSTREAM_ERROR");
    expect(await plane.database.all("SELECT id FROM operations")).toEqual([]);
  });

  it("is not put off by judging the call afresh", async () => {
    const plane = await writing({ deadlineMs: 1000 });
    plane.upstream.lookup = async () => {
      if (plane.upstream.lookups.length > 1) return scheduler.wait(200);
      plane.clock.now += 990;
      await plane.grant({ tool: "demo.rare" });
    };
    expect(codeOf(await plane.call("demo.write"))).toBe("UPSTREAM_ERROR");
    expect(plane.upstream.runs).toEqual([]);
  });

  it("asks nobody once a lookup has outlived its deadline", async () => {
    const plane = await writing({ deadlineMs: 100 });
    const gate = Promise.withResolvers();
    plane.upstream.lookup = () => gate.promise;
    expect(codeOf(await plane.call("demo.merge"))).toBe("UPSTREAM_ERROR");

    gate.resolve();
    await plane.rows();
    await plane.sweep();
    expect((await plane.admin("listApprovals")).items).toEqual([]);
  });
});

describe("D1", () => {
  it("is waited on once before a read and twice before a write, approval included, warm or cold", async () => {
    const plane = await writing();
    const tripsBefore = async (send) => {
      await plane.settle();
      plane.database.trips.length = 0;
      let before;
      plane.upstream.answer = () => {
        before = plane.database.trips.length;
      };
      expect(codeOf(await send())).toBe("ok");
      return [before, plane.database.trips.length];
    };

    for (const via of [plane.isolate(), plane.plane]) {
      expect(await tripsBefore(() => plane.call("demo.read", SITE, { via }))).toEqual([1, 1]);
      expect(
        await tripsBefore(() => plane.call("demo.write", SITE, { via: plane.isolate(), key: crypto.randomUUID() })),
      ).toEqual([2, 3]);
      await plane.approve(await plane.call("demo.merge"));
      expect(await tripsBefore(() => plane.call("demo.merge", SITE, { via }))).toEqual([2, 3]);
      const { id } = await plane.approve(await plane.call("demo.merge"));
      expect(await tripsBefore(() => plane.run(id, { via }))).toEqual([2, 3]);
    }
  });

  const faults = ["before", "after"].flatMap((when) =>
    [1, 2].flatMap((times) => [1, 2, 3].map((trip) => ({ when, times, trip }))),
  );

  it.each(faults)(
    "failing $times time(s) $when the commit of trip $trip loses no approval and writes once",
    async ({ when, times, trip }) => {
      const plane = await writing();
      await plane.approve(await plane.call("demo.merge"));
      await plane.settle();
      let seen = 0;
      plane.database.intercept = async (send) => {
        if (++seen < trip || seen >= trip + times) return send();
        if (when === "after") await send();
        throw new Error("D1_ERROR: Network connection lost.");
      };

      const reply = await plane.call("demo.merge", SITE, key);
      await plane.settle();

      const refused = times === 2 && trip < 3;
      expect(codeOf(reply)).toBe(refused ? "STORE_UNAVAILABLE" : "ok");
      expect(plane.upstream.runs).toHaveLength(refused ? 0 : 1);
      if (refused) expect(codeOf(await plane.call("demo.merge", SITE, key))).toBe("ok");
      if (times === 2 && trip === 3) expect(plane.logs.join()).toContain("audit_row_not_stored");

      plane.clock.now += 3 * MINUTE;
      await plane.sweep();
      const lost = times === 2 && trip === 3 && when === "before";
      expect(plane.upstream.runs).toHaveLength(1);
      expect((await plane.rows()).filter((row) => row.operation_id)).toMatchObject([
        { status: lost ? "unknown" : "success", approver: "root" },
      ]);
    },
  );

  it("staying down for a while after a claim has committed loses no approval", async () => {
    const plane = await writing();
    await plane.approve(await plane.call("demo.merge"));
    let failures = 0;
    plane.database.intercept = async (send, sql) => {
      if (failures === 0 && sql.includes("INSERT INTO operations")) await send();
      else if (failures === 0 || plane.logs.join().includes("claim_not_released")) return send();
      failures++;
      throw new Error("D1_ERROR: Network connection lost.");
    };

    expect(codeOf(await plane.call("demo.merge", SITE, key))).toBe("STORE_UNAVAILABLE");
    await plane.settle();
    expect(codeOf(await plane.call("demo.merge", SITE, key))).toBe("ok");
    expect(plane.upstream.runs).toHaveLength(1);
  });

  it("failing to take a read's audit row does not fail the read: the row goes to the log", async () => {
    const plane = await writing();
    plane.database.intercept = (send, sql) =>
      sql.includes("INSERT INTO audit") ? Promise.reject(new Error("D1_ERROR: full")) : send();

    expect(codeOf(await plane.call("demo.read"))).toBe("ok");
    await plane.settle();
    expect(JSON.parse(plane.logs.at(-1))).toMatchObject({
      event: "audit_row_not_stored",
      row: { agent_id: "bot", tool_id: "demo.read" },
    });
  });
});
