import { type Glob, matchesAny, toGlob, toList } from "./patterns.ts";
import type { Facts, When } from "./types.ts";

/** One key of a rule's `when`. */
export interface Condition {
  readonly fact: string;
  readonly patterns: readonly Glob[];
}

export const NO_FACTS: Facts = Object.freeze({});
const NO_CONDITIONS: readonly Condition[] = [];

export function toConditions(when: When | undefined): readonly Condition[] {
  if (when === undefined) return NO_CONDITIONS;
  return Object.entries(when).map(([fact, patterns]) => ({ fact, patterns: toList(patterns).map(toGlob) }));
}

/** Undefined if the target lacks the fact. Inherited members such as `constructor` are not facts. */
export function valuesOf(facts: Facts, fact: string): readonly string[] | null | undefined {
  return Object.hasOwn(facts, fact) ? facts[fact] : undefined;
}

/** The test for what permits: there is a value, and every value matches. */
export function satisfies(facts: Facts, { fact, patterns }: Condition): boolean {
  const values = valuesOf(facts, fact);
  return values != null && values.length > 0 && values.every((value) => matchesAny(patterns, value));
}

/** The test for what restricts: some value matches, or the values could not be derived. */
export function triggers(facts: Facts, { fact, patterns }: Condition): boolean {
  const values = valuesOf(facts, fact);
  return values === null || (values?.some((value) => matchesAny(patterns, value)) ?? false);
}

export function satisfiesAll(facts: Facts, conditions: readonly Condition[]): boolean {
  return (
    conditions.length === 0 || (facts !== NO_FACTS && conditions.every((condition) => satisfies(facts, condition)))
  );
}

export function triggersAll(facts: Facts, conditions: readonly Condition[]): boolean {
  return conditions.length === 0 || (facts !== NO_FACTS && conditions.every((condition) => triggers(facts, condition)));
}

/** Whether each value that passes `given` also matches `condition`. */
export function implies(given: readonly Condition[], condition: Condition): boolean {
  return given.some(
    ({ fact, patterns }) =>
      fact === condition.fact && patterns.every(({ text }) => matchesAny(condition.patterns, text)),
  );
}
