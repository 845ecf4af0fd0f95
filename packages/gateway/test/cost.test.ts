import { expect, it } from "vitest";
import { SITE, testPlane } from "./support/plane.ts";

const HOUR_END = Date.parse("2030-01-01T10:00:00Z");
const EACH = "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT 2000)";

/** One busy agent's past, among many other agents. */
const HISTORY = [
  `${EACH} INSERT INTO agents (id, status, token_hash, created_at) SELECT 'a' || i, 'active', 'h' || i, 0 FROM n`,
  `${EACH} INSERT INTO rules SELECT 'grant', 'g' || i, 'a' || i, json_object('id', 'g' || i, 'agent', 'a' || i) FROM n`,
  "INSERT INTO rules_on_record SELECT * FROM rules WHERE agent_id GLOB 'a*'",
  `${EACH} INSERT INTO counters SELECT i, 'attempts', 'bot', 'demo.write', 1, NULL FROM n`,
  `${EACH} INSERT INTO operations (id, caller, tool_id, arguments_hash, key_hash, window_end, write_number, status, started_at)
    SELECT 'o' || i, 'bot', iif(i % 2, 'demo.write', 'demo.merge'), 'x', 'k' || i, ${HOUR_END}, i, 'succeeded', 0 FROM n`,
  `${EACH} INSERT INTO approvals (id, caller, manual, tool_id, arguments_hash, fingerprint, status, open, created_at, expires_at, pages, request)
    SELECT 'p' || i, 'bot', 0, 'demo.merge', 'x', 'f' || i, 'spent', 0, i, i, 1, '{}' FROM n`,
  `${EACH} INSERT INTO audit (id, kind, timestamp, agent_id, tool_id, decision, decision_reason, status, duration_ms, targets, resolved)
    SELECT 'r' || i, 'call', '2029', 'bot', 'demo.write', 'allow', '', 'success', 0, '[]', 1 FROM n`,
];

it("reads few rows for any call, however long the history", async () => {
  const plane = await testPlane({ grants: [{ tool: ["demo.read", "demo.write", "demo.merge"] }] });
  await plane.admin("createLimit", { body: { agent: "*", tool: "*", writes_per_hour: 1e6 } });
  for (const statement of HISTORY) await plane.database.all(statement);
  const costly = [];
  plane.database.intercept = async (send) => {
    const statements = plane.database.trips.at(-1);
    const results = await send();
    for (const [at, { meta }] of results.entries())
      if (meta.rows_read > 100) costly.push([meta.rows_read, statements[at].sql]);
    return results;
  };

  const replies = [
    await plane.call("demo.read"),
    await plane.call("demo.write"),
    await plane.call("demo.write", SITE, { key: "k" }),
    await plane.call("demo.write", SITE, { key: "k" }),
  ];
  replies.push(await plane.run((await plane.approve(await plane.call("demo.merge"))).id));
  await plane.grant({ tool: "demo.rare" });
  await plane.admin("revokeAgent", { params: { id: "a1" } });
  await plane.settle();

  expect(replies.map((reply) => reply.ok)).toEqual(Array(5).fill(true));
  expect(costly).toEqual([]);
});
