import { printReplay } from "../history/print-replay.ts";
import { count, listed, listedFacts, oneLine, print, safeJson } from "../output.ts";
import type { Change } from "./diff.ts";
import type { Plan } from "./plan.ts";
import type { Lowering } from "./production.ts";
import { isSame } from "./rules.ts";

export function printPlan({ version, changes, lowerings, replay }: Plan): void {
  if (changes.length === 0) {
    print(`No changes: the live rules (version ${version}) already match the file.`);
    return;
  }
  for (const change of changes) printChange(change);
  if (lowerings.length > 0) {
    print("\nWould stop being production, unless another rule keeps them there:", "yellow");
    for (const lowering of lowerings) print(`  ${describe(lowering)}`);
  }
  if (replay) printReplay(replay);
  const added = changes.filter(({ before }) => before === null).length;
  const removed = changes.filter(({ after }) => after === null).length;
  const tally = `${count(added, "rule")} to add, ${changes.length - added - removed} to change, ${removed} to remove`;
  print(`\nPlan: ${tally}, against version ${version}.`, "bold");
}

function printChange({ kind, id, before, after }: Change): void {
  if (before === null || after === null) {
    const { id: _, ...fields } = (before ?? after) as { id: string };
    const text = Object.entries(fields).map(([name, value]) => `${name}: ${safeJson(value)}`);
    print(`${after ? "+" : "-"} ${kind} ${oneLine(id)}  ${text.join(", ")}`, after ? "green" : "red");
    return;
  }
  print(`~ ${kind} ${oneLine(id)}`, "yellow");
  const [old, next] = [before, after] as [Record<string, unknown>, Record<string, unknown>];
  const shown = (value: unknown): string => (value === undefined ? "(not set)" : safeJson(value));
  for (const name of Object.keys({ ...old, ...next })) {
    if (!isSame(old[name], next[name])) print(`    ${name}: ${shown(old[name])} -> ${shown(next[name])}`);
  }
}

function describe({ rule, resources, tool, when, becomes }: Lowering): string {
  const targets = `${listed(resources)}${tool ? ` for ${listed(tool)}` : ""}${when ? ` when ${listedFacts(when)}` : ""}`;
  return oneLine(`${targets}: ${becomes ? `${becomes}, by the rule ${rule}` : `no longer held by the rule ${rule}`}`);
}
