import { failure, isRecord, PlaneError, type Reply } from "@plane/protocol";
import type { Caller } from "./caller.ts";

/** With the run's own queries, a full wait stays within the 50 that a request may make on the free plan. */
export const MAX_RESUME_WAIT_SECONDS = 20;
/** Clients usually give up at 60 s. What is left of a call by now ends within the 30 s that work outlives its reply. */
const ANSWER_WITHIN_MS = 55_000;

interface Resumption {
  approvalId: string;
  waitSeconds: number;
  idempotencyKey: string | undefined;
}

/** Waits for a person's decision, then sends the stored call down the path, which alone says whether it may run. */
export async function resume(caller: Caller, resumption: Resumption): Promise<Reply> {
  const overdue = Promise.withResolvers<Reply>();
  const timer = setTimeout(() => overdue.resolve(stillRunning()), ANSWER_WITHIN_MS);
  try {
    return await Promise.race([waitAndRun(caller, resumption), overdue.promise]);
  } finally {
    clearTimeout(timer);
  }
}

async function waitAndRun(caller: Caller, { approvalId, waitSeconds, idempotencyKey }: Resumption): Promise<Reply> {
  const api = await caller.api();
  try {
    await api.getApproval({ params: { id: approvalId }, query: { wait: waitSeconds }, body: undefined });
  } catch (error) {
    // The path gives this answer too, and counts and audits it.
    if (!(error instanceof PlaneError && error.code === "NOT_FOUND")) throw error;
  }
  const reply = await caller.call({
    target: { approvalId },
    read: () => ({}),
    // An approval runs once, so its id can serve as the key, and a repeat gets the stored result.
    idempotencyKey: idempotencyKey ?? `resume:${approvalId}`,
  });
  if (reply.ok || reply.error.code !== "CONFLICT" || !reply.error.operation_id) return reply;

  // It was spent some other way. Over HTTP the agent would now read the operation, which an MCP client cannot.
  const { id, status, result } = await api.getOperation({
    params: { id: reply.error.operation_id },
    query: undefined,
    body: undefined,
  });
  if (status === "running") return stillRunning();
  if (isRecord(result)) return (result.ok ? { ...result, replayed: true } : result) as unknown as Reply;
  return { ok: false, error: { ...reply.error, hint: `do not repeat it: operation ${id} is recorded as ${status}` } };
}

function stillRunning(): Reply {
  return failure("OPERATION_IN_PROGRESS", "the call has not finished yet", {
    hint: "call resume_approved_call again for its result: it will not run twice",
    retry_after: 1,
  });
}
