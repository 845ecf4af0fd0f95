import type { AuditEntry } from "@plane/protocol";
import { appendAudit } from "./audit-writes.ts";
import type { Batcher, Lane } from "./batcher.ts";
import { type Database, precondition, rowsOf, type Statement, sql } from "./database.ts";

interface Counter {
  windowEnd: number;
  caller: string;
  tool: string;
}

export interface RefusalCounter extends Counter {
  /** How many of the window's refusals get an audit row of their own. */
  recorded: number;
}

/** A closed window with more refusals than were recorded. */
export interface RefusalRun extends RefusalCounter {
  count: number;
}

export interface CounterStore {
  /** Adds one and gives the new count. */
  bump(kind: "denials" | "notices" | "sign-ins", counter: Counter): Promise<number>;
  /** Counts a refusal, and appends its audit row unless the window has had its share. */
  refuse(counter: RefusalCounter, entry: AuditEntry): Promise<void>;
  /** Removes up to `limit` counters of closed windows, with one audit row for each run of refusals. Gives how many. */
  sweep(before: number, limit: number, summarise: (run: RefusalRun) => AuditEntry): Promise<number>;
}

const LINGER_MS = 10;

function raise(kind: string, { windowEnd, caller, tool }: Counter, by: number, recorded: number | null): Statement {
  return sql`INSERT INTO counters VALUES (${windowEnd}, ${kind}, ${caller}, ${tool}, ${by}, ${recorded})
    ON CONFLICT DO UPDATE SET count = count + excluded.count RETURNING count`;
}

const bumps: Lane<[string, Counter], number> = (inputs) => ({
  statements: inputs.map(([kind, counter]) => raise(kind, counter, 1, null)),
  read: (results) => results.map((result) => rowsOf<{ count: number }>(result)[0]?.count ?? 0),
});

const refusals: Lane<[RefusalCounter, AuditEntry], void> = (inputs) => ({
  statements: [...Map.groupBy(inputs, ([counter]) => JSON.stringify(counter)).values()].flatMap((run) => {
    const [counter] = run[0] as [RefusalCounter, AuditEntry];
    const { windowEnd, caller, tool, recorded } = counter;
    const hasRoom = sql`e.key + coalesce((SELECT count FROM counters
      WHERE window_end = ${windowEnd} AND kind = 'refusals' AND caller = ${caller} AND tool_id = ${tool}), 0) < ${recorded}`;
    const entries = run.slice(0, recorded).map(([, entry]) => entry);
    return [...appendAudit(entries, hasRoom), raise("refusals", counter, run.length, recorded)];
  }),
  read: () => [],
});

export function counterStore(database: Database, batcher: Batcher): CounterStore {
  return {
    bump: (kind, counter) => batcher.submit(bumps, [kind, counter], LINGER_MS),
    refuse: (counter, entry) => batcher.submit(refusals, [counter, entry], LINGER_MS),

    async sweep(before, limit, summarise) {
      const [found, removed] = await database.batch([
        sql`SELECT window_end AS windowEnd, caller, tool_id AS tool, count, recorded FROM counters
          WHERE window_end < ${before} AND count > recorded LIMIT ${limit}`,
        sql`DELETE FROM counters WHERE (window_end, kind, caller, tool_id) IN (
          SELECT window_end, kind, caller, tool_id FROM counters
          WHERE window_end < ${before} AND count <= coalesce(recorded, count) LIMIT ${limit})`,
      ]);
      const runs = rowsOf<RefusalRun>(found);
      if (runs.length > 0) {
        await database.transact([
          sql`DELETE FROM counters WHERE (window_end, kind, caller, tool_id) IN (
            SELECT value ->> 'windowEnd', 'refusals', value ->> 'caller', value ->> 'tool' FROM json_each(${JSON.stringify(runs)}))`,
          // An overlapping run that got there first has written the rows.
          precondition(sql`changes() = ${runs.length}`),
          ...appendAudit(runs.map(summarise)),
        ]);
      }
      return Math.max(runs.length, removed?.meta.changes ?? 0);
    },
  };
}
