import { ok, type PlaneError, type ToolResult } from "@plane/registry";
import * as z from "zod";
import type { Api, ApiRequest, PageInfo } from "./api.ts";
import { invalid } from "./values.ts";

/** One reply's worth of a list, and the position of the next. The first position is the empty string. */
export interface Page<Item> {
  items: Item[];
  next: string | null;
}

export type PageReader<Item> = (position: string) => Promise<Page<Item>>;

export const paging = {
  limit: z.int().min(1).max(100).default(50).describe("The most items to return."),
  cursor: z.string().max(4096).optional().describe("The cursor of the previous result, with the same other arguments."),
};

/**
 * Answers with `{ items, cursor }`. A cursor is a count of items to skip and an upstream position, so a list can carry on
 * from the middle of one of Cloudflare's pages, whichever way those are addressed.
 */
export async function listed<Item>(
  { limit, cursor }: { limit: number; cursor?: string | undefined },
  read: PageReader<Item>,
  show: (item: Item) => unknown = (item) => item,
): Promise<ToolResult> {
  const [, skipped, position] = /^(\d{1,6}):(.*)$/.exec(cursor || "0:") ?? [];
  if (position === undefined) throw badCursor();
  const skip = Number(skipped);
  const { items, next } = await read(position);
  const cursorAfter = (count: number): string => `${skip + count}:${position}`;
  const rest = skip + limit < items.length ? cursorAfter(limit) : next && `0:${next}`;
  return ok({ items: items.slice(skip, skip + limit).map(show), cursor: rest }, { cursorAfter });
}

/** For lists addressed by `page` and `per_page`. */
export function numberedPages<Item>(
  api: Api,
  request: ApiRequest,
  shape: z.ZodType<Item[]>,
  size = 100,
): PageReader<Item> {
  return async (position) => {
    if (!/^\d{0,6}$/.test(position)) throw badCursor();
    const page = Number(position) || 1;
    const { result, info } = await api.page({ ...request, query: { ...request.query, page, per_page: size } }, shape);
    const more = result.length > 0 && hasMore(info, page, info.per_page ?? size, result.length);
    return { items: result, next: more ? String(page + 1) : null };
  };
}

/** Each list states its length differently, and some do not at all. */
function hasMore({ total_pages, total_count }: PageInfo, page: number, size: number, count: number): boolean {
  if (typeof total_pages === "number") return page < total_pages;
  return typeof total_count === "number" ? page * size < total_count : count >= size;
}

/** For lists addressed by a cursor. A page may be empty and still have a next. */
export function cursorPages<Item>(api: Api, request: ApiRequest, shape: z.ZodType<Item[]>): PageReader<Item> {
  return async (position) => {
    const query = { ...request.query, cursor: position || undefined };
    const { result, info } = await api.page({ ...request, query }, shape);
    return { items: result, next: (info.is_truncated !== false && info.cursor) || null };
  };
}

/** For lists that come whole. */
export function onePage<Item>(read: () => Promise<Item[]>): PageReader<Item> {
  return async () => ({ items: await read(), next: null });
}

function badCursor(): PlaneError {
  return invalid("cursor", "not one that this tool gave out", "leave it out to start from the beginning");
}
