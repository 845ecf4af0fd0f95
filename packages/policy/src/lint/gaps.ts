import { clip } from "../errors.ts";
import { implies } from "../facts.ts";
import { type Glob, overlaps } from "../patterns.ts";
import type { Rule } from "../rules.ts";
import { mayHave, mayPermit, selects, type Tool } from "../tools.ts";
import { listTools, type Remark, warning } from "./finding.ts";

/**
 * A deny that keeps a path or a branch from one reading tool, while a granted tool with the same facts still reaches it.
 * `others` are the enabled policies and the live grants of the agents that the deny may be for.
 */
export function* narrowDeny(deny: Rule, tools: readonly Tool[], others: readonly Rule[][]): Generator<Remark> {
  if (deny.effect !== "deny" || deny.conditions.length === 0) return;
  const alike = tools.filter((tool) => tool.tier !== 4 && deny.conditions.every(({ fact }) => mayHave(tool, fact)));
  const left = alike.filter((tool) => !selects(deny, tool));
  if (left.length === 0 || !alike.some((tool) => tool.tier === 1 && selects(deny, tool))) return;

  const near = others.flatMap((rules) => rules.filter((other) => mayMeet(deny, other)));
  const grants = near.filter(({ kind, effect }) => kind === "grant" && effect !== "deny");
  // One agent's own deny closes nothing for the others that a policy is for.
  const twins = near
    .filter(({ kind, effect }) => effect === "deny" && (kind === "policy" || deny.kind === "grant"))
    .filter(({ conditions }) => conditions.every((each) => implies(deny.conditions, each)));
  const open = left.filter(
    (tool) => grants.some((grant) => mayPermit(grant, tool)) && !twins.some((twin) => selects(twin, tool)),
  );
  if (open.length === 0) return;
  const facts = deny.conditions.map(({ fact }) => clip(fact)).join(" and ");
  yield warning("narrow", `Other granted tools can reach the same ${facts}: ${listTools(open)}`);
}

/** Whether one target could match both rules, tools aside. */
function mayMeet(a: Rule, b: Rule): boolean {
  return (
    (a.scope & b.scope) !== 0 &&
    anyOverlap(a.agents, b.agents) &&
    anyOverlap(a.resources, b.resources) &&
    a.conditions.every(({ fact, patterns }) =>
      b.conditions.every((other) => other.fact !== fact || anyOverlap(patterns, other.patterns)),
    )
  );
}

function anyOverlap(some: readonly Glob[], others: readonly Glob[]): boolean {
  return some.some((one) => others.some((other) => overlaps(one, other)));
}
