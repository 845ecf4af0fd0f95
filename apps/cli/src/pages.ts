import { everyItem } from "@plane/client";
import { MAX_PAGE, type Page } from "@plane/protocol";

export interface Paging {
  limit: number;
  cursor: string | undefined;
}

/** A whole list, or its first `limit` items. */
export async function gather<Item>(list: (paging: Paging) => Promise<Page<Item>>, limit = Infinity): Promise<Item[]> {
  const items: Item[] = [];
  if (limit === 0) return items;
  for await (const item of everyItem((cursor) => list({ cursor, limit: Math.min(MAX_PAGE, limit - items.length) }))) {
    if (items.push(item) >= limit) break;
  }
  return items;
}
