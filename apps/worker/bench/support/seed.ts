import { createHash } from "node:crypto";

export const AGENTS = 10_000;
export const tokenOf = (agent) => `plane_agent_${createHash("sha256").update(String(agent)).digest("hex")}`;

const counting = (from, count) =>
  `WITH RECURSIVE n (i) AS (SELECT ${from} UNION ALL SELECT i + 1 FROM n LIMIT ${count})`;

/** Agents with ten grants each, written straight into the database. */
export async function seedAgents(db, count) {
  const hashes = Array.from({ length: count }, (_, agent) => createHash("sha256").update(tokenOf(agent)).digest("hex"));
  await db.batch([
    db
      .prepare(
        "INSERT INTO agents (id, status, token_hash, created_at) SELECT 'a' || key, 'active', value, 0 FROM json_each(?)",
      )
      .bind(JSON.stringify(hashes)),
    db.prepare(`${counting(0, count * 10)} INSERT INTO rules SELECT 'grant', 'g' || i, 'a' || (i / 10), json_object('id', 'g' || i,
      'agent', 'a' || (i / 10), 'tool', json_array('github.get_file', 'github.create_issue'), 'environment_scope', '*',
      'resource', iif(i % 10, 'team-' || i || '/*', 'acme/site')) FROM n`),
    db.prepare("INSERT OR IGNORE INTO rules_on_record SELECT * FROM rules"),
  ]);
}

/** A week of calls that ends now, one in twenty of them denied. */
export async function seedAudit(db, count) {
  const stepSeconds = (7 * 86_400) / count;
  for (let from = 0; from < count; from += 50_000) {
    await db
      .prepare(`${counting(from, Math.min(50_000, count - from))}
        INSERT INTO audit (id, kind, timestamp, agent_id, user_id, tool_id, resource, environment, decision, decision_reason, status,
          duration_ms, arguments, targets, resolved, error_code)
        SELECT 'aud_' || lower(hex(randomblob(12))), 'call', strftime('%Y-%m-%dT%H:%M:%fZ', ?1 - (${count} - i) * ?2, 'unixepoch'),
          'a' || (i * 7919 % ${AGENTS}), iif(i % 3, NULL, 'user-' || (i % 100)), 'github.get_file', 'team-' || (i % 500) || '/site',
          iif(i % 50, 'development', 'production'), iif(i % 20, 'allow', 'deny'),
          'Grant g1 lets a1 call github.get_file on team-1/site in development [agent-grant]', iif(i % 20, 'success', 'denied'), 40,
          '{"owner":"team-1","repo":"site","path":"src/index.ts","ref":"main"}',
          '[{"resource":"team-1/site","environment":"development","facts":{"branch":["main"],"path":["src/index.ts"]}}]', 1,
          iif(i % 20, NULL, 'PERMISSION_DENIED')
        FROM n`)
      .bind(Date.now() / 1000, stepSeconds)
      .run();
  }
}
