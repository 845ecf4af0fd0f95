import type { ApprovalStatus, AuditEntry, Environment, Page, PreviewSection, Target } from "@plane/protocol";
import type { OpenApproval } from "./admission.ts";
import { appendAudit } from "./audit-writes.ts";
import {
  type Database,
  type Paging,
  precondition,
  readCursor,
  rowsOf,
  type Statement,
  sql,
  toPage,
} from "./database.ts";
import { changeRules, type RuleChange } from "./rules.ts";

/** What was asked, already masked. It never changes. */
export interface ApprovalRequest {
  user_id: string | null;
  resource: string;
  environment: Environment;
  targets: Target[];
  source: string;
  decision_reason: string;
  summary: string;
  notes: string[];
  runnable: boolean;
  /** The grants for which approving is a standing answer: a digest of each as it was, by id. */
  confirms: Record<string, string>;
}

export interface StoredApproval {
  id: string;
  caller: string;
  tool_id: string;
  arguments_hash: string;
  fingerprint: string;
  status: ApprovalStatus;
  created_at: number;
  expires_at: number;
  decided_by: string | null;
  decided_at: number | null;
  reason: string | null;
  operation_id: string | null;
  pages: number;
  request: ApprovalRequest;
}

export interface NewApproval
  extends Pick<
    StoredApproval,
    "id" | "caller" | "tool_id" | "arguments_hash" | "fingerprint" | "created_at" | "expires_at" | "request"
  > {
  /** The operator whose manual run this previews. It is then approved from the start, and in nobody's inbox. */
  operator: string | null;
  arguments: string | null;
  pages: PreviewSection[][];
}

export interface Ruling {
  id: string;
  status: "approved" | "rejected";
  by: string;
  now: number;
  expiresAt: number;
  reason: string | null;
  confirmations: readonly RuleChange[];
  entry: AuditEntry;
}

export interface ApprovalStore {
  /** Gives the open request with that fingerprint, new or not; nothing if the agent has `maxPending` already, or is revoked. */
  request(approval: NewApproval, maxPending: number): Promise<OpenApproval | undefined>;
  get(id: string, now: number): Promise<StoredApproval | undefined>;
  storedArguments(id: string): Promise<string | undefined>;
  countPending(caller: string, now: number): Promise<number>;
  previewPage(id: string, page: number): Promise<PreviewSection[] | undefined>;
  list(
    query: Paging & { status?: ApprovalStatus | undefined; agent_id?: string | undefined },
    now: number,
  ): Promise<Page<StoredApproval>>;
  /** False unless it was still pending: of two people deciding at once, one wins. */
  decide(ruling: Ruling): Promise<boolean>;
  /** Closes up to `limit` whose time has run out, and drops their arguments. Gives how many. */
  closeLapsed(now: number, limit: number): Promise<number>;
  forgetPreviews(createdBefore: number, limit: number): Promise<number>;
}

/** Nobody answered these, so a looping agent could otherwise pile their previews up for a month. */
const UNANSWERED_PREVIEWS_KEPT = 40;

type ApprovalRow = Omit<StoredApproval, "request"> & { request: string; position: number };

function toApproval(row: ApprovalRow, now: number): StoredApproval {
  const lapsed = (row.status === "pending" || row.status === "approved") && row.expires_at <= now;
  return { ...row, status: lapsed ? "lapsed" : row.status, request: JSON.parse(row.request) };
}

function close({ sql: ids, values }: Statement): Statement[] {
  return [
    { sql: `DELETE FROM approval_arguments WHERE approval_id IN (${ids})`, values },
    {
      sql: `UPDATE approvals SET open = 0, status = iif(status = 'rejected', status, 'lapsed') WHERE id IN (${ids})`,
      values,
    },
  ];
}

function dropPreviews({ sql: ids, values }: Statement): Statement[] {
  return [
    { sql: `DELETE FROM preview_pages WHERE approval_id IN (${ids})`, values },
    { sql: `UPDATE approvals SET pages = 0 WHERE id IN (${ids}) AND pages > 0`, values },
  ];
}

function lapsedBy(now: number, limit: number): Statement {
  return sql`SELECT id FROM approvals WHERE open = 1 AND expires_at <= ${now} ORDER BY expires_at LIMIT ${limit}`;
}

function insert(approval: NewApproval, maxPending: number): Statement[] {
  const { id, caller, operator, created_at: now } = approval;
  return [
    sql`INSERT INTO approvals (id, caller, manual, tool_id, arguments_hash, fingerprint, status, open, created_at, expires_at,
        decided_by, pages, request)
      SELECT ${id}, ${caller}, ${operator ? 1 : 0}, ${approval.tool_id}, ${approval.arguments_hash}, ${approval.fingerprint},
        ${operator ? "approved" : "pending"}, 1, ${now}, ${approval.expires_at}, ${operator}, ${approval.pages.length},
        ${JSON.stringify(approval.request)}
      WHERE (${operator} IS NOT NULL OR EXISTS (SELECT 1 FROM agents WHERE id = ${caller} AND status = 'active'))
        AND (SELECT count(*) FROM approvals INDEXED BY approvals_open
          WHERE open = 1 AND caller = ${caller} AND status = 'pending') < ${maxPending}
      ON CONFLICT DO NOTHING`,
    sql`INSERT INTO approval_arguments SELECT id, given FROM approvals, (SELECT ${approval.arguments} AS given)
      WHERE id = ${id} AND given IS NOT NULL`,
    ...approval.pages.map(
      (sections, at) =>
        sql`INSERT INTO preview_pages SELECT id, ${at + 1}, ${JSON.stringify(sections)} FROM approvals WHERE id = ${id}`,
    ),
  ];
}

export function approvalStore(database: Database): ApprovalStore {
  const lastChanges = async (statements: Statement[]): Promise<number> =>
    (await database.batch(statements)).at(-1)?.meta.changes ?? 0;

  return {
    async request(approval, maxPending) {
      const { caller, created_at: now } = approval;
      const results = await database.batch([
        ...close(
          sql`SELECT id FROM approvals INDEXED BY approvals_open WHERE open = 1 AND caller = ${caller} AND expires_at <= ${now}`,
        ),
        ...dropPreviews(sql`SELECT id FROM approvals INDEXED BY approvals_unanswered
          WHERE caller = ${caller} AND status = 'lapsed' AND decided_by IS NULL AND pages > 0
          ORDER BY created_at DESC LIMIT ${maxPending} OFFSET ${UNANSWERED_PREVIEWS_KEPT}`),
        ...insert(approval, maxPending),
        sql`SELECT id, status, fingerprint, arguments_hash, expires_at, decided_by, reason FROM approvals
          WHERE open = 1 AND caller = ${caller} AND tool_id = ${approval.tool_id} AND fingerprint = ${approval.fingerprint}`,
      ]);
      return rowsOf<OpenApproval>(results.at(-1))[0];
    },

    async get(id, now) {
      const row = await database.first<ApprovalRow>(sql`SELECT * FROM approvals WHERE id = ${id} AND manual = 0`);
      return row && toApproval(row, now);
    },

    storedArguments: async (id) =>
      (
        await database.first<{ arguments: string }>(
          sql`SELECT arguments FROM approval_arguments WHERE approval_id = ${id}`,
        )
      )?.arguments,

    countPending: async (caller, now) =>
      (
        await database.all(sql`SELECT 1 FROM approvals INDEXED BY approvals_open
        WHERE open = 1 AND caller = ${caller} AND status = 'pending' AND expires_at > ${now}`)
      ).length,

    async previewPage(id, page) {
      const row = await database.first<{ sections: string }>(
        sql`SELECT sections FROM preview_pages WHERE approval_id = ${id} AND page = ${page}`,
      );
      return row && JSON.parse(row.sections);
    },

    async list({ status, agent_id, limit, cursor }, now) {
      const [time, position] = cursor ? readCursor(cursor, /^(\d{1,15})~(\d{1,15})$/).map(Number) : [];
      const results = await database.batch([
        // So that the stored status is the true one, and its index can be used.
        ...close(lapsedBy(now, 1000)),
        {
          sql: `SELECT rowid AS position, * FROM approvals
            INDEXED BY approvals_by_${agent_id ? "caller" : status ? "status" : "time"}
            WHERE manual = 0 AND ${status ? "status = ?1" : "?1 IS NULL"} AND ${agent_id ? "caller = ?2" : "?2 IS NULL"}
              AND created_at <= ?3 AND (created_at < ?3 OR rowid < ?4)
            ORDER BY created_at DESC, rowid DESC LIMIT ?5`,
          values: [status ?? null, agent_id ?? null, time ?? Number.MAX_SAFE_INTEGER, position ?? 0, limit + 1],
        },
      ]);
      return toPage(
        rowsOf<ApprovalRow>(results.at(-1)),
        limit,
        (row) => `${row.created_at}~${row.position}`,
        (row) => toApproval(row, now),
      );
    },

    decide: ({ id, status, by, now, expiresAt, reason, confirmations, entry }) =>
      database.transact([
        precondition(
          sql`EXISTS (SELECT 1 FROM approvals WHERE id = ${id} AND status = 'pending' AND expires_at > ${now})`,
        ),
        sql`UPDATE approvals SET status = ${status}, decided_by = ${by}, decided_at = ${now}, expires_at = ${expiresAt},
          reason = ${reason} WHERE id = ${id}`,
        sql`DELETE FROM approval_arguments WHERE approval_id = ${id} AND ${status} = 'rejected'`,
        ...changeRules(confirmations),
        ...appendAudit([entry]),
      ]),

    closeLapsed: (now, limit) => lastChanges(close(lapsedBy(now, limit))),

    forgetPreviews: (createdBefore, limit) =>
      lastChanges(
        dropPreviews(
          sql`SELECT id FROM approvals WHERE pages > 0 AND created_at < ${createdBefore} AND open = 0 ORDER BY created_at LIMIT ${limit}`,
        ),
      ),
  };
}
