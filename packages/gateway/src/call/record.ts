import { auditEntry } from "@plane/audit";
import type { AuditEntry, AuditStatus, ErrorBody, ErrorCode, Reply } from "@plane/protocol";
import { announceDenial } from "../notify/events.ts";
import type { Plane, Scope } from "../plane.ts";
import { storeRow } from "../store-row.ts";
import type { Trail } from "./call.ts";

/** Refusals that overrule whatever the rules had decided, as a tool's own denial also does. */
const OVERRULING: readonly ErrorCode[] = [
  "RATE_LIMITED",
  "EMERGENCY_STOP",
  "ENVIRONMENT_MISMATCH",
  "MASKED_CONTENT",
  "TOOL_NOT_FOUND",
];
const DENIALS: readonly ErrorCode[] = [...OVERRULING, "PERMISSION_DENIED", "MANUAL_ONLY", "APPROVAL_REJECTED"];
const STATUS_BY_DECISION = { allow: "success", require_approval: "pending", deny: "denied" } as const;

/** Writes the call's audit row behind the reply. */
export function record(plane: Plane, scope: Scope, trail: Trail, reply: Reply): void {
  if (trail.recorded) return;
  const entry = entryFor(plane, trail, reply);
  scope.defer(storeRow(plane, entry, trail.shared));
  if (entry.kind === "call" && entry.status === "denied" && entry.error_code !== "RATE_LIMITED")
    announceDenial(plane, scope, entry);
}

export function entryFor({ redactor, now }: Plane, { row, verdict }: Trail, reply: Reply): AuditEntry {
  const error = reply.ok ? undefined : reply.error;
  const overrules =
    error && (OVERRULING.includes(error.code) || (error.code === "PERMISSION_DENIED" && verdict?.decision !== "deny"));
  const { decision, decision_reason } = overrules ? overruled(error) : (verdict ?? undecided(error));
  const status = error ? statusOf(error.code) : STATUS_BY_DECISION[decision];
  return auditEntry(
    { ...row, decision, decision_reason, status, error_code: error?.code, duration_ms: now() - row.at },
    redactor,
  );
}

function overruled({ message, source = "registry" }: ErrorBody): NonNullable<Trail["verdict"]> {
  return { decision: "deny", decision_reason: `Refused: ${message} [${source}]` };
}

/** Other errors' messages may quote content, so only the code and the field are kept. */
function undecided(error: ErrorBody | undefined): NonNullable<Trail["verdict"]> {
  const field = error?.field ? ` in ${error.field}` : "";
  return {
    decision: "deny",
    decision_reason: `The call ended before a decision, with ${error?.code}${field} [registry]`,
  };
}

function statusOf(code: ErrorCode): AuditStatus {
  if (code === "APPROVAL_REQUIRED") return "pending";
  if (code === "OUTCOME_UNKNOWN") return "unknown";
  return DENIALS.includes(code) ? "denied" : "error";
}
