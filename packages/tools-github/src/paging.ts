import { ok, type ToolResult } from "@plane/registry";
import * as z from "zod";
import type { Client, Data, Input, ReadRoute } from "./api/client.ts";
import type { Answer } from "./api/failures.ts";

/** The `cursor` argument of a result that is a text. The gateway reads it. */
export const textCursor = z.string().max(200).optional().describe("From the last result, to get the rest.");

/** A list's cursor is the number of items already passed, so it outlives a change of `limit`. */
export const offsetCursor = z
  .string()
  .regex(/^\d{1,9}$/, "expected the cursor of an earlier result")
  .optional()
  .describe("From the last result, to get the next items.");

export const paging = { limit: z.int().min(1).max(100).default(30), cursor: offsetCursor };

export interface Paging {
  limit: number;
  cursor?: string | undefined;
}

export function pageQuery({ limit, cursor }: Paging): { per_page: number; page: number } {
  return { per_page: limit, page: Math.floor(Number(cursor ?? 0) / limit) + 1 };
}

export const hasNextPage = ({ headers }: Answer): boolean => String(headers.link).includes('rel="next"');

/** The result for one page that GitHub served. `choose` picks an item's fields, or drops it by returning nothing. */
export function pageResult<Item>(
  { limit, cursor }: Paging,
  answer: Answer,
  served: readonly Item[],
  choose: (item: Item) => object | undefined,
  extra: object = {},
): ToolResult {
  const offset = Number(cursor ?? 0);
  const pageStart = offset - (offset % limit);
  const kept = served
    .map((item, index) => ({ item: choose(item), position: pageStart + index }))
    .filter(({ item, position }) => item && position >= offset);
  return ok(
    { ...extra, items: kept.map(({ item }) => item), cursor: hasNextPage(answer) ? String(pageStart + limit) : null },
    { cursorAfter: (count) => String(kept[count]?.position ?? pageStart + limit) },
  );
}

type ItemOf<R extends ReadRoute> = Data<R> extends readonly (infer Item)[] ? Item : never;

/** One page of a route that answers with an array. */
export async function listPage<R extends ReadRoute>(
  client: Client,
  route: R,
  input: Input<R>,
  page: Paging,
  choose: (item: ItemOf<R>) => object | undefined,
): Promise<ToolResult> {
  const answer = await client.answer(route, { ...input, ...pageQuery(page) });
  return pageResult(page, answer, answer.data as ItemOf<R>[], choose);
}

/** One page of a list that the plane already holds whole. */
export function slicePage({ limit, cursor }: Paging, all: readonly object[], extra: object = {}): ToolResult {
  const offset = Number(cursor ?? 0);
  const end = offset + limit;
  return ok(
    { ...extra, items: all.slice(offset, end), cursor: end < all.length ? String(end) : null },
    { cursorAfter: (count) => String(offset + count) },
  );
}
