import type { AuditFields } from "@plane/audit";
import {
  type Actor,
  type AuditEntry,
  type OperatorRoutes,
  PlaneError,
  type RouteData,
  type RouteInput,
} from "@plane/protocol";
import { admitOperator } from "../identify.ts";
import type { Plane, Scope } from "../plane.ts";
import type { RuleSet } from "../rule-set.ts";

export interface Action {
  plane: Plane;
  scope: Scope;
  actor: Actor;
  /** The audit row for this action. `did` completes the sentence "OPERATOR ...". */
  entry(did: string, fields?: Partial<AuditFields>): AuditEntry;
}

/** What operators can do, by route. Each throws a `PlaneError` to refuse. */
export type Actions<Name extends keyof OperatorRoutes> = {
  [Each in Name]: (action: Action, input: RouteInput<OperatorRoutes[Each]>) => Promise<RouteData<OperatorRoutes[Each]>>;
};

/** The shared rules and the catalogue as they stand. */
export async function currentRules({ plane, scope, actor }: Action): Promise<RuleSet> {
  return (await admitOperator(plane, scope, actor.id)).rules();
}

export function found<Value>(value: Value | undefined, what: string): Value {
  if (value === undefined) throw new PlaneError("NOT_FOUND", `there is no such ${what}`);
  return value;
}

export function changedMeanwhile(): PlaneError {
  return new PlaneError("CONFLICT", "someone else changed this at the same moment", {
    hint: "nothing was changed: read it again, then repeat",
  });
}
