import type { AuditRow, Environment } from "@plane/protocol";
import { type Judge, type Outcome, type Verdict, wasDecidedByRules } from "./verdict.ts";

export type Example = Pick<AuditRow, "seq" | "timestamp" | "agent_id" | "tool_id" | "resource"> & {
  reason: string | null;
};

/** Calls that the live and the proposed rules decide differently, all in the same way. */
export interface Shift {
  from: Outcome;
  to: Outcome;
  /** Whether `from` is also what happened. It is not if the rules have changed since. */
  as_recorded: boolean;
  /** Whether `to` holds whatever the facts that were never looked up. */
  certain: boolean;
  calls: number;
  examples: Example[];
}

export interface Replayed {
  calls: number;
  /** Calls that no rule decided: over a limit, stopped, or malformed. */
  skipped: number;
  /** Calls that the live rules already decide otherwise than happened. */
  drifted: number;
  /** Calls on which neither set of rules has an answer, for want of their facts. */
  undetermined: number;
  shifts: Shift[];
  /** Resources with calls that the live rules class as production and the proposed ones do not. */
  lowered: { resource: string; becomes: Environment; calls: number }[];
  /** Such calls on resources past those listed. */
  lowered_elsewhere: number;
}

const MAX_EXAMPLES = 3;
const MAX_LOWERED = 100;

/**
 * Decides each call twice, by the live rules and by the proposed ones, so that only what the file changes shows as a
 * change. It keeps counts and a few examples, never rows.
 */
export function createReplay(live: Judge, proposed: Judge): { add(row: AuditRow): void; result(): Replayed } {
  const counts = { calls: 0, skipped: 0, drifted: 0, undetermined: 0, lowered_elsewhere: 0 };
  const shifts = new Map<string, Shift>();
  const lowered = new Map<string, Replayed["lowered"][number]>();

  function noteShift(row: AuditRow, from: Outcome, { outcome: to, certain, reason }: Verdict): void {
    const as_recorded = happened(row, from);
    const key = `${from} ${to} ${as_recorded} ${certain}`;
    const shift = shifts.get(key) ?? { from, to, as_recorded, certain, calls: 0, examples: [] };
    shifts.set(key, shift);
    shift.calls++;
    const { seq, timestamp, agent_id, tool_id, resource } = row;
    const alike = (each: Example): boolean =>
      each.agent_id === agent_id && each.tool_id === tool_id && each.resource === resource;
    if (shift.examples.length < MAX_EXAMPLES && !shift.examples.some(alike))
      shift.examples.push({ seq, timestamp, agent_id, tool_id, resource, reason });
  }

  function noteLowered(before: Verdict, after: Verdict): void {
    for (const [index, { resource, environment: becomes }] of after.targets.entries()) {
      if (becomes === "production" || before.targets[index]?.environment !== "production") continue;
      const key = `${becomes} ${resource}`;
      const entry = lowered.get(key);
      if (entry) entry.calls++;
      else if (lowered.size < MAX_LOWERED) lowered.set(key, { resource, becomes, calls: 1 });
      else counts.lowered_elsewhere++;
    }
  }

  const mostFirst = <Item extends { calls: number }>(items: Map<string, Item>): Item[] =>
    [...items.values()].sort((a, b) => b.calls - a.calls);

  return {
    add(row) {
      if (!wasDecidedByRules(row)) {
        counts.skipped++;
        return;
      }
      counts.calls++;
      const [before, after] = [live(row), proposed(row)];
      const differs = !happened(row, before.outcome);
      // A fact with more values than the audit keeps is recorded as unknown, which may be all that differs.
      const blurred = differs && row.targets.some(({ facts }) => Object.values(facts).includes(null));
      if (differs && !blurred) counts.drifted++;
      if (before.outcome !== after.outcome) noteShift(row, before.outcome, after);
      else if (after.outcome === "unknown" || blurred) counts.undetermined++;
      noteLowered(before, after);
    },
    result: () => ({ ...counts, shifts: mostFirst(shifts), lowered: mostFirst(lowered) }),
  };
}

/** A call that ran on an approval is recorded as allowed, although the rules held it. */
function happened({ decision, approval_id }: AuditRow, outcome: Outcome): boolean {
  const held = decision === "require_approval" || (decision === "allow" && approval_id !== null);
  return outcome === "require_approval" || outcome === "first_use" ? held : outcome === decision;
}
