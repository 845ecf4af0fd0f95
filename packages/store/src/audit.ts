import type { Checkpoint } from "@plane/audit";
import {
  type Activity,
  type AuditEntry,
  type AuditQuery,
  type AuditRow,
  type DenialRun,
  isoTime,
  type Page,
} from "@plane/protocol";
import { auditRows } from "./audit-writes.ts";
import type { Batcher } from "./batcher.ts";
import {
  type Database,
  precondition,
  readCursor,
  rowsOf,
  type Statement,
  sql,
  toPage,
  type Value,
} from "./database.ts";

export interface AuditStore {
  /** Rides on the next batch, or after a moment starts one. */
  append(entry: AuditEntry): Promise<void>;
  list(query: AuditQuery): Promise<Page<AuditRow>>;
  get(seq: number): Promise<AuditRow | undefined>;
  /** Counts calls between each pair of neighbouring times, and finds the agents denied at least `minDenials` times. */
  activity(edges: readonly number[], minDenials: number): Promise<Omit<Activity, "bucket_minutes">>;
  unsealed(limit: number): Promise<{ head: Checkpoint; rows: AuditRow[] }>;
  /** False if another run has moved the head meanwhile. */
  seal(head: Checkpoint, links: readonly Checkpoint[]): Promise<boolean>;
}

const LINGER_MS = 10;

/** The filters, most selective first, each with the usual value that its index leaves out. */
const FILTERS = Object.entries({
  operation_id: null,
  approval_id: null,
  fingerprint: null,
  approver: null,
  operator: null,
  user_id: null,
  agent_id: null,
  error_code: null,
  resource: null,
  kind: "call",
  status: "success",
  decision: "allow",
  tool_id: null,
  environment: "development",
}) as [keyof AuditQuery, string | null][];

type StoredRow = Omit<AuditRow, "arguments" | "targets" | "made" | "resolved"> & {
  arguments: string | null;
  targets: string;
  made: string | null;
  resolved: number;
};

function toRow(row: StoredRow): AuditRow {
  return {
    ...row,
    arguments: JSON.parse(row.arguments ?? "null"),
    targets: JSON.parse(row.targets),
    made: JSON.parse(row.made ?? "null"),
    resolved: row.resolved === 1,
  };
}

function listStatement(query: AuditQuery): Statement {
  const terms = ["1"];
  const values: Value[] = [];
  const where = (term: string, ...bound: Value[]): void => {
    terms.push(term);
    values.push(...bound);
  };

  let index: string | undefined;
  for (const [column, usual] of FILTERS) {
    const value = query[column];
    if (value === undefined) continue;
    where(`${column} = ?`, value);
    if (index || value === usual) continue;
    index = column;
    // SQLite uses a partial index only if the query repeats its condition.
    if (usual) where(`${column} != '${usual}'`);
  }
  if (query.since) where("timestamp >= ?", isoTime(Date.parse(query.since)));
  if (query.until) where("timestamp < ?", isoTime(Date.parse(query.until)));

  const [time, seq] = query.cursor ? readCursor(query.cursor, /^(.+)~(-?\d{1,15})$/) : [];
  const forwards = query.after !== undefined;
  // From the very start, nothing is skipped: a row slipped in with a number below 1 must be seen.
  if (forwards && (seq || query.after)) where("seq > ?", Number(seq ?? query.after));
  if (!forwards && time) where("timestamp <= ? AND (timestamp < ? OR seq < ?)", time, time, Number(seq));

  const [access, order] = forwards
    ? ["NOT INDEXED", "seq"]
    : [`INDEXED BY audit_by_${index ?? "timestamp"}`, "timestamp DESC, seq DESC"];
  return {
    sql: `SELECT * FROM audit ${access} WHERE ${terms.join(" AND ")} ORDER BY ${order} LIMIT ?`,
    values: [...values, query.limit + 1],
  };
}

export function auditStore(database: Database, batcher: Batcher): AuditStore {
  return {
    append: (entry) => batcher.submit(auditRows, entry, LINGER_MS),

    async list(query) {
      await batcher.flush();
      const rows = await database.all<StoredRow>(listStatement(query));
      return toPage(rows, query.limit, (row) => `${row.timestamp}~${row.seq}`, toRow);
    },

    async get(seq) {
      const row = await database.first<StoredRow>(sql`SELECT * FROM audit WHERE seq = ${seq}`);
      return row && toRow(row);
    },

    async activity(edges, minDenials) {
      await batcher.flush();
      const times = edges.map(isoTime);
      const spans = times.slice(1).map((end, at) => [times[at], end]);
      const [buckets, runs] = await database.batch([
        sql`SELECT (
            SELECT json_object('start', span.value ->> 0, 'allowed', count(*) FILTER (WHERE decision = 'allow'),
              'held', count(*) FILTER (WHERE status = 'pending'), 'denied', count(*) FILTER (WHERE status = 'denied'))
            FROM audit INDEXED BY audit_by_timestamp
            WHERE timestamp >= span.value ->> 0 AND timestamp < span.value ->> 1 AND kind = 'call') AS bucket
          FROM json_each(${JSON.stringify(spans)}) span ORDER BY span.key`,
        sql`SELECT agent_id, count, first_at, last_at, (SELECT tool_id FROM audit WHERE seq = last_seq) AS last_tool_id
          FROM (
            SELECT agent_id, count(*) AS count, min(timestamp) AS first_at, max(timestamp) AS last_at, max(seq) AS last_seq
            FROM audit INDEXED BY audit_by_status
            WHERE status = 'denied' AND status != 'success' AND timestamp >= ${times[0] ?? ""} AND kind = 'call'
            GROUP BY agent_id HAVING count >= ${minDenials} ORDER BY count DESC LIMIT 20)`,
      ]);
      return {
        buckets: rowsOf<{ bucket: string }>(buckets).map((row) => JSON.parse(row.bucket)),
        denial_runs: rowsOf<DenialRun>(runs),
      };
    },

    async unsealed(limit) {
      await batcher.flush();
      const [head, rows] = await database.batch([
        sql`SELECT sealed_seq AS seq, sealed_seal AS seal FROM state`,
        sql`SELECT * FROM audit WHERE seq > (SELECT sealed_seq FROM state) ORDER BY seq LIMIT ${limit}`,
      ]);
      return { head: rowsOf<Checkpoint>(head)[0] as Checkpoint, rows: rowsOf<StoredRow>(rows).map(toRow) };
    },

    seal(head, links) {
      const last = links.at(-1) ?? head;
      // A seal is written once. Were the head wound back to have changed rows sealed afresh, they would keep the old ones.
      return database.transact([
        precondition(sql`sealed_seq = ${head.seq}`),
        sql`UPDATE audit SET seal = link.value ->> 'seal' FROM json_each(${JSON.stringify(links)}) link
          WHERE seq = link.value ->> 'seq' AND seal IS NULL`,
        sql`UPDATE state SET sealed_seq = ${last.seq}, sealed_seal = ${last.seal}`,
      ]);
    },
  };
}
