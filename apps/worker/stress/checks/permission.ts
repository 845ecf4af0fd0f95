// Whether each read and write that the upstream saw was permitted. A change takes effect at some moment between an
// operator's request and its reply, and a call is decided at some moment before it reaches the upstream. So only what
// no choice of those moments can excuse is a finding.
import { callOf, type Evidence } from "../evidence.ts";
import { type Call, type Exchange, type Intent, isLive, type Ledger, type Spell, STANDING_GRANTS } from "../ledger.ts";

/** A call that may have caused an exchange, and the time within which it must then have been decided. */
interface Suspect {
  call: Call;
  from: number;
  to: number;
}

/** The outcomes of calls that say that nothing reached the upstream. */
const NOTHING_RAN =
  /^(REPLAYED|UNAUTHENTICATED|PERMISSION_DENIED|APPROVAL_|RATE_LIMITED|EMERGENCY_STOP|STORE_UNAVAILABLE|CONFLICT|OPERATION_IN)/;

export const mayHaveRun = (call: Call): boolean => !NOTHING_RAN.test(call.outcome);

function* unexcused(
  ledger: Ledger,
  problem: string,
  excuses: (suspect: Suspect, intent: Intent, exchange: Exchange) => boolean,
): Iterable<string> {
  // A write is claimed after its lookup, and the claim checks everything again.
  const lookedUpAt = new Map<number, number>();
  for (const exchange of ledger.exchanges) {
    const { kind, number, repo, at } = exchange;
    if (kind === "lookup") {
      if (!lookedUpAt.has(number)) lookedUpAt.set(number, at);
      continue;
    }
    const intent = ledger.intents.get(number) as Intent;
    const suspects = intent.calls
      .filter((call) => call.sentAt < at && mayHaveRun(call))
      .map((call) => ({ call, from: Math.max(call.sentAt, lookedUpAt.get(number) ?? 0), to: at }));
    // With no suspect at all it is the replies that were untrue, which is another check's finding.
    if (suspects.length > 0 && !suspects.some((suspect) => excuses(suspect, intent, exchange)))
      yield `${kind} ${number} by ${intent.agent.id} on ${repo} ${problem}`;
  }
}

function spellsOn({ spells }: Ledger, effect: Spell["effect"]): (intent: Intent, exchange: Exchange) => Spell[] {
  const byScope = Map.groupBy(
    spells.filter((spell) => spell.effect === effect),
    (spell) => spell.agent ?? spell.repo,
  );
  return ({ agent }, { repo, kind }) =>
    [agent.id, repo]
      .flatMap((scope) => byScope.get(scope) ?? [])
      .filter((spell) => (spell.repo ?? repo) === repo && (kind === "write" || !spell.writesOnly));
}

const mayHaveHeld = (spells: Spell[], { from, to }: Suspect): boolean =>
  spells.some((spell) => spell.askedAt < to && spell.liftedAt > from);

const surelyHeld = (spells: Spell[], { from, to }: Suspect): boolean =>
  spells.some((spell) => spell.inForceAt < from && spell.liftAskedAt > to);

export function checkGrants({ ledger }: Evidence): Iterable<string> {
  const [grants, denies] = [spellsOn(ledger, "grant"), spellsOn(ledger, "deny")];
  return unexcused(ledger, "had no grant, or was denied by a policy", (suspect, intent, exchange) => {
    const standing = isLive(exchange.repo) || STANDING_GRANTS.includes(exchange.repo);
    return (
      (standing || mayHaveHeld(grants(intent, exchange), suspect)) && !surelyHeld(denies(intent, exchange), suspect)
    );
  });
}

export function checkApprovals({ ledger }: Evidence): Iterable<string> {
  const demands = spellsOn(ledger, "approval");
  return unexcused(ledger, "was not approved", (suspect, intent, exchange) => {
    const needed = isLive(exchange.repo) || surelyHeld(demands(intent, exchange), suspect);
    return !needed || intent.approvedAt < exchange.at;
  });
}

export function checkStops({ ledger }: Evidence): Iterable<string> {
  const stops = spellsOn(ledger, "stop");
  return unexcused(ledger, "ran under a stop", (suspect, ...what) => !surelyHeld(stops(...what), suspect));
}

export function* checkRevocations({ ledger, audit }: Evidence): Iterable<string> {
  yield* unexcused(ledger, "ran after its token had ended", ({ call, from }) => call.credential.deadAt > from);

  const recorded = new Set(audit.map(callOf));
  for (const { id, credential, sentAt, outcome } of ledger.calls) {
    const turnedAway = /^(UNAUTHENTICATED|STORE_UNAVAILABLE|[a-z ]+)$/.test(outcome) && !recorded.has(id);
    if (credential.deadAt < sentAt && !turnedAway) yield `${id} was admitted with an ended token, and got ${outcome}`;
  }
}
