import { CliError } from "../../errors.ts";
import { compareMigrations } from "../migrate.ts";
import { shippedConfig } from "../release.ts";
import type { Deployed } from "./worker.ts";
import type { Wrangler } from "./wrangler.ts";

export interface Database {
  name: string;
  uuid: string;
}

export interface DatabasePlan {
  /** Left out if it has yet to be created. */
  database: Database | undefined;
  pendingMigrations: string[];
  /** The Time Travel bookmark of a database that a plane has used. */
  bookmark: string | undefined;
}

const PLANE_TABLES = ["d1_migrations", "state", "rules", "audit"];

const listDatabases = (wrangler: Wrangler): Promise<Database[]> => wrangler.json("d1", "list");

/** A deployed plane keeps the database that it is bound to. A new one takes the one with its name, unless that is in other use. */
export async function planDatabase(
  wrangler: Wrangler,
  name: string,
  deployed: Deployed | undefined,
): Promise<DatabasePlan> {
  const database = (await listDatabases(wrangler)).find((each) =>
    deployed ? each.uuid === deployed.databaseId : each.name === name,
  );
  if (deployed && !database)
    throw new CliError(`the database ${deployed.databaseId}, which ${name} is bound to, is not in this account`);

  const applied = database ? await appliedMigrations(wrangler, database, deployed !== undefined) : [];
  const { pending, unknown } = compareMigrations(shippedConfig().d1_databases[0].migrations_dir, applied);
  if (unknown.length > 0)
    throw new CliError(`the database ${database?.name} has migrations that this release lacks: ${unknown.join(", ")}`, {
      hint: deployed ? "deploy with a newer release of plane" : "if it is not a plane's, choose another --name",
    });

  const point =
    database && applied.length > 0
      ? await wrangler.json<{ bookmark: string }>("d1", "time-travel", "info", database.name)
      : undefined;
  return { database, pendingMigrations: pending, bookmark: point?.bookmark };
}

async function appliedMigrations(wrangler: Wrangler, database: Database, bound: boolean): Promise<string[]> {
  const names = async (sql: string): Promise<string[]> =>
    (await query<{ name: string }>(wrangler, database, sql)).map(({ name }) => name);
  const ledger = "SELECT name FROM d1_migrations";
  if (bound) return names(ledger);

  const tables = await names("SELECT name FROM sqlite_master WHERE type = 'table'");
  if (tables.every((table) => /^(_cf_|sqlite_|d1_migrations$)/.test(table))) return [];
  // The ledger alone would not tell: any project's first migration may have the same name as ours.
  if (!PLANE_TABLES.every((table) => tables.includes(table)))
    throw new CliError(`the database ${database.name} exists and is not a plane's`, {
      hint: "choose another name with --name",
    });
  return names(ledger);
}

export async function countSealedRows(wrangler: Wrangler, database: Database): Promise<number> {
  const [state] = await query<{ sealed_seq: number }>(wrangler, database, "SELECT sealed_seq FROM state");
  return state?.sealed_seq ?? 0;
}

async function query<Row>(wrangler: Wrangler, database: Database, sql: string): Promise<Row[]> {
  const answers = await wrangler.json<{ results: Row[] }[]>(
    "d1",
    "execute",
    database.name,
    "--remote",
    "--command",
    sql,
  );
  return answers.flatMap(({ results }) => results);
}

export async function createDatabase(wrangler: Wrangler, name: string): Promise<Database> {
  await wrangler.run("d1", "create", name, "--no-update-config");
  const database = (await listDatabases(wrangler)).find((each) => each.name === name);
  if (!database)
    throw new CliError(`the database ${name} was created, but is not listed yet`, { hint: "run plane deploy again" });
  return database;
}
