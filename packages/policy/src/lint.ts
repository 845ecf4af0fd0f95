import { misfits } from "./check.ts";
import type { RuleKind } from "./errors.ts";
import type { Rules } from "./types.ts";
import { assertRules } from "./validate.ts";

export interface Finding {
  code: "matches-nothing" | "shadowed" | "expired" | "broad";
  /** A warning is most likely a mistake. A note may well be meant. */
  severity: "warning" | "note";
  kind: RuleKind;
  /** The rule's position in its list. */
  index: number;
  id?: string;
  message: string;
}

export function lintPolicy(rules: Rules, { now = Date.now() }: { now?: number | Date } = {}): Finding[] {
  assertRules(rules);
  return rules.grants.flatMap((grant, index): Finding[] => {
    const place = { severity: "warning", kind: "grant", index, id: grant.id } as const;
    if (Date.parse(grant.expires_at ?? "") <= Number(now)) {
      return [{ ...place, code: "expired", message: `It expired at ${grant.expires_at}` }];
    }
    const found = rules.tools ? [...misfits(grant, rules.tools)] : [];
    return found.map(({ field, problem }) => ({ ...place, code: "matches-nothing", message: `${field} ${problem}` }));
  });
}
