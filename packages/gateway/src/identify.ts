import { PlaneError, sha256 } from "@plane/protocol";
import type { Attempt } from "@plane/store";
import { operatorCaller } from "./callers.ts";
import { recordDirectEdits } from "./direct-edits.ts";
import type { Plane, Scope } from "./plane.ts";
import type { Admitted } from "./rulebook.ts";

type Purpose = Omit<Attempt, "who" | "operator" | "now" | "cached">;

export interface Identified extends Admitted {
  /** `null` for an operator. */
  tokenHash: string | null;
}

/** Failed sign-ins go to the log only, so that strangers cannot fill the database. */
export function unauthenticated(plane: Plane, who: "agent" | "operator"): PlaneError {
  plane.log("sign_in_failed", { as: who });
  return new PlaneError("UNAUTHENTICATED", `this needs an active ${who}'s token`, {
    hint: "send it as Authorization: Bearer TOKEN",
  });
}

export async function identifyAgent(
  plane: Plane,
  scope: Scope,
  token: string | undefined,
  purpose: Purpose = {},
): Promise<Identified> {
  if (!token?.startsWith("plane_agent_")) throw unauthenticated(plane, "agent");
  const tokenHash = await sha256(token);
  return { ...(await admit(plane, scope, { ...purpose, who: tokenHash })), tokenHash };
}

/** The rules as they stand, for an operator who has already signed in. */
export async function admitOperator(
  plane: Plane,
  scope: Scope,
  id: string,
  purpose: Purpose = {},
): Promise<Identified> {
  return {
    ...(await admit(plane, scope, { ...purpose, who: operatorCaller(id), operator: true, counted: false })),
    tokenHash: null,
  };
}

async function admit(plane: Plane, scope: Scope, attempt: Omit<Attempt, "now" | "cached">): Promise<Admitted> {
  const admitted = await plane.rulebook.admit({ ...attempt, now: plane.now() });
  if (!admitted) throw unauthenticated(plane, "agent");
  if (admitted.admission.edited) {
    scope.defer(recordDirectEdits(plane).catch((error: unknown) => plane.log("direct_edit_not_recorded", { error })));
  }
  return admitted;
}
