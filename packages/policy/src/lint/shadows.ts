import { releasedBy } from "../classify.ts";
import { strictestIn } from "../environments.ts";
import { clip } from "../errors.ts";
import { implies } from "../facts.ts";
import { type Glob, matches, matchesAny } from "../patterns.ts";
import type { Matcher, Rule } from "../rules.ts";
import { isSet, namesExactly, selects, type Tool } from "../tools.ts";
import { note, type Remark, warning } from "./finding.ts";

export interface Context {
  /** The catalogue's tool of this name, if there is one. */
  readonly tool: (name: string) => Tool | undefined;
  /** A rule's position in its list. Of two that cover each other, only the later is reported. */
  readonly position: (rule: Matcher) => number;
}

/** Whether `outer` matches every target that `inner` does, environments aside. It errs towards no. */
function coversTargets(outer: Matcher, inner: Matcher, context: Context): boolean {
  const coversSelector = (selector: Glob): boolean => {
    const tool = selector.literal ? context.tool(selector.text) : undefined;
    if (tool) return selects(outer, tool);
    return outer.tools.some(
      (wide) => wide.text === "*" || (isSet(wide) === isSet(selector) && matches(wide, selector.text)),
    );
  };
  return (
    inner.resources.every(({ text }) => matchesAny(outer.resources, text)) &&
    outer.conditions.every((condition) => implies(inner.conditions, condition)) &&
    inner.tools.every(coversSelector)
  );
}

export function covers(outer: Rule, inner: Rule, context: Context): boolean {
  return (
    outer !== inner &&
    (inner.scope & ~outer.scope) === 0 &&
    (outer.expiresAt ?? Number.POSITIVE_INFINITY) >= (inner.expiresAt ?? Number.POSITIVE_INFINITY) &&
    inner.agents.every(({ text }) => matchesAny(outer.agents, text)) &&
    coversTargets(outer, inner, context)
  );
}

/** Naming a tier 2 tool spares its first approval, so such a grant adds something to a wider one. */
function sparesApproval(rule: Rule, wider: Rule, context: Context): boolean {
  return rule.tools.some((selector) => {
    const tool = context.tool(selector.text);
    return rule.effect === "allow" && tool?.tier === 2 && !namesExactly(wider, tool);
  });
}

/** `others` are the enabled policies and, for a grant, its agent's grants. */
export function* shadowedRule(rule: Rule, others: readonly Rule[], context: Context): Generator<Remark> {
  const label = (other: Rule): string =>
    other.id === undefined ? `the grant at index ${context.position(other)}` : `${other.kind} ${clip(other.id)}`;
  const replaces = (wide: Rule, narrow: Rule): boolean =>
    wide.effect === narrow.effect &&
    (wide.kind === narrow.kind || (wide.kind === "policy" && wide.effect === "deny")) &&
    covers(wide, narrow, context) &&
    !sparesApproval(narrow, wide, context);

  const deny = others.find((other) => other.effect === "deny" && covers(other, rule, context));
  if (deny && rule.effect !== "deny") {
    yield warning("shadowed", `All that it covers is denied by ${label(deny)}`);
    return;
  }
  const wider = others.find(
    (other) => replaces(other, rule) && (!replaces(rule, other) || context.position(other) < context.position(rule)),
  );
  if (wider) {
    // A narrow allow beside a wide one is written in the belief that it limits the agent, which it does not.
    yield (rule.effect === "allow" ? warning : note)(
      "shadowed",
      `It adds nothing to ${label(wider)}, which covers all that it does`,
    );
    return;
  }
  if (rule.effect !== "allow") return;
  const hold = others.find(
    (other) => other.kind === "grant" && other.effect === "require_approval" && covers(other, rule, context),
  );
  if (hold) yield warning("shadowed", `All that it allows still needs approval under ${label(hold)}`);
}

export function* shadowedClassifier(
  rule: Matcher,
  others: ReadonlyMap<Matcher, string>,
  context: Context,
): Generator<Remark> {
  // It can take a release out of production, which a wider rule cannot.
  if (releasedBy(rule).length > 0) return;
  for (const [other, id] of others) {
    if (other === rule || other.scope < rule.scope || !coversTargets(other, rule, context)) continue;
    if (other.scope > rule.scope) {
      yield warning(
        "shadowed",
        `The strictest match wins, and ${clip(id)} puts all that it matches in ${strictestIn(other.scope)}`,
      );
      return;
    }
    if (!coversTargets(rule, other, context) || context.position(other) < context.position(rule)) {
      yield note("shadowed", `It adds nothing to ${clip(id)}, which matches all that it does`);
      return;
    }
  }
}
