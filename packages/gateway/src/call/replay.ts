import type { CallDecision } from "@plane/policy";
import { DAY_MS, failure, MINUTE_MS, PlaneError, type Reply } from "@plane/protocol";
import type { StoredOperation } from "@plane/store";
import { operatorOf } from "../callers.ts";
import type { RuleSet } from "../rule-set.ts";
import type { Call, ParsedCall } from "./call.ts";
import { note } from "./decide.ts";
import { refuseIfStopped } from "./limits.ts";
import { storedPart } from "./overflow.ts";
import { staleCursor } from "./text-window.ts";
import { UNKNOWN_HINT } from "./tool-steps.ts";

/** How long a result is kept, and an idempotency key held. */
export const RESULT_LIFETIME_MS = DAY_MS;
/** No call is still running after this long. */
export const ABANDONED_AFTER_MS = 2 * MINUTE_MS;

/** Answers a known idempotency key, or a cursor into a stored result, without running anything. */
export async function replay(call: ParsedCall): Promise<Reply | undefined> {
  const { plane, admission, rest } = call;
  if (call.request.dry_run) return undefined;

  if (rest?.of.startsWith("op_")) {
    const operation = await plane.store.operations.get(admission.caller, rest.of);
    if (!operation?.overflow || operation.tool_id !== call.tool.name) throw staleCursor();
    return answerFrom(call, { ...operation, result: storedPart(operation.overflow, rest) });
  }
  if (rest && call.tool.writes) throw staleCursor();

  const operation = await keyedOperation(call);
  if (!operation) return undefined;
  if (operation.arguments_hash === (await call.argumentsHash())) return answerFrom(call, operation);
  throw new PlaneError("IDEMPOTENCY_CONFLICT", "this idempotency key was used for another call", {
    hint: "give each distinct call a key of its own",
    operation_id: operation.id,
  });
}

/** The operation that still holds the call's idempotency key. */
export async function keyedOperation({ plane, admission }: Call): Promise<StoredOperation | undefined> {
  if (!admission.keyedOperation) return undefined;
  const operation = await plane.store.operations.get(admission.caller, admission.keyedOperation);
  return operation && isKept(operation, plane.now()) ? operation : undefined;
}

function isKept(operation: StoredOperation, now: number): boolean {
  return operation.targets !== null && now - operation.started_at < RESULT_LIFETIME_MS;
}

/** Whether the rules still allow the call that an operation was. One that was approved needs no second approval. */
export function judgeAgain(
  rules: RuleSet,
  agent: string,
  operation: StoredOperation,
  now: number,
): CallDecision & { allowed: boolean } {
  const targets = isKept(operation, now) ? (operation.targets ?? []) : [];
  const decision = rules.engine.decide({
    agent,
    tool: operation.tool_id,
    targets,
    now,
    manual: operatorOf(agent) !== undefined,
  });
  return {
    ...decision,
    allowed:
      decision.decision === "allow" || (decision.decision === "require_approval" && operation.approval_id !== null),
  };
}

export function answerFrom(call: Call, operation: StoredOperation): Reply {
  const { plane, admission, rules, trail } = call;
  const { id: operation_id, result } = operation;
  refuseIfStopped(call, operation.targets ?? []);
  const decision = judgeAgain(rules, admission.caller, operation, plane.now());
  note(call, decision);
  Object.assign(trail.row, { operation_id, approval_id: operation.approval_id, resolved: true });
  if (!decision.allowed) {
    const { source } = decision;
    trail.verdict = {
      decision: "deny",
      decision_reason: `The rules no longer allow the call that operation ${operation_id} was [${source}]`,
    };
    throw new PlaneError(
      "PERMISSION_DENIED",
      "this call was already sent, but the rules have changed and its result is withheld",
      {
        source,
        operation_id,
        hint: "do not send it again: read the operation's status",
      },
    );
  }

  trail.verdict = {
    decision: "allow",
    decision_reason: `Nothing ran: this repeats operation ${operation_id} [${decision.source}]`,
  };
  if (result) return result.ok ? { ...result, operation_id, replayed: true } : result;
  if (operation.status === "running" && plane.now() - operation.started_at < ABANDONED_AFTER_MS) {
    return failure("OPERATION_IN_PROGRESS", "the first call with this idempotency key is still running", {
      hint: "repeat it shortly to get the result",
      retry_after: 1,
      operation_id,
    });
  }
  return failure("OUTCOME_UNKNOWN", "the first call with this idempotency key ended without an outcome", {
    hint: UNKNOWN_HINT,
    operation_id,
  });
}
