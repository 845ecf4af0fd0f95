import { type AuditRow, callOf, type Evidence } from "../evidence.ts";
import { type Exchange, isLive, type Ledger } from "../ledger.ts";

/** A row that waits for its batch dies with the runtime. One this old has been stored or logged, whatever D1 did. */
const ROW_IN_FLIGHT_MS = 15_000;
/** These leave no row of their own: nobody was identified, or the window's first refusal stands for the rest. */
const UNRECORDED = /^(UNAUTHENTICATED|STORE_UNAVAILABLE|RATE_LIMITED|[a-z ]+)$/;

const writesIn = ({ exchanges }: Ledger): Exchange[] => exchanges.filter(({ kind }) => kind === "write");

export function* checkOnce({ ledger, operations, audit }: Evidence): Iterable<string> {
  for (const [number, writes] of Map.groupBy(writesIn(ledger), (write) => write.number)) {
    if (writes.length > 1) yield `write ${number} was made ${writes.length} times`;
  }
  // An upstream that throttles a call has not acted on it, and the approval is given back.
  const throttled = new Set(
    audit.filter((row) => row.error_code === "UPSTREAM_THROTTLED").map((row) => row.operation_id),
  );
  const sent = [...operations.values()].filter(({ id }) => !throttled.has(id));
  for (const [approval, spenders] of Map.groupBy(sent, (operation) => operation.approval_id)) {
    if (approval && spenders.length > 1) yield `${approval} was spent ${spenders.length} times`;
  }
}

export function* checkRecords(evidence: Evidence): Iterable<string> {
  yield* checkOperations(evidence);
  yield* checkCallRows(evidence);
}

function* checkOperations({ ledger, audit, operations }: Evidence): Iterable<string> {
  // A repeat's row names the operation too, whether it was answered or refused, and must not pass for its own.
  const own = audit.filter(
    (row) => row.operation_id && row.decision === "allow" && !row.decision_reason.startsWith("Nothing ran"),
  );
  const byIntent = Map.groupBy(own, (row) => row.arguments?.number);
  const written = new Set<number>();

  for (const { number, repo } of writesIn(ledger)) {
    written.add(number);
    const agent = ledger.intents.get(number)?.agent.id;
    const accountsForIt = (row: AuditRow): boolean => {
      const operation = operations.get(row.operation_id ?? "");
      return (
        operation !== undefined &&
        operation.caller === agent &&
        row.agent_id === agent &&
        ["succeeded success", "unknown unknown"].includes(`${operation.status} ${row.status}`) &&
        (!isLive(repo) || Boolean(row.approver && row.approval_id && row.approval_id === operation.approval_id))
      );
    };
    if (!byIntent.get(number)?.some(accountsForIt)) yield `write ${number} has no operation and row that own up to it`;
  }

  const byOperation = Map.groupBy(own, (row) => row.operation_id);
  for (const { id, status } of operations.values()) {
    const rows = byOperation.get(id) ?? [];
    if (status === "running") yield `${id} is still running after the sweep`;
    else if (rows.length !== 1) yield `${id} has ${rows.length} audit rows`;
    const intent = ledger.intents.get(rows[0]?.arguments?.number ?? 0);
    if (status === "succeeded" && intent && intent.action !== "read" && !written.has(intent.number))
      yield `${id} is recorded as a success, but the upstream never made write ${intent.number}`;
  }
}

function* checkCallRows({ ledger, audit, kills }: Evidence): Iterable<string> {
  const logged = ledger.logs.filter((line) => line.includes('"audit_row_not_stored"'));
  const recorded = new Set([...audit.map(callOf), ...logged.map((line) => /"user_id":"(call-\d+)/.exec(line)?.[1])]);
  for (const { id, outcome, sentAt, endedAt } of ledger.calls) {
    if (recorded.has(id) || UNRECORDED.test(outcome)) continue;
    if (!kills.some((at) => at > sentAt && at < endedAt + ROW_IN_FLIGHT_MS))
      yield `${id} got ${outcome}, and has a row neither in the audit nor in the log`;
  }
  for (const [id, copies] of Map.groupBy(audit, (row) => row.id)) {
    if (copies.length > 1) yield `the row ${id} was stored ${copies.length} times`;
  }
}
