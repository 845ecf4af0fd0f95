import type { Evidence } from "../evidence.ts";
import { mayHaveRun } from "./permission.ts";

/** What well-formed calls can come to. Anything else, such as a 500, is the plane's fault. */
const EXPECTED = new RegExp(
  `^(${[
    "OK|REPLAYED|hung up|broken",
    "UNAUTHENTICATED|PERMISSION_DENIED|APPROVAL_REQUIRED|APPROVAL_REJECTED|EMERGENCY_STOP|RATE_LIMITED",
    "CONFLICT|NOT_FOUND|OPERATION_IN_PROGRESS|STORE_UNAVAILABLE",
    "OUTCOME_UNKNOWN|UPSTREAM_ERROR|UPSTREAM_REJECTED|UPSTREAM_THROTTLED",
  ].join("|")})$`,
);
const TROUBLE = /"event":"(internal_error|tool_failed)"|\bhung\b|Uncaught|different request/;

export function* checkAnswers({ ledger, kills, stranded }: Evidence): Iterable<string> {
  if (stranded > 0) yield `${stranded} pieces of work in the Workers never ended`;
  for (const line of ledger.logs) if (TROUBLE.test(line)) yield `the log says: ${line.slice(0, 300)}`;

  const acted = ledger.exchanges.filter(({ kind }) => kind !== "lookup");
  const actedOn = new Set(acted.map(({ number }) => number));
  for (const { id, intent, outcome, credential, sentAt, endedAt, answeredFor } of ledger.calls) {
    if (!EXPECTED.test(outcome)) yield `${id} ended as ${outcome}`;
    if (outcome === "broken" && !kills.some((at) => at > sentAt && at < endedAt))
      yield `${id} lost its connection while the runtime was up`;
    // A failing database must never look like a bad token or a missing grant.
    const entitled = endedAt < credential.doubtedAt;
    if (entitled && (outcome === "UNAUTHENTICATED" || (outcome === "PERMISSION_DENIED" && intent.repo === "open")))
      yield `${id} was entitled, and got ${outcome}`;
    if ((outcome === "OK" || outcome === "REPLAYED") && (answeredFor !== intent.number || !actedOn.has(intent.number)))
      yield `${id} was told of a success that is not its own`;
  }

  for (const { kind, number, at } of acted) {
    if (!ledger.intents.get(number)?.calls.some((call) => call.sentAt < at && mayHaveRun(call)))
      yield `${kind} ${number} reached the upstream, though each of its calls was told that nothing ran`;
  }
}
