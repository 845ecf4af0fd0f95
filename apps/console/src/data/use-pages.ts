import type { Page } from "@plane/protocol";
import { useState } from "preact/hooks";
import { type Loaded, useLoad } from "./use-load.ts";

export type LoadPage<Item> = (request: {
  query: { limit: number; cursor: string | undefined };
  signal: AbortSignal;
}) => Promise<Page<Item>>;

export interface Pages<Item> extends Loaded<Page<Item>> {
  number: number;
  previous: (() => void) | undefined;
  next: (() => void) | undefined;
}

/** Holds one page of a list at a time. A new `key` is a new list, which starts at its first page. */
export function usePages<Item>(
  key: string,
  load: LoadPage<Item>,
  { limit = 50, everyMs }: { limit?: number; everyMs?: number } = {},
): Pages<Item> {
  const [trail, setTrail] = useState({ key, cursors: [] as string[] });
  if (trail.key !== key) setTrail({ key, cursors: [] });
  const cursors = trail.key === key ? trail.cursors : [];
  const cursor = cursors.at(-1);
  const loaded = useLoad(`${key} ${cursor}`, (signal) => load({ query: { limit, cursor }, signal }), everyMs);
  const following = loaded.data?.cursor;
  return {
    ...loaded,
    number: cursors.length + 1,
    previous: cursor ? () => setTrail({ key, cursors: cursors.slice(0, -1) }) : undefined,
    next: following ? () => setTrail({ key, cursors: [...cursors, following] }) : undefined,
  };
}
