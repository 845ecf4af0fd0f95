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

export const remoteEntry = (name, description) => ({
  name,
  description: `${description} (${name})`,
  toolSet: name.split(".")[0],
  permissionTier: 3,
  deferred: true,
  parameters: { type: "object", properties: { id: { type: "string" }, name: { type: "string" } } },
});

const VERBS = "list get create update delete search send archive export assign".split(" ");
const THINGS = `customer invoice payment refund contact deal event calendar channel message page table dashboard alert
  incident order product shipment employee expense`.split(/\s+/);

/** The built-in tools among many that share their verbs, shaped as remote servers' are. */
export function withRemoteTools(count) {
  const entries = Array.from({ length: count }, (_, at) => {
    const [verb, thing] = [VERBS[at % VERBS.length], THINGS[Math.floor(at / VERBS.length) % THINGS.length]];
    const name = `server${Math.floor(at / (VERBS.length * THINGS.length))}.${verb}_${thing}`;
    return remoteEntry(
      name,
      `Use this to ${verb} a ${thing} in the account, by its id or name. Results come in pages.`,
    );
  });
  return registry.with(entries);
}
