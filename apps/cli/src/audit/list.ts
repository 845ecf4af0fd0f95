import { setTimeout as sleep } from "node:timers/promises";
import { ConnectionError, type OperatorClient, PlaneError } from "@plane/client";
import type { AuditRow } from "@plane/protocol";
import { operatorClient } from "../connection.ts";
import { printTargets } from "../operate/preview.ts";
import {
  type Columns,
  type JsonOption,
  note,
  oneLine,
  printFields,
  printTable,
  safeJson,
  show,
  stream,
} from "../output.ts";
import { gather } from "../pages.ts";
import { auditPages, type FilterOptions, type Filters, filtersFrom } from "./rows.ts";

type ListOptions = FilterOptions & JsonOption & { limit: number; follow?: boolean };

const POLL_MS = 1000;

const COLUMNS: Columns<AuditRow> = {
  SEQ: (row) => row.seq,
  TIME: (row) => row.timestamp,
  WHO: (row) => row.agent_id ?? row.operator,
  TOOL: (row) => row.tool_id,
  RESOURCE: (row) => row.resource,
  STATUS: (row) => (row.kind === "dry-run" ? `${row.status} (dry run)` : row.status),
  REASON: (row) => (row.status === "error" ? row.error_code : row.decision_reason),
};

function newest(plane: OperatorClient, filters: Filters, limit: number): Promise<AuditRow[]> {
  return gather((paging) => plane.listAudit({ query: { ...filters, ...paging } }), limit);
}

export async function listAudit(options: ListOptions): Promise<void> {
  const plane = operatorClient();
  if (options.follow) return stream(follow(plane, options));
  const rows = await newest(plane, filtersFrom(options), options.limit + 1);
  show(options, rows.slice(0, options.limit), (shown) => printTable(shown, COLUMNS, "No rows match."));
  if (rows.length > options.limit) note("There are more: raise --limit, or use plane audit export.");
}

export async function showAuditRow(seq: number, options: JsonOption): Promise<void> {
  const row = await operatorClient().getAuditRow({ params: { seq: String(seq) } });
  show(options, row, ({ targets, arguments: shape, made, ...fields }) => {
    printFields({ ...fields, arguments: shape && safeJson(shape), made: made && safeJson(made) });
    printTargets(targets);
  });
}

/** The latest rows, oldest first, and then each new one exactly once. It goes by `seq`, since times can arrive late. */
async function* follow(plane: OperatorClient, options: ListOptions): AsyncGenerator<string> {
  const filters = filtersFrom(options);
  const cells = Object.values(COLUMNS);
  const line = (row: AuditRow): string =>
    `${options.json ? safeJson(row) : cells.map((cell) => oneLine(cell(row))).join("  ")}\n`;
  const latestSeq = async (rows: number): Promise<number> =>
    Math.max(0, ...(await newest(plane, {}, rows)).map((row) => row.seq));

  let after = await latestSeq(100);
  const recent = (await newest(plane, filters, options.limit)).filter((row) => row.seq <= after);
  yield recent.reverse().map(line).join("");

  for (let failing = false; ; await sleep(POLL_MS)) {
    try {
      // Asked first, so that everything up to it is in what follows, and a rare filter never rescans those rows.
      const reached = await latestSeq(1);
      for await (const rows of auditPages(plane, { ...filters, after })) {
        after = rows.at(-1)?.seq ?? after;
        yield rows.map(line).join("");
      }
      after = Math.max(after, reached);
      failing = false;
    } catch (error) {
      if (!(error instanceof ConnectionError || (error instanceof PlaneError && error.code === "STORE_UNAVAILABLE")))
        throw error;
      if (!failing) note(`${error.message}; still trying, and no row will be missed`);
      failing = true;
    }
  }
}
