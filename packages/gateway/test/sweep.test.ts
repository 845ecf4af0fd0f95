import { parseCheckpoint, verifyChain } from "@plane/audit";
import { describe, expect, it } from "vitest";
import { MINUTE, SITE, testPlane } from "./support/plane.ts";

const DAY = 24 * 60 * MINUTE;

async function sealedPlane() {
  const plane = await testPlane({ grants: [{ tool: "demo.read" }] });
  for (let number = 0; number < 6; number++)
    await plane.call("demo.read", { ...SITE, number }, { userId: "é\u0000😀\ud800" });
  await plane.settle();
  await Promise.all([plane.sweep(), plane.sweep(plane.isolate())]);
  const checkpoint = parseCheckpoint(
    JSON.parse(plane.logs.findLast((line) => line.includes("audit_checkpoint"))).checkpoint,
  );
  return { ...plane, verify: async () => verifyChain(await plane.rows({}), { key: plane.auditKey, checkpoint }) };
}

describe("the audit chain", () => {
  it("verifies after overlapping runs, and counts the rows that wait", async () => {
    const plane = await sealedPlane();
    await plane.call("demo.read");
    expect(await plane.verify()).toEqual({ sealed: 8, unsealed: 1, head: { seq: 8, seal: expect.any(String) } });

    await plane.sweep();
    expect(await plane.verify()).toMatchObject({ sealed: 9, unsealed: 0 });
  });

  it.each([
    ["changed", 4, "UPDATE audit SET decision = 'deny' WHERE seq = 4"],
    ["changed", 4, "UPDATE audit SET targets = '[]' WHERE seq = 4"],
    ["changed", 4, "UPDATE audit SET resolved = 2 WHERE seq = 4"],
    ["removed", 4, "DELETE FROM audit WHERE seq = 4"],
    ["inserted", 4, "UPDATE audit SET seal = NULL WHERE seq = 4"],
    ["inserted", 0, "UPDATE audit SET seq = 0 WHERE seq = 8"],
    ["cut", 7, "DELETE FROM audit WHERE seq > 6"],
  ])("finds a %s row at %i after: %s", async (kind, seq, edit) => {
    const plane = await sealedPlane();
    await plane.database.all(edit);
    expect((await plane.verify()).broken).toMatchObject({ kind, seq });
  });

  it("does not hide a change when someone has the plane seal it afresh", async () => {
    const plane = await sealedPlane();
    await plane.database.all("UPDATE audit SET agent_id = 'innocent', seal = NULL");
    await plane.database.all("UPDATE state SET sealed_seq = 0, sealed_seal = ''");
    await plane.sweep();
    expect((await plane.verify()).broken).toMatchObject({ kind: "changed", seq: 8 });
  });
});

it("sweeps arguments, counters, results and previews each in its time, and never an audit row", async () => {
  const plane = await testPlane({ grants: [{ tool: ["demo.write", "demo.merge"] }] });
  const held = await plane.call("demo.merge");
  await plane.call("demo.write", SITE, { key: "k" });
  const rows = await plane.rows({});
  const left = async (laterMs) => {
    plane.clock.now += laterMs;
    await plane.sweep();
    const tables = {
      counters: "counters",
      arguments: "approval_arguments",
      results: "operations WHERE result IS NOT NULL",
      previews: "preview_pages",
    };
    const counts = await Promise.all(Object.values(tables).map((from) => plane.database.all(`SELECT 1 FROM ${from}`)));
    return Object.keys(tables).filter((_, at) => counts[at].length > 0);
  };

  expect(await left(0)).toEqual(["counters", "arguments", "results", "previews"]);
  expect(await left(2 * MINUTE)).toEqual(["arguments", "results", "previews"]);
  expect(await left(60 * MINUTE)).toEqual(["results", "previews"]);
  expect(await left(DAY)).toEqual(["previews"]);
  expect(await left(30 * DAY)).toEqual([]);
  expect(await plane.review(held)).toMatchObject({ status: "lapsed", preview: null });
  expect((await plane.rows({})).map((row) => row.id)).toEqual(rows.map((row) => row.id));
});

it("keeps only an agent's latest unanswered previews", async () => {
  const plane = await testPlane({ grants: [{ tool: "demo.merge" }] });
  for (let hour = 0; hour < 5; hour++) {
    await Promise.all(Array.from({ length: 20 }, (_, number) => plane.call("demo.merge", { ...SITE, number })));
    plane.clock.now += 61 * MINUTE;
  }
  expect(await plane.database.all("SELECT 1 FROM preview_pages")).toHaveLength(60);
});

it("charts calls over time, and brings up runs of denials", async () => {
  const plane = await testPlane({ grants: [{ tool: ["demo.read", "demo.merge"] }] });
  const other = await plane.agent("other");
  await Promise.all([plane.call("demo.read"), plane.call("demo.merge"), plane.call("demo.write")]);
  plane.clock.now += 60 * MINUTE;
  await Promise.all([1, 2, 3, 4, 5].map(() => other.call("demo.read")));
  await plane.settle();

  const { buckets, denial_runs } = await plane.admin("getActivity");
  expect(buckets.filter(({ denied }) => denied)).toEqual([
    { start: "2030-01-01T09:00:00.000Z", allowed: 1, held: 1, denied: 1 },
    { start: "2030-01-01T10:00:00.000Z", allowed: 0, held: 0, denied: 5 },
  ]);
  expect(denial_runs).toMatchObject([{ agent_id: "other", count: 5, last_tool_id: "demo.read" }]);
});
