import { auditEntry, recordTargets } from "@plane/audit";
import type { CallDecision } from "@plane/policy";
import { newId, type Reply } from "@plane/protocol";
import type { OpenApproval } from "@plane/store";
import type { Plane } from "../plane.ts";
import { sleep } from "../sleep.ts";
import type { ParsedCall } from "./call.ts";
import { question } from "./decide.ts";
import { writeLimit } from "./limits.ts";
import { entryFor } from "./record.ts";
import type { Ran } from "./tool-steps.ts";

/** Far more than the audit keeps, since the rules are asked about these facts again before a result is repeated. */
const MAX_FACT_BYTES = 256 * 1024;

/** Within the 30 s that work behind a reply is given. */
const RELEASE_DELAYS_MS = [0, 250, 1000, 3000, 6000, 10_000];

export interface Claimed {
  id: string;
  approvalId: string | null;
}

/** `undefined` if something changed since the call was admitted. Nothing was counted, spent or recorded then. */
export async function claim(
  call: ParsedCall,
  decision: CallDecision,
  approval: OpenApproval | undefined,
): Promise<Claimed | undefined> {
  const { plane, scope, admission, tool, trail } = call;
  // The transaction notices a changed rule, but not a grant that ran out while the upstream was being read.
  if (call.rules.engine.decide(question(call, tool.name, decision.targets)).decision !== decision.decision)
    return undefined;

  const id = newId("op");
  const approvalId = approval?.id ?? null;
  const row = { ...trail.row, operation_id: id, approval_id: approvalId, approver: approval?.decided_by };
  const source = call.manual ? "operator" : decision.source;
  const reason = approval
    ? `${approval.decided_by} ${call.manual ? "ran" : "approved"} this call [${source}]`
    : decision.reason;
  const verdict = { decision: "allow", decision_reason: reason } as const;
  const limit = tool.writes && !call.manual ? writeLimit(call) : null;

  try {
    const claimed = await plane.store.operations.claim({
      id,
      now: plane.now(),
      caller: admission.caller,
      tokenHash: call.tokenHash,
      versions: admission.versions,
      tool: tool.name,
      argumentsHash: await call.argumentsHash(),
      keyHash: call.keyHash ?? null,
      // Had that operation still held the key, the call would have been answered from it.
      takesKeyFrom: admission.keyedOperation,
      approvalId,
      writeLimit: limit,
      targets: recordTargets(decision.targets, plane.redactor, MAX_FACT_BYTES),
      abandoned: auditEntry({ ...row, ...verdict, status: "unknown", error_code: "OUTCOME_UNKNOWN" }, plane.redactor),
    });
    if (!claimed) return undefined;
  } catch (error) {
    scope.defer(release(plane, id));
    throw error;
  }
  trail.row = row;
  trail.verdict = verdict;
  return { id, approvalId };
}

/** A claim may have committed before it failed. Nothing was sent, so it is undone as soon as the store is back. */
async function release({ store, log }: Plane, id: string): Promise<void> {
  for (const delayMs of RELEASE_DELAYS_MS) {
    if (delayMs) await sleep(delayMs);
    try {
      return await store.operations.release(id);
    } catch (error) {
      log("claim_not_released", { operation: id, error });
    }
  }
}

/** Stores the outcome with its audit row before replying, or a repeat would still find it running. Never fails the call. */
export async function finish({ plane, trail }: ParsedCall, { id, approvalId }: Claimed, ran: Ran): Promise<Reply> {
  const reply: Reply = ran.reply.ok
    ? { ...ran.reply, operation_id: id }
    : { ok: false, error: { ...ran.reply.error, operation_id: id } };
  const code = reply.ok ? undefined : reply.error.code;
  const status = code === undefined ? "succeeded" : code === "OUTCOME_UNKNOWN" ? "unknown" : "failed";
  const entry = entryFor(plane, trail, reply);
  trail.recorded = true;
  try {
    await plane.store.operations.finish({
      id,
      now: plane.now(),
      status,
      reply,
      overflow: ran.overflow,
      throttled: code === "UPSTREAM_THROTTLED",
      approvalId,
      entry,
    });
  } catch (error) {
    plane.log("audit_row_not_stored", { row: entry, error });
  }
  return reply;
}
