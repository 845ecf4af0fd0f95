import type { NewStop, Stop } from "@plane/protocol";
import { operatorClient } from "../connection.ts";
import { type JsonOption, note, printTable, show } from "../output.ts";
import { gather } from "../pages.ts";

interface ScopeOptions extends JsonOption {
  agent?: string;
  tool?: string;
  resource?: string;
  writesOnly?: boolean;
}

function scopeOf({ agent, tool, resource, writesOnly }: ScopeOptions): NewStop {
  return { agent, tool, resource, writes_only: writesOnly };
}

function printStops(stops: readonly Stop[]): void {
  printTable(
    stops,
    {
      STOP: (each) => each.id,
      CALLS: (each) => (each.writes_only ? "writes" : "all"),
      AGENT: (each) => each.agent ?? "*",
      TOOL: (each) => each.tool ?? "*",
      RESOURCE: (each) => each.resource ?? "*",
      BY: (each) => each.stopped_by,
      AT: (each) => each.stopped_at,
      REASON: (each) => each.reason,
    },
    "No stop is in force.",
  );
}

export async function stop(options: ScopeOptions & { reason?: string; list?: boolean }): Promise<void> {
  const plane = operatorClient();
  if (options.list) return show(options, await gather((query) => plane.listStops({ query })), printStops);
  show(options, await plane.stop({ body: { ...scopeOf(options), reason: options.reason } }), (made) => {
    printStops([made]);
    note(`Stopped. To lift it: plane resume ${made.id}`);
  });
}

export async function resume(id: string | undefined, options: ScopeOptions): Promise<void> {
  const { items } = await operatorClient().resume({ body: { id, ...scopeOf(options) } });
  show(options, items, (left) => {
    if (left.length > 0) note("Lifted. These are still in force:");
    printStops(left);
  });
}
