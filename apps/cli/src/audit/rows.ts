import type { OperatorClient } from "@plane/client";
import { type AuditQuery, type AuditRow, MAX_PAGE, type Page } from "@plane/protocol";
import { count } from "../output.ts";

export type Filters = Omit<AuditQuery, "limit" | "cursor">;

export interface FilterOptions
  extends Pick<
    Filters,
    "since" | "until" | "resource" | "environment" | "decision" | "status" | "kind" | "operator" | "approver"
  > {
  agent?: string;
  tool?: string;
  user?: string;
  errorCode?: string;
  approval?: string;
  operation?: string;
  fingerprint?: string;
}

export function filtersFrom(options: FilterOptions): Filters {
  const { since, until, resource, environment, decision, status, kind, operator, approver, fingerprint } = options;
  return {
    ...{ since, until, resource, environment, decision, status, kind, operator, approver, fingerprint },
    agent_id: options.agent,
    tool_id: options.tool,
    user_id: options.user,
    error_code: options.errorCode,
    approval_id: options.approval,
    operation_id: options.operation,
  };
}

/**
 * Every matching row, a page at a time: newest first, or oldest first with `after`. The next page is fetched while
 * the caller works on this one, and no more than those two are held.
 */
export async function* auditPages(plane: OperatorClient, filters: Filters): AsyncGenerator<AuditRow[]> {
  const unwanted = new AbortController();
  const fetchPage = (cursor?: string): Promise<Page<AuditRow>> => {
    const page = plane.listAudit({ query: { ...filters, cursor, limit: MAX_PAGE }, signal: unwanted.signal });
    // Its failure is met when it is awaited, or never if the caller stops first.
    page.catch(() => {});
    return page;
  };
  try {
    for (let next: Promise<Page<AuditRow>> | undefined = fetchPage(); next; ) {
      const { items, cursor }: Page<AuditRow> = await next;
      next = cursor ? fetchPage(cursor) : undefined;
      yield items;
    }
  } finally {
    unwanted.abort();
  }
}

const CLEAR_LINE = "\r\x1b[K";
const LOG_EVERY_MS = 5000;

/** Passes pages on while counting their rows on standard error: in place on a terminal, and now and then in a log. */
export async function* withProgress(pages: AsyncIterable<AuditRow[]>, doing: string): AsyncGenerator<AuditRow[]> {
  const { stderr } = process;
  let rows = 0;
  let loggedAt = Date.now();
  try {
    for await (const page of pages) {
      if (stderr.isTTY) stderr.write(CLEAR_LINE);
      yield page;
      rows += page.length;
      const progress = `${doing}: ${count(rows, "row")}`;
      if (stderr.isTTY) {
        stderr.write(progress);
      } else if (Date.now() - loggedAt >= LOG_EVERY_MS) {
        stderr.write(`${progress}\n`);
        loggedAt = Date.now();
      }
    }
  } finally {
    if (stderr.isTTY) stderr.write(CLEAR_LINE);
  }
}
