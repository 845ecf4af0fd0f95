import { type AuditEntry, MINUTE_MS } from "@plane/protocol";
import { type RefusalCounter, windowEnd } from "@plane/store";
import type { Plane } from "./plane.ts";

/** For refusals by one caller that nothing else limits: so many a minute get rows, and one more row counts them all. */
export function perMinute(at: number, caller: string, tool: string, recorded = 1): RefusalCounter {
  return { windowEnd: windowEnd(at, MINUTE_MS), caller, tool, recorded };
}

/** Never fails: a row that cannot be stored goes to the log instead. With a counter, only its window's first few are stored. */
export async function storeRow({ store, log }: Plane, entry: AuditEntry, counter?: RefusalCounter): Promise<void> {
  try {
    await (counter ? store.counters.refuse(counter, entry) : store.audit.append(entry));
  } catch (error) {
    log("audit_row_not_stored", { row: entry, error });
  }
}
