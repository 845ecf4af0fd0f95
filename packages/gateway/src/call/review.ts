import type { CallDecision } from "@plane/policy";
import { PlaneError } from "@plane/protocol";
import type { OpenApproval } from "@plane/store";
import type { ParsedCall } from "./call.ts";
import { fingerprintCall } from "./fingerprint.ts";
import type { Held } from "./hold.ts";

/** The approval that the call spends, if it spends one; or that it is held. */
export type Review = { approval: OpenApproval | undefined } | { held: Held };

/**
 * Whether a person must answer for this call, or already has. An answer still counts once the rules have stopped asking,
 * as they do after a first use is confirmed: a rejection stands, and an approval is spent rather than left to run again.
 */
export async function concernsPerson(call: ParsedCall, { decision }: CallDecision): Promise<boolean> {
  return decision === "require_approval" || call.manual || (await answersTo(call)).length > 0;
}

async function answersTo({ admission, argumentsHash }: ParsedCall): Promise<OpenApproval[]> {
  const answered = admission.openApprovals.filter((open) => open.status !== "pending");
  const hash = answered.length > 0 && (await argumentsHash());
  return answered.filter((open) => open.arguments_hash === hash);
}

/** Only an approval with this call's very fingerprint is ever spent. */
export async function reviewOf(call: ParsedCall, decision: CallDecision, pin: unknown): Promise<Review> {
  const fingerprint = await fingerprintCall(call, decision, pin);
  call.trail.row.fingerprint = fingerprint;
  const open = call.admission.openApprovals.find((approval) => approval.fingerprint === fingerprint);
  const held = { decision, fingerprint, open };

  if (call.manual) {
    if (call.request.fingerprint === undefined) return { held };
    if (open && call.request.fingerprint === fingerprint) return { approval: open };
    throw conflict(
      "the fingerprint has been used, has lapsed, or is of other arguments or an older upstream state",
      "ask for a new preview",
    );
  }
  if (open?.status === "approved") return { approval: open };
  if (decision.decision === "require_approval") return { held };

  const rejection = (await answersTo(call)).find((answer) => answer.status === "rejected");
  if (rejection) return { held: { ...held, open: rejection } };
  if (call.input.target.approvalId === undefined) return { approval: undefined };
  throw conflict("the upstream or the rules have changed since this was approved", "repeat the call itself");
}

function conflict(message: string, next: string): PlaneError {
  return new PlaneError("CONFLICT", message, { hint: `nothing ran: ${next}` });
}
