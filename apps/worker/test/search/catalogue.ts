import { createRegistry } from "@plane/registry";
import { PROVIDERS } from "../../src/providers.ts";

const host = { now: Date.now, setting: () => undefined, hasSecret: () => true };

/** Every built-in tool. None is ever run. */
export const registry = createRegistry(
  PROVIDERS.flatMap(({ tools }) => tools(host)),
  host,
);

/** Each task with the place, from 1, at which its tool was found; 0 if it was not. */
export function ranks(search, tasks) {
  return Object.entries(tasks).flatMap(([tool, queries]) =>
    queries.map((query) => ({
      query,
      tool,
      rank: search(query, () => true).findIndex(({ name }) => name === tool) + 1,
    })),
  );
}
