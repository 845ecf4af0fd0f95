import { DAY_MS, isoTime, type Status } from "@plane/protocol";
import { type Database, rowsOf, sql } from "./database.ts";

export type StoreStatus = Pick<Status, "migrations" | "database">;

/** Rows are numbered without gaps, so each count is a difference of two numbers rather than a scan. */
export async function readStatus(database: Database, now: number): Promise<StoreStatus> {
  const [migrations, audit] = await database.batch([
    sql`SELECT name FROM d1_migrations ORDER BY id`,
    sql`SELECT total AS audit_rows, total - sealed_seq AS unsealed_rows, (SELECT min(timestamp) FROM audit) AS first_row_at,
        coalesce(total + 1 - (SELECT seq FROM audit WHERE timestamp >= ${isoTime(now - DAY_MS)} ORDER BY timestamp LIMIT 1), 0)
          AS audit_rows_last_day
      FROM state, (SELECT coalesce(max(seq), 0) AS total FROM audit)`,
  ]);
  return {
    migrations: rowsOf<{ name: string }>(migrations).map((row) => row.name),
    database: { ...(rowsOf(audit)[0] as Status["database"]), size_bytes: audit?.meta.size_after ?? 0 },
  };
}
