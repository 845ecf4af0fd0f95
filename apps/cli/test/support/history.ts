const CALL = {
  kind: "call",
  agent_id: "bot",
  user_id: null,
  operator: null,
  tool_id: "github.get_file",
  resource: "acme/site",
  environment: "development",
  decision: "allow",
  decision_reason: "Grant read lets bot call github.get_file on acme/site in development [agent-grant]",
  status: "success",
  duration_ms: 12,
  arguments: { owner: "acme", repo: "site", path: "docs/a.md" },
  resolved: true,
  error_code: null,
  operation_id: null,
  approval_id: null,
  approver: null,
  fingerprint: null,
  made: null,
};

/** An allowed read, unless `fields` say otherwise. */
export function callRow({ facts = { branch: ["main"], path: ["docs/a.md"] }, ...fields } = {}) {
  const row = { ...CALL, id: `aud_${crypto.randomUUID()}`, timestamp: new Date().toISOString(), ...fields };
  return { targets: [{ resource: row.resource, environment: row.environment, facts }], ...row };
}

/** Writes more history straight into D1 than there would be time to make by calling. */
export async function seedHistory(db, total, fieldsOf = () => ({})) {
  const columns = Object.keys(callRow());
  const values = columns.map((column) => `value ->> '${column}'`);
  const insert = db.prepare(`INSERT INTO audit (${columns}) SELECT ${values} FROM json_each(?)`);
  for (let done = 0; done < total; done += 1000) {
    const rows = Array.from({ length: Math.min(1000, total - done) }, (_, at) => callRow(fieldsOf(done + at)));
    await insert.bind(JSON.stringify(rows)).run();
  }
}
