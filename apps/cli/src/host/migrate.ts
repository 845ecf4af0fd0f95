import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Miniflare } from "miniflare";

type Database = Awaited<ReturnType<Miniflare["getD1Database"]>>;

/** Wrangler's own table, so that either tool can carry on from the other. */
const LEDGER = `CREATE TABLE IF NOT EXISTS d1_migrations (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  name TEXT UNIQUE,
  applied_at TIMESTAMP DEFAULT CURRENT_TIMESTAMP NOT NULL
)`;

export interface MigrationState {
  /** In the folder, and not applied. */
  pending: string[];
  /** Applied, and not in the folder: a newer release has migrated this database. */
  unknown: string[];
}

export function compareMigrations(folder: string, applied: readonly string[]): MigrationState {
  const shipped = readdirSync(folder)
    .filter((name) => name.endsWith(".sql"))
    .sort();
  return {
    pending: shipped.filter((name) => !applied.includes(name)),
    unknown: applied.filter((name) => !shipped.includes(name)),
  };
}

/** Applies each pending migration in one transaction with its record. A newer release's database is left untouched. */
export async function migrate(db: Database, folder: string): Promise<MigrationState> {
  await db.prepare(LEDGER).run();
  const applied: [string][] = await db.prepare("SELECT name FROM d1_migrations").raw();
  const state = compareMigrations(folder, applied.flat());
  if (state.unknown.length > 0) return state;
  for (const name of state.pending) {
    // A migration's statements each end with a semicolon at a line's end.
    const statements = readFileSync(join(folder, name), "utf8")
      .split(/;\r?$/m)
      .filter((text) => text.trim());
    await db.batch([
      ...statements.map((text) => db.prepare(text)),
      db.prepare("INSERT INTO d1_migrations (name) VALUES (?)").bind(name),
    ]);
  }
  return state;
}
