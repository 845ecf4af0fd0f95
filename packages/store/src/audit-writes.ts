import type { AuditEntry } from "@plane/protocol";
import type { Lane } from "./batcher.ts";
import { jsonChunks, type Statement } from "./database.ts";

// biome-ignore format: one list reads better than twenty-two lines
const COLUMNS = [
  "id", "kind", "timestamp", "agent_id", "user_id", "operator", "tool_id", "resource", "environment", "decision",
  "decision_reason", "status", "duration_ms", "arguments", "targets", "resolved", "error_code", "operation_id",
  "approval_id", "approver", "fingerprint", "made",
] as const satisfies (keyof AuditEntry)[];

const INSERT = `
  INSERT INTO audit (${COLUMNS.join(", ")})
  SELECT ${COLUMNS.map((_, at) => `e.value ->> ${at}`).join(", ")} FROM json_each(?) e
  WHERE NOT EXISTS (SELECT 1 FROM audit WHERE timestamp = e.value ->> ${COLUMNS.indexOf("timestamp")} AND id = e.value ->> 0)`;

/** Appends rows, each once however often it is sent, and only if the condition holds. In it, `e.key` is a row's place. */
export function appendAudit(entries: readonly AuditEntry[], condition?: Statement): Statement[] {
  return jsonChunks(entries.map((entry) => COLUMNS.map((column) => entry[column]))).map((rows) =>
    condition
      ? { sql: `${INSERT} AND ${condition.sql}`, values: [rows, ...condition.values] }
      : { sql: INSERT, values: [rows] },
  );
}

export const auditRows: Lane<AuditEntry, void> = (entries) => ({ statements: appendAudit(entries), read: () => [] });
