import type { CallDecision, ClassifiedTarget, Effect, Engine, ToolInfo } from "@plane/policy";
import type { AuditRow } from "@plane/protocol";

/** `first_use` is held only until a person confirms the tool once. `unknown` depends on facts that were never looked up. */
export type Outcome = Effect | "first_use" | "unknown";

export interface Verdict {
  outcome: Outcome;
  /** False if facts that were never looked up could still make it stricter. */
  certain: boolean;
  reason: string | null;
  /** Classified by these rules, if the row's facts are complete. */
  targets: readonly ClassifiedTarget[];
}

/** Decides a past call as if it were made now. */
export type Judge = (row: AuditRow) => Verdict;

/** Refusals that stand whatever the rules say. */
const OVERRULING = ["RATE_LIMITED", "EMERGENCY_STOP", "ENVIRONMENT_MISMATCH", "MASKED_CONTENT", "TOOL_NOT_FOUND"];
const DENIED = ["PERMISSION_DENIED", "MANUAL_ONLY"];

export function wasDecidedByRules({ kind, agent_id, decision_reason, error_code, targets }: AuditRow): boolean {
  const byTheTool = error_code === "PERMISSION_DENIED" && decision_reason.endsWith("[registry]");
  if (kind !== "call" || agent_id === null || byTheTool || OVERRULING.includes(error_code ?? "")) return false;
  // A call with invalid arguments ends before it has a target, unless the agent had no grant for the tool at all.
  return targets.length > 0 || DENIED.includes(error_code ?? "");
}

export function createJudge(engine: Engine, tools: readonly ToolInfo[], now: number): Judge {
  const unknownFacts = new Map(
    tools.map(({ name, facts = [] }) => [name, Object.fromEntries(facts.map((fact) => [fact, null]))]),
  );

  return ({ agent_id, tool_id: tool, targets, resolved }) => {
    const call = { agent: agent_id ?? "", tool, targets, now };
    const facts = unknownFacts.get(tool) ?? {};
    // A tool may have come to declare a fact after the row was written.
    if (resolved && Object.keys(facts).every((fact) => targets.every((target) => Object.hasOwn(target.facts, fact)))) {
      const decision = engine.decide(call);
      return { ...answer(decision), certain: true, targets: decision.targets };
    }

    // Some facts were never looked up. Screening is the best that they could do for the call, and all of them unknown
    // is the worst.
    const denial = engine.screen(call);
    if (denial) return { ...answer(denial), certain: true, targets: [] };
    const likely = answer(engine.decide(call));
    if (likely.outcome === "deny") return { outcome: "unknown", reason: null, certain: false, targets: [] };
    const worst = answer(engine.decide({ ...call, targets: targets.map(({ resource }) => ({ resource, facts })) }));
    return { ...likely, certain: worst.outcome === likely.outcome, targets: [] };
  };
}

function answer({ decision, cause, reason }: CallDecision): Pick<Verdict, "outcome" | "reason"> {
  return { outcome: cause === "confirm-once" ? "first_use" : decision, reason };
}
