import * as z from "zod";
import { Effect, Environment, GivenTime, paging, Target, Time } from "./common.ts";

export const AuditStatus = z.enum(["success", "error", "denied", "pending", "unknown"]);
export type AuditStatus = z.infer<typeof AuditStatus>;

/** An agent's call, its dry run, an operator's manual run, an operator's change, or something the plane noticed. */
export const AuditKind = z.enum(["call", "dry-run", "manual", "admin", "system"]);
export type AuditKind = z.infer<typeof AuditKind>;

const text = z.string().nullable();

export const AuditRow = z.object({
  seq: z.int().describe("The row's place in the order of writing."),
  id: z.string(),
  kind: AuditKind,
  timestamp: Time,
  agent_id: text,
  user_id: text,
  operator: text.describe("Who made a change or a manual run."),
  tool_id: z.string().describe("The tool, or an action such as admin.create_agent."),
  resource: text,
  environment: Environment.nullable(),
  decision: Effect,
  decision_reason: z.string().describe("A sentence that ends in [source]."),
  status: AuditStatus,
  duration_ms: z.number(),
  arguments: z.record(z.string(), z.unknown()).nullable().describe("The shape only; values only of identifiers."),
  targets: z.array(Target),
  resolved: z
    .boolean()
    .describe("False if the call ended before its targets were looked up: their facts are then partial."),
  error_code: text,
  operation_id: text,
  approval_id: text,
  approver: text,
  fingerprint: text,
  made: z
    .record(z.string(), z.union([z.string(), z.number()]))
    .nullable()
    .describe("Ids of what was made."),
  seal: text.describe("The row's link in the chain; null until it is sealed."),
});
export type AuditRow = z.infer<typeof AuditRow>;

/** A row before the store has numbered it. */
export type AuditEntry = Omit<AuditRow, "seq" | "seal">;

const exactly = z.string().max(500).optional();

export const AuditFilters = z.strictObject({
  kind: AuditKind.optional(),
  agent_id: exactly,
  user_id: exactly,
  operator: exactly,
  tool_id: exactly,
  resource: exactly,
  environment: Environment.optional(),
  decision: Effect.optional(),
  status: AuditStatus.optional(),
  error_code: exactly,
  operation_id: exactly,
  approval_id: exactly,
  approver: exactly,
  fingerprint: exactly,
});

export const AuditQuery = AuditFilters.extend({
  since: GivenTime.optional().describe("Inclusive."),
  until: GivenTime.optional().describe("Exclusive."),
  after: z.coerce.number<number>().int().min(0).optional().describe("List oldest first, from the row after this seq."),
  ...paging,
});
export type AuditQuery = z.infer<typeof AuditQuery>;

export const ActivityQuery = z.strictObject({
  hours: z.coerce.number<number>().int().min(1).max(720).default(24),
});

export const DenialRun = z.object({
  agent_id: z.string(),
  count: z.int(),
  first_at: Time,
  last_at: Time,
  last_tool_id: z.string(),
});
export type DenialRun = z.infer<typeof DenialRun>;

export const Activity = z.object({
  bucket_minutes: z.int(),
  buckets: z
    .array(z.object({ start: Time, allowed: z.int(), held: z.int(), denied: z.int() }))
    .describe("Oldest first."),
  denial_runs: z.array(DenialRun).describe("Agents denied five times or more in the period, most first."),
});
export type Activity = z.infer<typeof Activity>;
