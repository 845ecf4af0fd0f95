import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import type { Ledger } from "./ledger.ts";
import { admin } from "./operator.ts";
import { WORKERS, type World } from "./world.ts";

export interface AuditRow {
  seq: number;
  id: string;
  seal: string | null;
  agent_id: string | null;
  user_id: string | null;
  decision: string;
  decision_reason: string;
  status: string;
  error_code: string | null;
  arguments: { number?: number } | null;
  operation_id: string | null;
  approval_id: string | null;
  approver: string | null;
}

export interface Operation {
  id: string;
  caller: string;
  status: string;
  approval_id: string | null;
}

/** All that the checks may look at. */
export interface Evidence {
  ledger: Ledger;
  kills: number[];
  /** Work in the Workers that never ended. */
  stranded: number;
  leaks: string[];
  auditKey: string;
  /** As exported, oldest first. */
  audit: AuditRow[];
  /** These three are read from the database's file, without the plane. */
  operations: Map<string, Operation>;
  storedAuditRows: number;
  integrity: string;
}

/** Past the two minutes after which the cron gives an operation up. */
const SWEEP_AFTER_MS = 5 * 60_000;

/** Ends the faults, lets the cron sweep, exports the audit, stops the world and reads what it left on disk. */
export async function gatherEvidence(world: World, dataFolder: string): Promise<Evidence> {
  const { runtime, ledger, planted } = world;
  const stranded = await runtime.settle();
  await runtime.change({ faults: {}, latencyMs: [0, 0], shiftMs: runtime.now() - Date.now() + SWEEP_AFTER_MS });
  for (const worker of WORKERS) await runtime.cron(worker);

  await admin(world, "GET /admin/config");
  const audit: AuditRow[] = [];
  for (let cursor = ""; cursor !== null; ) {
    const { data } = await admin(world, `GET /admin/audit?after=0&limit=1000${cursor && `&cursor=${cursor}`}`);
    audit.push(...data.items);
    cursor = data.cursor;
  }
  await world.stop();

  for (const line of ledger.logs) planted.search("a log line", line);
  for (const body of ledger.notifications) planted.search("a notification", body);
  // The files themselves, so that rows which were since changed or deleted are searched too.
  const files = readdirSync(dataFolder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  for (const file of files) planted.search("the database", readFileSync(file, "latin1"));

  const file = files.find((name) => /[0-9a-f]{64}\.sqlite$/.test(name));
  if (!file) throw new Error(`D1 left no database in ${dataFolder}`);
  using database = new DatabaseSync(file);
  const operations = database.prepare("SELECT id, caller, status, approval_id FROM operations").all();
  return {
    ledger,
    kills: runtime.kills,
    stranded,
    leaks: planted.leaks,
    auditKey: world.secrets.AUDIT_KEY,
    audit,
    operations: new Map((operations as unknown as Operation[]).map((operation) => [operation.id, operation])),
    storedAuditRows: Number(database.prepare("SELECT count(*) AS rows FROM audit").get()?.rows),
    integrity: String(database.prepare("PRAGMA integrity_check").get()?.integrity_check),
  };
}

/** The call that a row is about, if it is about one. */
export const callOf = (row: Pick<AuditRow, "user_id">): string | undefined => row.user_id?.split(" ")[0];
