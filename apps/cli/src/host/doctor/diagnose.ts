import { type Check, DAY_MS, type Status } from "@plane/protocol";
import { count } from "../../output.ts";
import { compareMigrations } from "../migrate.ts";

const CAPACITY_BYTES = 10e9;
/** Less time than this to act in is a fault. */
const MIN_DAYS_LEFT = 30;
/** Below this, the size is mostly the empty schema's, which says little about a row's. */
const ROWS_TO_MEASURE = 1000;
const ASSUMED_ROW_BYTES = 1000;
const HORIZON_DAYS = 36_500;

type Usage = Status["database"];

export interface Diagnosis {
  checks: Check[];
  secrets: Status["secrets"];
  /** `full_at` is null if the database is not growing, or not within a century. */
  database: Usage & { capacity_bytes: number; full_at: string | null };
}

export function diagnose(status: Status, migrationsFolder: string, now: number): Diagnosis {
  const { secrets, database } = status;
  const days = daysUntilFull(database, now);
  const fullAt = days < HORIZON_DAYS ? new Date(now + days * DAY_MS).toISOString() : null;
  return {
    checks: [
      migrationsCheck(status.migrations, migrationsFolder),
      secretsCheck(secrets),
      ...status.checks,
      cronCheck(database),
      storageCheck(database, days, fullAt),
    ],
    secrets,
    database: { ...database, capacity_bytes: CAPACITY_BYTES, full_at: fullAt },
  };
}

function migrationsCheck(applied: string[], folder: string): Check {
  const { pending, unknown } = compareMigrations(folder, applied);
  const name = "migrations";
  if (unknown.length > 0)
    return {
      name,
      status: "failed",
      detail: `the plane is newer than this command (${unknown.join(", ")}); upgrade it`,
    };
  if (pending.length > 0)
    return { name, status: "failed", detail: `not applied: ${pending.join(", ")}; run plane deploy` };
  return { name, status: "ok", detail: `up to date at ${applied.at(-1)}` };
}

/** An unset secret is no fault in itself: the check of the feature that needs it says if it is. */
function secretsCheck(secrets: Status["secrets"]): Check {
  const list = (set: boolean): string =>
    secrets.flatMap((secret) => (secret.set === set ? secret.name : [])).join(", ") || "none";
  return { name: "secrets", status: "ok", detail: `set: ${list(true)}; not set: ${list(false)}` };
}

function cronCheck({ unsealed_rows, audit_rows_last_day }: Usage): Check {
  const unsealed = `${count(unsealed_rows, "audit row")} not sealed yet`;
  return unsealed_rows > audit_rows_last_day
    ? { name: "cron", status: "failed", detail: `${unsealed}, some for over a day; check the cron trigger and its log` }
    : { name: "cron", status: "ok", detail: unsealed };
}

function storageCheck(
  { size_bytes, audit_rows, audit_rows_last_day }: Usage,
  days: number,
  fullAt: string | null,
): Check {
  const size = size_bytes < 1e9 ? `${(size_bytes / 1e6).toFixed(1)} MB` : `${(size_bytes / 1e9).toFixed(2)} GB`;
  const used = `${size} of 10 GB, ${count(audit_rows, "audit row")} (${audit_rows_last_day.toLocaleString("en-US")} in the last day)`;
  const outlook = fullAt
    ? `full in about ${count(Math.round(days), "day")}, on ${fullAt.slice(0, 10)}`
    : "not full within 100 years";
  return {
    name: "storage",
    status: days < MIN_DAYS_LEFT ? "failed" : "ok",
    detail: `${used}; at this rate, ${outlook}`,
  };
}

/** Only the audit grows without bound. A plane younger than a day is judged by the time it has run, an hour at least. */
function daysUntilFull({ size_bytes, audit_rows, audit_rows_last_day, first_row_at }: Usage, now: number): number {
  if (size_bytes >= CAPACITY_BYTES) return 0;
  const ageDays = first_row_at ? (now - Date.parse(first_row_at)) / DAY_MS : 1;
  const rowsPerDay = audit_rows_last_day / Math.min(1, Math.max(ageDays, 1 / 24));
  const rowBytes = audit_rows < ROWS_TO_MEASURE ? ASSUMED_ROW_BYTES : size_bytes / audit_rows;
  return (CAPACITY_BYTES - size_bytes) / (rowsPerDay * rowBytes);
}
