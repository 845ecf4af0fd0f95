import { invalidField, type Page } from "@plane/protocol";

/** Pages a list that is already in memory. */
export function pageOf<Value, Item>(
  values: readonly Value[],
  { limit, cursor = "0" }: { limit: number; cursor?: string | undefined },
  item: (value: Value) => Item,
): Page<Item> {
  const start = numericCursor(cursor);
  const end = start + limit;
  return { items: values.slice(start, end).map(item), cursor: end < values.length ? String(end) : null };
}

export function numericCursor(cursor: string): number {
  if (!/^\d{1,9}$/.test(cursor)) throw invalidField("INVALID_REQUEST", ["cursor"], "not one that this list gave");
  return Number(cursor);
}
