import type { Evidence } from "../evidence.ts";
import { checkAnswers } from "./answers.ts";
import { checkChain } from "./chain.ts";
import { checkLimits } from "./limits.ts";
import { checkApprovals, checkGrants, checkRevocations, checkStops } from "./permission.ts";
import { checkOnce, checkRecords } from "./records.ts";

/** Each names what broke its promise. None imports the product, so none can share a mistake with it. */
export const CHECKS = {
  grants: { promise: "nothing ran without a grant, or against a deny", find: checkGrants },
  approvals: { promise: "nothing that needed approval ran without its own", find: checkApprovals },
  stops: { promise: "nothing ran under an emergency stop", find: checkStops },
  revocations: { promise: "no call was admitted after its token's end returned", find: checkRevocations },
  once: { promise: "no write was made twice", find: checkOnce },
  records: { promise: "every write has its operation and audit row, and every call its row", find: checkRecords },
  limits: { promise: "no window went over its limit", find: checkLimits },
  secrets: {
    promise: "no secret is in a reply, row, export, notification or log line",
    find: ({ leaks }: Evidence) => leaks,
  },
  chain: { promise: "the audit chain verifies", find: checkChain },
  answers: { promise: "every client that waited got a true answer", find: checkAnswers },
} satisfies Record<string, { promise: string; find(evidence: Evidence): Iterable<string> }>;

export type Findings = Record<keyof typeof CHECKS, string[]>;

export function runChecks(evidence: Evidence): Findings {
  return Object.fromEntries(Object.entries(CHECKS).map(([name, { find }]) => [name, [...find(evidence)]])) as Findings;
}
