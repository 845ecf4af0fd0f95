import type { D1Database, D1Result } from "@cloudflare/workers-types";
import { type Page, PlaneError } from "@plane/protocol";

export type Value = string | number | null;

/** Plain data, so that one request can hand a statement to another. */
export interface Statement {
  sql: string;
  values: Value[];
}

export type Rows = D1Result<unknown>;

/** A statement whose `${values}` are bound, never spliced into the text. */
export function sql(parts: TemplateStringsArray, ...values: Value[]): Statement {
  return { sql: parts.join("?"), values };
}

/** Rolls its transaction back unless the condition holds. In D1 a statement that merely changes no row does not. */
export function precondition(condition: Statement): Statement {
  return { sql: `UPDATE state SET id = 0 WHERE NOT (${condition.sql})`, values: condition.values };
}

export interface Database {
  /** One round trip, and one transaction. Throws `STORE_UNAVAILABLE`. */
  batch(statements: readonly Statement[]): Promise<Rows[]>;
  all<Row>(statement: Statement): Promise<Row[]>;
  first<Row>(statement: Statement): Promise<Row | undefined>;
  /** False, with nothing changed, if a precondition did not hold. */
  transact(statements: readonly Statement[]): Promise<boolean>;
}

export function storeUnavailable(cause: unknown): PlaneError {
  return new PlaneError(
    "STORE_UNAVAILABLE",
    "the plane's database did not answer",
    { hint: "try again shortly", retry_after: 1 },
    { cause },
  );
}

export function failedWith(error: unknown, pattern: RegExp): boolean {
  return error instanceof Error && pattern.test(String(error.cause));
}

export function openDatabase(d1: D1Database): Database {
  async function batch(statements: readonly Statement[]): Promise<Rows[]> {
    try {
      return await d1.batch(statements.map((statement) => d1.prepare(statement.sql).bind(...statement.values)));
    } catch (cause) {
      throw storeUnavailable(cause);
    }
  }
  const all = async <Row>(statement: Statement): Promise<Row[]> => rowsOf<Row>((await batch([statement]))[0]);
  return {
    batch,
    all,
    first: async <Row>(statement: Statement) => (await all<Row>(statement))[0],
    async transact(statements) {
      try {
        await batch(statements);
        return true;
      } catch (error) {
        if (failedWith(error, /CHECK constraint failed: precondition/)) return false;
        throw error;
      }
    },
  };
}

export function rowsOf<Row>(result: Rows | undefined): Row[] {
  return (result?.results ?? []) as Row[];
}

export interface Paging {
  limit: number;
  cursor?: string | undefined;
}

/** Makes a page of rows that were read with a limit one higher than the page's. */
export function toPage<Row, Item>(
  rows: Row[],
  limit: number,
  cursorOf: (row: Row) => string,
  item: (row: Row) => Item,
): Page<Item> {
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  return { items: rows.slice(0, limit).map(item), cursor: last ? cursorOf(last) : null };
}

/** The groups of a cursor that has the form that the list gives. */
export function readCursor(cursor: string, form: RegExp): string[] {
  const match = form.exec(cursor);
  if (match) return match.slice(1);
  throw new PlaneError("INVALID_REQUEST", "cursor: not one that this list gave", { field: "cursor" });
}

/** Three bytes a character keeps such a text under D1's 2 MB for one value. */
const MAX_CHUNK = 500_000;

/** The items as JSON arrays for `json_each`, in as few as will fit. */
export function jsonChunks(items: readonly unknown[]): string[] {
  const chunks: string[] = [];
  let chunk = "";
  for (const item of items) {
    const text = JSON.stringify(item);
    if (chunk && chunk.length + text.length > MAX_CHUNK) {
      chunks.push(`[${chunk}]`);
      chunk = "";
    }
    chunk += chunk ? `,${text}` : text;
  }
  return chunk ? [...chunks, `[${chunk}]`] : chunks;
}
