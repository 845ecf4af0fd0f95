import { type AuditEntry, clip, isoTime, newId } from "@plane/protocol";
import type { Redactor } from "@plane/redact";
import { MAX_RESOURCE, recordTargets } from "./targets.ts";

type Given = Pick<AuditEntry, "kind" | "tool_id" | "decision" | "decision_reason" | "status">;

/** What is known of an event. Whatever is left out is `null`. */
export interface AuditFields extends Given, Partial<Omit<AuditEntry, keyof Given | "id" | "timestamp">> {
  /** When it began, in epoch milliseconds. */
  at: number;
}

const MAX_NAME = 200;
const MAX_REASON = 2000;

/** The one door into the audit: every text that came from outside is masked, and only then shortened. */
export function auditEntry(fields: AuditFields, redactor: Redactor): AuditEntry {
  const text = (value: string | null | undefined, length: number): string | null =>
    value ? clip(redactor.redact(value), length).toWellFormed() : null;
  const deep = <Value>(value: Value | undefined): Value | null =>
    value ? (redactor.redactDeep(value) as Value) : null;
  return {
    id: newId("aud"),
    kind: fields.kind,
    timestamp: isoTime(fields.at),
    agent_id: fields.agent_id ?? null,
    user_id: text(fields.user_id, MAX_NAME),
    operator: fields.operator ?? null,
    tool_id: text(fields.tool_id, MAX_NAME) ?? "",
    resource: text(fields.resource, MAX_RESOURCE),
    environment: fields.environment ?? null,
    decision: fields.decision,
    decision_reason: shortReason(redactor.redact(fields.decision_reason)),
    status: fields.status,
    duration_ms: Math.round(fields.duration_ms ?? 0),
    arguments: deep(fields.arguments),
    targets: recordTargets(fields.targets ?? [], redactor),
    resolved: fields.resolved ?? false,
    error_code: fields.error_code ?? null,
    operation_id: fields.operation_id ?? null,
    approval_id: fields.approval_id ?? null,
    approver: fields.approver ?? null,
    fingerprint: fields.fingerprint ?? null,
    made: deep(fields.made),
  };
}

/** Keeps the `[source]` at the end. */
function shortReason(reason: string): string {
  if (reason.length <= MAX_REASON) return reason.toWellFormed();
  return `${clip(reason, MAX_REASON)} ${clip(reason.slice(reason.lastIndexOf("[")), MAX_NAME)}`.toWellFormed();
}
