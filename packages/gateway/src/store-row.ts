import type { AuditEntry } from "@plane/protocol";
import type { Counter } from "@plane/store";
import type { Plane } from "./plane.ts";

/** Never fails: a row that cannot be stored goes to the log instead. With a counter, only its window's first is stored. */
export async function storeRow({ store, log }: Plane, entry: AuditEntry, counter?: Counter): Promise<void> {
  try {
    await (counter ? store.counters.refuse(counter, entry) : store.audit.append(entry));
  } catch (error) {
    log("audit_row_not_stored", { row: entry, error });
  }
}
