import { AuditFilters } from "@plane/protocol";
import { expect, it } from "vitest";
import { createStore } from "../src/index.ts";
import { freshDatabase } from "./support/d1.ts";

/** Tables that grow with use. A statement may search them, or walk an index in the order that it lists. */
const GROWING =
  /^SCAN (audit|agents|a|rules|rules_on_record|r|o|operations|approvals|approval_arguments|preview_pages|counters)\b(?! USING (COVERING )?INDEX audit_by_timestamp)/;

async function scansOf(work) {
  const database = await freshDatabase();
  await work(createStore(database.binding));
  const statements = database.trips.flat();
  expect(statements.length).toBeGreaterThan(0);
  const plans = await Promise.all(
    statements.map(({ sql, values }) => database.all(`EXPLAIN QUERY PLAN ${sql}`, ...values)),
  );
  return plans.flatMap((plan, at) =>
    plan
      .filter(
        ({ detail }) =>
          GROWING.test(detail) ||
          (detail.includes("TEMP B-TREE FOR ORDER BY") &&
            /FROM (audit|approvals) /.test(statements[at].sql) &&
            !statements[at].sql.includes("json_each") &&
            !statements[at].sql.includes("GROUP BY")),
      )
      .map(({ detail }) => `${detail}: ${statements[at].sql}`),
  );
}

const USUAL = { kind: "call", status: "success", decision: "allow", environment: "development" };
const filters = [
  ...Object.keys(AuditFilters.shape).map((name) => ({ [name]: "x" })),
  {},
  USUAL,
  { ...USUAL, agent_id: "x" },
];

it.each(filters)("lists the audit by %j from an index", async (filter) => {
  const scans = await scansOf(async ({ audit }) => {
    await audit.list({ ...filter, limit: 10 });
    await audit.list({
      ...filter,
      limit: 10,
      since: "2030-01-01",
      until: "2030-02-01",
      cursor: "2030-01-05T00:00:00.000Z~9",
    });
    await audit.list({ ...filter, limit: 10, after: 5 });
  });
  expect(scans).toEqual([]);
});

it("scans no growing table on the path of a call", async () => {
  const versions = { agent: 1, shared: 1, catalogue: 1 };
  const entry = {
    id: "a",
    kind: "call",
    timestamp: "t",
    tool_id: "t",
    decision: "allow",
    decision_reason: "r",
    status: "success",
    duration_ms: 1,
    targets: [],
    resolved: true,
  };
  const call = { id: "op", now: 1, caller: "bot", tool: "demo.write", argumentsHash: "h", approvalId: "apr" };
  const scans = await scansOf(async (store) => {
    await store.admit({ who: "hash", now: 1, cached: versions, counted: true });
    await store.operations.claim({
      ...call,
      tokenHash: "hash",
      versions,
      keyHash: "k",
      takesKeyFrom: "old",
      writeLimit: 5,
      targets: [],
      abandoned: entry,
    });
    await store.operations.finish({
      ...call,
      status: "succeeded",
      reply: { ok: true },
      overflow: null,
      throttled: true,
      entry,
    });
    await store.operations.lastRun("bot", "h");
    await store.counters.refuse({ windowEnd: 1, caller: "bot", tool: "t", recorded: 1 }, entry);
    await store.approvals.request(
      {
        id: "apr",
        caller: "bot",
        operator: null,
        tool_id: "t",
        arguments_hash: "h",
        fingerprint: "f",
        created_at: 1,
        expires_at: 2,
        request: {},
        arguments: "{}",
        pages: [[]],
      },
      20,
    );
  });
  expect(scans).toEqual([]);
});

it("scans no growing table for the console's pages or the sweep", async () => {
  const scans = await scansOf(async (store) => {
    for (const query of [{}, { status: "pending" }, { agent_id: "bot", status: "spent", cursor: "5~5" }])
      await store.approvals.list({ limit: 10, ...query }, 1);
    await store.agents.list({ limit: 10, prefix: "b", cursor: "bo" });
    await store.agents.among(["bot"]);
    await store.rules.list("grant", "bot", { limit: 10 });
    await store.rules.ofAgent("bot");
    await store.audit.activity([1, 2, 3], 5);
    await store.audit.unsealed(10);
    await store.audit.seal({ seq: 0, seal: "" }, [{ seq: 1, seal: "s" }]);
    await store.status(1e12);
    await store.counters.sweep(1, 10, () => {});
    await store.approvals.forgetPreviews(1, 10);
    await store.operations.closeAbandoned(1, 1, 10);
    await store.operations.forgetResults(1, 10);
  });
  expect(scans).toEqual([]);
});
