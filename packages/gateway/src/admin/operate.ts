import { auditEntry } from "@plane/audit";
import { type Actor, hasAccess, OPERATOR_ROUTES, type OperatorRoutes, PlaneError } from "@plane/protocol";
import { operatorCaller } from "../callers.ts";
import type { Plane, Scope } from "../plane.ts";
import { perMinute, storeRow } from "../store-row.ts";
import type { Action } from "./action.ts";
import { agentActions } from "./agents.ts";
import { approvalActions } from "./approvals.ts";
import { configActions } from "./config.ts";
import { operatorActions } from "./operators.ts";
import { reportActions } from "./reports.ts";
import { ruleActions } from "./rules.ts";
import { serverActions } from "./servers.ts";
import { serverToolActions } from "./servers-tools.ts";
import { stopActions } from "./stops.ts";
import { tierActions } from "./tiers.ts";

export const ACTIONS = {
  ...agentActions,
  ...approvalActions,
  ...configActions,
  ...operatorActions,
  ...reportActions,
  ...ruleActions,
  ...serverActions,
  ...serverToolActions,
  ...stopActions,
  ...tierActions,
};

const WHO = {
  operator: "an operator",
  approver: "an approver or an admin",
  admin: "an admin",
  root: "ADMIN_TOKEN itself",
};

/** The one door to operators' actions: it checks the role that the route asks for, and records a refusal. */
export async function operate<Value>(
  plane: Plane,
  scope: Scope,
  actor: Actor,
  name: keyof OperatorRoutes,
  work: (action: Action) => Promise<Value>,
): Promise<Value> {
  const at = plane.now();
  const tool = `admin.${name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`)}`;
  const entry: Action["entry"] = (did, fields) =>
    auditEntry(
      {
        at,
        kind: "admin",
        operator: actor.id,
        tool_id: tool,
        decision: "allow",
        decision_reason: `${actor.id} ${did} [operator]`,
        status: "success",
        duration_ms: plane.now() - at,
        ...fields,
      },
      plane.redactor,
    );

  try {
    const { access } = OPERATOR_ROUTES[name];
    if (!hasAccess(actor, access))
      throw new PlaneError("PERMISSION_DENIED", `only ${WHO[access]} may do this, and ${actor.id} is an ${actor.role}`);
    return await work({ plane, scope, actor, entry });
  } catch (error) {
    if (error instanceof PlaneError && error.code === "PERMISSION_DENIED") {
      const row = entry(`was refused: ${error.message}`, {
        decision: "deny",
        status: "denied",
        error_code: error.code,
      });
      scope.defer(storeRow(plane, row, perMinute(at, operatorCaller(actor.id), tool)));
    }
    throw error;
  }
}
