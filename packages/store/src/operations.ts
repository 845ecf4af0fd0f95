import { type AuditEntry, HOUR_MS, type OperationStatus, type Reply, type Target } from "@plane/protocol";
import type { Versions } from "./admission.ts";
import { appendAudit } from "./audit-writes.ts";
import type { Batcher, Lane } from "./batcher.ts";
import { type Database, precondition, rowsOf, type Statement, sql } from "./database.ts";
import { windowEnd } from "./windows.ts";

export interface Claim {
  id: string;
  now: number;
  caller: string;
  /** The agent's; `null` for a manual run. */
  tokenHash: string | null;
  /** The versions of the rules that allowed it. */
  versions: Versions;
  tool: string;
  argumentsHash: string;
  keyHash: string | null;
  /** An earlier operation whose hold on the same key has run out. */
  takesKeyFrom: string | null;
  /** The approval that it spends. */
  approvalId: string | null;
  /** Writes allowed this hour; `null` if it is not to be counted. */
  writeLimit: number | null;
  targets: readonly Target[];
  /** The audit row to write should it never be finished. */
  abandoned: AuditEntry;
}

export interface Outcome {
  id: string;
  now: number;
  status: Exclude<OperationStatus, "running">;
  reply: Reply;
  /** The text of a result that was too large for one reply. */
  overflow: string | null;
  /** The upstream turned it away for now, so its idempotency key and its approval can be used again. */
  throttled: boolean;
  approvalId: string | null;
  entry: AuditEntry;
}

export interface StoredOperation {
  id: string;
  tool_id: string;
  arguments_hash: string;
  approval_id: string | null;
  status: OperationStatus;
  started_at: number;
  finished_at: number | null;
  targets: Target[] | null;
  result: Reply | null;
  overflow: string | null;
}

export interface OperationStore {
  /**
   * In one transaction: checks the agent and the rules' versions again, counts the write, spends the approval and
   * records the operation. False if any of it could not be done, and then none of it was.
   */
  claim(claim: Claim): Promise<boolean>;
  /** Undoes a claim that may have been made, but whose call was never sent. */
  release(id: string): Promise<void>;
  finish(outcome: Outcome): Promise<void>;
  get(caller: string, id: string): Promise<StoredOperation | undefined>;
  /** The caller's latest operation with this tool and these arguments, unless it failed. */
  lastRun(
    caller: string,
    argumentsHash: string,
  ): Promise<Pick<StoredOperation, "id" | "status" | "started_at"> | undefined>;
  /** Closes up to `limit` operations that are still running as `unknown`, each with its audit row. Gives how many. */
  closeAbandoned(startedBefore: number, now: number, limit: number): Promise<number>;
  /** Drops the results and frees the keys of up to `limit` operations. Gives how many. */
  forgetResults(startedBefore: number, limit: number): Promise<number>;
}

const CLAIM = `
  INSERT INTO operations (id, caller, tool_id, arguments_hash, key_hash, approval_id, window_end, write_number, status,
    started_at, targets, entry)
  SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7, iif(?8 IS NULL, NULL, written + 1), 'running', ?9, ?10, ?11
  FROM state, (SELECT coalesce((SELECT write_number FROM operations
    WHERE caller = ?2 AND tool_id = ?3 AND window_end = ?7 ORDER BY write_number DESC LIMIT 1), 0) AS written)
  WHERE shared_version = ?12 AND catalogue_version = ?13
    AND (?14 IS NULL OR EXISTS (SELECT 1 FROM agents WHERE id = ?2 AND token_hash = ?14 AND status = 'active'
      AND rules_version = ?15 AND (expires_at IS NULL OR expires_at > ?9)))
    AND (?8 IS NULL OR written < ?8)
    AND (?6 IS NULL OR EXISTS (SELECT 1 FROM approvals
      WHERE id = ?6 AND caller = ?2 AND status = 'approved' AND expires_at > ?9))
  ON CONFLICT DO NOTHING
  RETURNING id`;

/** Each statement is conditional on the one before, since a failed condition must not roll back the batch's neighbours. */
function claimStatements(claim: Claim): Statement[] {
  const { id, now, versions, approvalId, takesKeyFrom } = claim;
  const statements: Statement[] = [];
  if (takesKeyFrom) statements.push(sql`UPDATE operations SET key_hash = NULL WHERE id = ${takesKeyFrom}`);
  statements.push({
    sql: CLAIM,
    // biome-ignore format: in the order of the statement's numbers
    values: [
      id, claim.caller, claim.tool, claim.argumentsHash, claim.keyHash, approvalId, windowEnd(now, HOUR_MS),
      claim.writeLimit, now, JSON.stringify(claim.targets), JSON.stringify(claim.abandoned), versions.shared,
      versions.catalogue, claim.tokenHash, versions.agent,
    ],
  });
  if (approvalId) {
    statements.push(sql`UPDATE approvals SET status = 'spent', open = 0, operation_id = ${id}
      WHERE id = ${approvalId} AND status = 'approved' AND EXISTS (SELECT 1 FROM operations WHERE id = ${id})
      RETURNING id`);
  }
  return statements;
}

/** A claim holds if its last statement returned a row. */
const claims: Lane<Claim, boolean> = (inputs) => {
  const each = inputs.map(claimStatements);
  return {
    statements: each.flat(),
    read: (results) => each.map(({ length }) => rowsOf(results.splice(0, length).at(-1)).length > 0),
  };
};

/** Opens again the approval that an operation spent. A request that asked for the same call meanwhile is needless then. */
function giveBack(operationId: string): Statement[] {
  const spent = "id = (SELECT approval_id FROM operations WHERE id = ?1) AND operation_id = ?1";
  return [
    `DELETE FROM approvals WHERE open = 1 AND status = 'pending'
      AND (caller, tool_id, fingerprint) = (SELECT caller, tool_id, fingerprint FROM approvals WHERE ${spent})`,
    `UPDATE OR IGNORE approvals SET status = 'approved', open = 1, operation_id = NULL WHERE ${spent}
      AND NOT EXISTS (SELECT 1 FROM operators o WHERE o.id = decided_by AND o.status = 'revoked')`,
    `DELETE FROM approval_arguments WHERE approval_id = (SELECT id FROM approvals WHERE ${spent})`,
  ].map((text) => ({ sql: text, values: [operationId] }));
}

/** They are kept past the claim, so that an approval that is given back is whole. */
function forgetArguments(approvalId: string): Statement {
  return sql`DELETE FROM approval_arguments WHERE approval_id = ${approvalId}`;
}

const outcomes: Lane<Outcome, void> = (inputs) => ({
  statements: [
    ...inputs.flatMap(({ id, now, status, reply, overflow, throttled, approvalId }) => [
      sql`UPDATE operations SET status = ${status}, finished_at = ${now}, result = ${JSON.stringify(reply)},
        overflow = ${overflow}, entry = NULL, key_hash = iif(${Number(throttled)}, NULL, key_hash) WHERE id = ${id}`,
      ...(approvalId ? (throttled ? giveBack(id) : [forgetArguments(approvalId)]) : []),
    ]),
    ...appendAudit(inputs.map((input) => input.entry)),
  ],
  read: () => [],
});

export function operationStore(database: Database, batcher: Batcher): OperationStore {
  return {
    async claim(claim) {
      if (await batcher.submit(claims, claim)) return true;
      // A claim that was sent twice finds nothing left to do the second time.
      return (await database.first(sql`SELECT 1 FROM operations WHERE id = ${claim.id}`)) !== undefined;
    },

    async release(id) {
      await database.batch([...giveBack(id), sql`DELETE FROM operations WHERE id = ${id} AND status = 'running'`]);
    },

    finish: (outcome) => batcher.submit(outcomes, outcome),

    async get(caller, id) {
      const row = await database.first<
        Omit<StoredOperation, "targets" | "result"> & Record<"targets" | "result", string | null>
      >(
        sql`SELECT id, tool_id, arguments_hash, approval_id, status, started_at, finished_at, targets, result, overflow
          FROM operations WHERE id = ${id} AND caller = ${caller}`,
      );
      return row && { ...row, targets: JSON.parse(row.targets ?? "null"), result: JSON.parse(row.result ?? "null") };
    },

    lastRun: (caller, argumentsHash) =>
      database.first(sql`SELECT id, status, started_at FROM operations
        WHERE caller = ${caller} AND arguments_hash = ${argumentsHash} AND status != 'failed' ORDER BY rowid DESC LIMIT 1`),

    async closeAbandoned(startedBefore, now, limit) {
      const rows = await database.all<{ id: string; entry: string }>(
        sql`SELECT id, entry FROM operations WHERE status = 'running' AND started_at < ${startedBefore} LIMIT ${limit}`,
      );
      if (rows.length === 0) return 0;
      const ids = JSON.stringify(rows.map((row) => row.id));
      await database.transact([
        sql`UPDATE operations SET status = 'unknown', finished_at = ${now}, entry = NULL
          WHERE id IN (SELECT value FROM json_each(${ids})) AND status = 'running'`,
        precondition(sql`changes() = ${rows.length}`),
        sql`DELETE FROM approval_arguments WHERE approval_id IN (
          SELECT approval_id FROM operations WHERE id IN (SELECT value FROM json_each(${ids})))`,
        ...appendAudit(rows.map((row) => JSON.parse(row.entry))),
      ]);
      return rows.length;
    },

    async forgetResults(startedBefore, limit) {
      const [result] = await database.batch([
        sql`UPDATE operations SET targets = NULL, result = NULL, overflow = NULL, key_hash = NULL WHERE rowid IN (
          SELECT rowid FROM operations WHERE targets IS NOT NULL AND started_at < ${startedBefore} LIMIT ${limit})`,
      ]);
      return result?.meta.changes ?? 0;
    },
  };
}
