import { type CallRequest, PlaneError, type Reply } from "@plane/protocol";
import type { Call } from "./call.ts";
import { answerOpenApproval } from "./hold.ts";
import { answerFrom, keyedOperation } from "./replay.ts";

/** The request that an approval stored, to be sent down the path like any other; or the reply that says why it cannot be. */
export async function storedRequest(call: Call, id: string): Promise<CallRequest | Reply> {
  const { plane, admission, trail } = call;
  const open = admission.openApprovals.find((approval) => approval.id === id);
  const stored =
    open?.status === "approved" && (admission.storedArguments ?? (await plane.store.approvals.storedArguments(id)));
  if (stored) return { arguments: JSON.parse(stored) };

  const approval = await plane.store.approvals.get(id, plane.now());
  if (approval?.caller !== admission.caller) throw new PlaneError("NOT_FOUND", "this agent has no such approval");
  const { resource, environment, decision_reason } = approval.request;
  Object.assign(trail.row, { approval_id: id, resource, environment, fingerprint: approval.fingerprint });

  if (open && open.status !== "approved") {
    trail.verdict = { decision: "require_approval", decision_reason };
    return answerOpenApproval(call, open, approval.request);
  }
  if (open && approval.status === "approved") {
    throw new PlaneError("CONFLICT", "the arguments were not stored, as they hold a secret or are too large", {
      hint: "it is approved: repeat the call itself, exactly as before",
    });
  }
  if (approval.status !== "spent" || !approval.operation_id) {
    throw new PlaneError("CONFLICT", `the approval is ${approval.status} and can no longer be run`, {
      hint: "repeat the call itself",
    });
  }
  const operation = await keyedOperation(call);
  if (operation?.id === approval.operation_id) return answerFrom(call, operation);
  throw new PlaneError("CONFLICT", "the approval has been spent: the call has run", {
    hint: "read the operation to see its result",
    operation_id: approval.operation_id,
  });
}
