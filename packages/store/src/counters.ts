import type { AuditEntry } from "@plane/protocol";
import { appendAudit } from "./audit-writes.ts";
import type { Batcher, Lane } from "./batcher.ts";
import { type Database, precondition, rowsOf, type Statement, sql } from "./database.ts";

export interface Counter {
  windowEnd: number;
  caller: string;
  tool: string;
}

/** A closed window in which more than one attempt was refused. */
export interface RefusalRun {
  first: AuditEntry;
  count: number;
  windowEnd: number;
}

export interface CounterStore {
  /** Adds one and gives the new count. */
  bump(kind: "denials" | "notices", counter: Counter): Promise<number>;
  /** Counts a refusal. Only the window's first gets its audit row. */
  refuse(counter: Counter, entry: AuditEntry): Promise<void>;
  /** Removes up to `limit` counters of closed windows, with one audit row for each run of refusals. Gives how many. */
  sweep(before: number, limit: number, summarise: (run: RefusalRun) => AuditEntry): Promise<number>;
}

const LINGER_MS = 10;

function raise(kind: string, { windowEnd, caller, tool }: Counter, by: number, entry: string | null): Statement {
  return sql`INSERT INTO counters VALUES (${windowEnd}, ${kind}, ${caller}, ${tool}, ${by}, ${entry})
    ON CONFLICT DO UPDATE SET count = count + excluded.count RETURNING count`;
}

const bumps: Lane<[string, Counter], number> = (inputs) => ({
  statements: inputs.map(([kind, counter]) => raise(kind, counter, 1, null)),
  read: (results) => results.map((result) => rowsOf<{ count: number }>(result)[0]?.count ?? 0),
});

const refusals: Lane<[Counter, AuditEntry], void> = (inputs) => ({
  statements: [...Map.groupBy(inputs, ([counter]) => JSON.stringify(counter)).values()].flatMap((run) => {
    const [counter, entry] = run[0] as [Counter, AuditEntry];
    const isFirst = sql`NOT EXISTS (SELECT 1 FROM counters
      WHERE window_end = ${counter.windowEnd} AND kind = 'refusals' AND caller = ${counter.caller} AND tool_id = ${counter.tool})`;
    return [...appendAudit([entry], isFirst), raise("refusals", counter, run.length, JSON.stringify(entry))];
  }),
  read: () => [],
});

export function counterStore(database: Database, batcher: Batcher): CounterStore {
  return {
    bump: (kind, counter) => batcher.submit(bumps, [kind, counter], LINGER_MS),
    refuse: (counter, entry) => batcher.submit(refusals, [counter, entry], LINGER_MS),

    async sweep(before, limit, summarise) {
      const [runs, removed] = await database.batch([
        sql`SELECT window_end, caller, tool_id, count, first_entry FROM counters
          WHERE window_end < ${before} AND kind = 'refusals' AND count > 1 LIMIT ${limit}`,
        sql`DELETE FROM counters WHERE (window_end, kind, caller, tool_id) IN (
          SELECT window_end, kind, caller, tool_id FROM counters
          WHERE window_end < ${before} AND NOT (kind = 'refusals' AND count > 1) LIMIT ${limit})`,
      ]);
      const rows = rowsOf<{ window_end: number; caller: string; tool_id: string; count: number; first_entry: string }>(
        runs,
      );
      if (rows.length > 0) {
        const keys = JSON.stringify(rows.map((row) => [row.window_end, row.caller, row.tool_id]));
        await database.transact([
          sql`DELETE FROM counters WHERE (window_end, kind, caller, tool_id) IN (
            SELECT value ->> 0, 'refusals', value ->> 1, value ->> 2 FROM json_each(${keys}))`,
          // An overlapping run that got there first has written the rows.
          precondition(sql`changes() = ${rows.length}`),
          ...appendAudit(
            rows.map((row) =>
              summarise({ first: JSON.parse(row.first_entry), count: row.count, windowEnd: row.window_end }),
            ),
          ),
        ]);
      }
      return Math.max(rows.length, removed?.meta.changes ?? 0);
    },
  };
}
