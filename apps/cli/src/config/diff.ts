import { CONFIG_SECTIONS, type ConfigKind } from "@plane/protocol";
import { isSame, type Rules } from "./rules.ts";

export interface Change {
  kind: ConfigKind | "tier";
  id: string;
  /** `null` for a rule that is added. */
  before: object | null;
  /** `null` for a rule that is removed. */
  after: object | null;
}

/** What must change for one set of rules to become the other. Rules are paired by id, as the plane pairs them. */
export function diffRules(live: Rules, proposed: Rules): Change[] {
  const tiersOf = ({ tiers }: Rules): { id: string }[] => Object.entries(tiers).map(([id, tier]) => ({ id, tier }));
  return [
    ...CONFIG_SECTIONS.flatMap(([section, kind]) => diffList(kind, live[section], proposed[section])),
    ...diffList("tier", tiersOf(live), tiersOf(proposed)),
  ];
}

function diffList(
  kind: Change["kind"],
  live: readonly { id: string }[],
  proposed: readonly { id: string }[],
): Change[] {
  const left = new Map(live.map((rule) => [rule.id, rule]));
  const changes: Change[] = [];
  for (const after of proposed) {
    const before = left.get(after.id) ?? null;
    left.delete(after.id);
    if (!isSame(before, after)) changes.push({ kind, id: after.id, before, after });
  }
  return [...[...left].map(([id, before]) => ({ kind, id, before, after: null })), ...changes];
}
