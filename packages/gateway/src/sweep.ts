import { auditEntry, createSealer, formatCheckpoint, sealRows } from "@plane/audit";
import { type AuditEntry, isoTime } from "@plane/protocol";
import type { RefusalRun } from "@plane/store";
import { ABANDONED_AFTER_MS, RESULT_LIFETIME_MS } from "./call/replay.ts";
import { operatorOf } from "./callers.ts";
import { EDITS_AT_ONCE, recordDirectEdits } from "./direct-edits.ts";
import type { Plane } from "./plane.ts";

export interface SweepOptions {
  /** Throws if `AUDIT_KEY` is unset or short. Rows then wait unsealed. */
  auditKey: () => string;
  previewLifetimeMs: number;
}

const BATCH = 1000;
/** Lets a window's last refusals arrive before they are counted. */
const COUNTER_GRACE_MS = 30_000;

/** The cron's chores, in bounded batches. Overlapping runs do no harm, and one chore's failure spares the others. */
export async function sweep(plane: Plane, { auditKey, previewLifetimeMs }: SweepOptions): Promise<void> {
  const { store, log } = plane;
  const now = plane.now();
  const chores: Record<string, () => Promise<void>> = {
    operations: () => drain(20, BATCH, () => store.operations.closeAbandoned(now - ABANDONED_AFTER_MS, now, BATCH)),
    counters: () =>
      drain(50, BATCH, () => store.counters.sweep(now - COUNTER_GRACE_MS, BATCH, (run) => summary(plane, run))),
    edits: () => drain(10, EDITS_AT_ONCE, () => recordDirectEdits(plane)),
    approvals: () => drain(20, BATCH, () => store.approvals.closeLapsed(now, BATCH)),
    previews: () => drain(50, BATCH / 10, () => store.approvals.forgetPreviews(now - previewLifetimeMs, BATCH / 10)),
    results: () => drain(150, BATCH, () => store.operations.forgetResults(now - RESULT_LIFETIME_MS, BATCH)),
    seal: () => seal(plane, auditKey()),
  };
  for (const [chore, work] of Object.entries(chores)) {
    try {
      await work();
    } catch (error) {
      log("sweep_failed", { chore, error });
    }
  }
}

/** The chores' bounds add up to under 800 queries, of the 1,000 that one run may make. */
async function drain(maxBatches: number, size: number, batch: () => Promise<number>): Promise<void> {
  for (let done = 0; done < maxBatches; done++) if ((await batch()) < size) return;
}

function summary({ redactor }: Plane, { caller, tool, count, recorded, windowEnd }: RefusalRun): AuditEntry {
  const operator = operatorOf(caller);
  const kept = recorded === 1 ? "the first has a row" : `the first ${recorded} have rows`;
  return auditEntry(
    {
      at: windowEnd,
      kind: "system",
      ...(operator ? { operator } : { agent_id: caller }),
      tool_id: tool,
      decision: "deny",
      decision_reason: `${count} attempts were refused in the window that ended at ${isoTime(windowEnd)}; only ${kept} [rate-limit]`,
      status: "denied",
      error_code: "RATE_LIMITED",
      arguments: { count },
    },
    redactor,
  );
}

async function seal({ store, log, notifier }: Plane, key: string): Promise<void> {
  const sealer = await createSealer(key);
  let checkpoint: string | undefined;
  try {
    await drain(200, BATCH, async () => {
      const { head, rows } = await store.audit.unsealed(BATCH);
      const links = await sealRows(sealer, head, rows);
      const last = links.at(-1);
      if (!last || !(await store.audit.seal(head, links))) return 0;
      checkpoint = formatCheckpoint(last);
      return links.length;
    });
  } finally {
    if (checkpoint) {
      log("audit_checkpoint", { checkpoint });
      await notifier?.send({
        type: "audit.checkpoint",
        summary: "The audit is sealed up to this checkpoint",
        details: { checkpoint },
      });
    }
  }
}
