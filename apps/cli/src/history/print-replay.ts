import { count, oneLine, print } from "../output.ts";
import type { Replayed, Shift } from "./replay.ts";
import type { Outcome } from "./verdict.ts";

const WAS: Record<Outcome, string> = {
  allow: "allowed",
  deny: "denied",
  require_approval: "held for approval",
  first_use: "held as a first use",
  unknown: "not refused outright",
};

const WOULD: Record<Outcome, string> = {
  allow: "would be allowed",
  deny: "would be denied",
  require_approval: "would need approval",
  first_use: "would be allowed once a person confirms the tool's first use",
  unknown: "would no longer be refused outright; the answer depends on facts that were never looked up",
};

function sentence({ from, to, as_recorded, certain, calls }: Shift): string {
  const [were, are] = calls === 1 ? ["was", "is"] : ["were", "are"];
  const past = as_recorded ? `${were} ${WAS[from]}` : `${are} now ${WAS[from]}`;
  const doubt = certain || to === "unknown" ? "" : ", going by the arguments alone: the rest was never looked up";
  return `${count(calls, "call")} that ${past} ${WOULD[to]}${doubt}`;
}

export function printReplay(replay: Replayed & { since: string }): void {
  print(`\nReplayed ${count(replay.calls, "call")} since ${replay.since}:`, "bold");
  if (replay.calls === 0) print("  There is no history to judge the change by.", "yellow");
  else if (replay.shifts.length === 0)
    print(`  None ${replay.undetermined > 0 ? "is known to" : "would"} be decided differently.`);
  for (const shift of replay.shifts) {
    print(`  ${sentence(shift)}`, "yellow");
    for (const { seq, agent_id, tool_id, resource, reason } of shift.examples)
      print(`    row ${seq}: ${oneLine(reason ?? `${agent_id} called ${tool_id} on ${resource ?? "no resource"}`)}`);
  }
  for (const { resource, becomes, calls } of replay.lowered)
    print(`  ${count(calls, "call")} on ${oneLine(resource)} would be ${becomes}, not production`, "yellow");

  const asides: [number, string][] = [
    [replay.lowered_elsewhere, "on further resources would not be production either"],
    [replay.undetermined, "cannot be judged by either set of rules, for want of facts that the audit does not hold"],
    [replay.drifted, "would already be decided otherwise by the live rules; this file is not the cause"],
    [replay.skipped, "left out, since no rule decided: over a limit, stopped or malformed"],
  ];
  for (const [calls, text] of asides) if (calls > 0) print(`  ${count(calls, "call")} ${text}.`);
}
