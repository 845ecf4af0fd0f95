import { hasPrefix, matchesAny } from "./patterns.ts";
import { byPrecedence, type Rule } from "./rules.ts";

/**
 * What a decision reads of a grant, copied into one small record that points to the next. Among thousands of rules the
 * time goes on fetching memory, and this takes a third of the fetches that an array of rules does.
 */
export interface Candidate extends Pick<Rule, "scope" | "effect" | "conditions" | "expiresAt" | "id"> {
  readonly next: Candidate | undefined;
  /** The grant's one resource, or the prefix before its one closing star. Undefined if its patterns say more. */
  readonly head: string | undefined;
  readonly exact: boolean;
  readonly grant: Rule;
}

/** One agent's grants for a tool, in order of precedence. */
export interface Shortlist {
  /** All of them, unless there are enough to be worth an index. */
  readonly first: Candidate | undefined;
  readonly index: ResourceIndex | undefined;
  readonly grants: readonly Rule[];
}

/** Grants by the text that a resource must be, or begin with. */
interface ResourceIndex {
  readonly exact: ReadonlyMap<string, readonly Rule[]>;
  readonly prefixed: ReadonlyMap<string, readonly Rule[]>;
  readonly prefixLengths: readonly number[];
}

const MAX_UNINDEXED = 12;

export function toShortlist(unsorted: readonly Rule[]): Shortlist {
  const grants = unsorted.toSorted(byPrecedence);
  if (grants.length <= MAX_UNINDEXED) return { first: chain(grants), index: undefined, grants };

  const exact = new Map<string, Rule[]>();
  const prefixed = new Map<string, Rule[]>();
  for (const grant of grants) {
    for (const { literal, head } of grant.resources) {
      const shelves = literal ? exact : prefixed;
      const shelf = shelves.get(head);
      if (shelf) shelf.push(grant);
      else shelves.set(head, [grant]);
    }
  }
  const prefixLengths = [...new Set([...prefixed.keys()].map((prefix) => prefix.length))];
  return { first: undefined, index: { exact, prefixed, prefixLengths }, grants };
}

/** In order of precedence, every grant that names the resource, and perhaps others. */
export function candidatesFor({ first, index }: Shortlist, resource: string): Candidate | undefined {
  return index ? chain(lookUp(index, resource)) : first;
}

function lookUp({ exact, prefixed, prefixLengths }: ResourceIndex, resource: string): readonly Rule[] {
  let found = exact.get(resource);
  for (const length of prefixLengths) {
    const shelf = length <= resource.length ? prefixed.get(resource.slice(0, length)) : undefined;
    if (shelf) found = found ? [...found, ...shelf].sort(byPrecedence) : shelf;
  }
  return found ?? [];
}

export function namesResource({ head, exact, grant }: Candidate, resource: string): boolean {
  if (head === undefined) return matchesAny(grant.resources, resource);
  return exact ? resource === head : hasPrefix(resource, head);
}

function chain(grants: readonly Rule[]): Candidate | undefined {
  return grants.reduceRight<Candidate | undefined>((next, grant) => {
    const { scope, effect, conditions, expiresAt, id, resources } = grant;
    const only = resources.length === 1 ? resources[0] : undefined;
    const head = only?.literal || only?.open ? only.head : undefined;
    return { scope, next, head, exact: only?.literal === true, effect, conditions, expiresAt, id, grant };
  }, undefined);
}
