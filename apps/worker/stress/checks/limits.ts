import type { Evidence } from "../evidence.ts";
import { type Exchange, type Intent, type Ledger, TIGHT } from "../ledger.ts";

/** A Worker's clock stands still while its code runs, so it may be a little behind. */
const SLACK_MS = 500;

export function* checkLimits({ ledger }: Evidence): Iterable<string> {
  const writes = ledger.exchanges.filter(({ kind }) => kind === "write");
  yield* overLimit(ledger, ledger.exchanges, 60_000, TIGHT.per_minute, "attempts");
  yield* overLimit(ledger, writes, 3_600_000, TIGHT.writes_per_hour, "writes");
}

/**
 * Each intent that reached the upstream was counted in some window between its first call and its arrival. So those
 * that lie wholly within one window, or within two that follow each other, may not be more than those windows allow.
 */
function* overLimit(
  ledger: Ledger,
  exchanges: Exchange[],
  windowMs: number,
  limit: number,
  what: string,
): Iterable<string> {
  const tally = new Map<string, { count: number; allowed: number }>();
  for (const [number, [first]] of Map.groupBy(exchanges, (exchange) => exchange.number)) {
    const { agent, action, calls } = ledger.intents.get(number) as Intent;
    if (!agent.id.startsWith("tight-") || !first || !calls[0]) continue;
    const from = Math.floor((calls[0].planeSentAt - SLACK_MS) / windowMs);
    const to = Math.floor((first.planeAt + SLACK_MS) / windowMs);
    for (const length of [1, 2]) {
      for (let start = to - length + 1; start <= from; start++) {
        const span = `${agent.id} (${action}) in ${length} window(s) from ${new Date(start * windowMs).toISOString()}`;
        tally.set(span, { count: (tally.get(span)?.count ?? 0) + 1, allowed: limit * length });
      }
    }
  }
  for (const [span, { count, allowed }] of tally)
    if (count > allowed) yield `${count} ${what} of ${allowed} by ${span}`;
}
