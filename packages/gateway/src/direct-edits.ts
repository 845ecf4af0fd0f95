import { auditEntry } from "@plane/audit";
import type { Plane } from "./plane.ts";

export const EDITS_AT_ONCE = 100;

/** Gives an audit row to each rule that was edited in the database rather than through the API. Returns how many. */
export async function recordDirectEdits({ store, redactor, now }: Plane): Promise<number> {
  const edits = await store.rules.directEdits(EDITS_AT_ONCE);
  if (edits.length === 0) return 0;
  const entries = edits.map(({ kind, id, before, after }) => {
    const verb = before === null ? "added" : after === null ? "removed" : "changed";
    return auditEntry(
      {
        at: now(),
        kind: "system",
        tool_id: "plane.direct_edit",
        resource: `${kind}:${id}`,
        decision: "allow",
        decision_reason: `The ${kind} ${id} was ${verb} directly in the database [database]`,
        status: "success",
        arguments: { before: JSON.parse(before ?? "null"), after: JSON.parse(after ?? "null") },
      },
      redactor,
    );
  });
  await store.rules.recordEdits(edits, entries);
  return edits.length;
}
