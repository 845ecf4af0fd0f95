import { PlaneError } from "@plane/protocol";
import { currentWorkspace, MB, type Workspace } from "./workspace.ts";

/** A request reads this much without asking for room, so the usual call never waits. */
const SMALL_ANSWERS_BYTES = 64 * 1024;
/** JSON is parsed whole. The first fits a 10 MB file in base64, and the second that with the lookups around it. */
const MAX_JSON_BYTES = 15 * MB;
const MAX_JSON_BYTES_IN_CALL = 20 * MB;

/** `fetch`, with an answer that is read only as fast as the request finds room for it. `init.signal` ends the wait. */
export async function fetchWithinRoom(input: RequestInfo | URL, init?: RequestInit): Promise<Response> {
  const workspace = currentWorkspace();
  // A write's answer is never cut off: that would lose its outcome.
  const isRead = (init?.method ?? "GET") === "GET";
  if (isRead && workspace.jsonBytes > MAX_JSON_BYTES_IN_CALL) throw tooLarge();

  const response = await fetch(input, init);
  const { body, headers } = response;
  // A compressed answer is longer than it says.
  const length = headers.has("content-encoding") ? Infinity : Number(headers.get("content-length") ?? Infinity);
  if (!body) return response;
  if (workspace.answerBytes + length <= SMALL_ANSWERS_BYTES) {
    workspace.answerBytes += length;
    return response;
  }
  const bounded = isRead && /\bjson\b/i.test(headers.get("content-type") ?? "");
  return new Response(metered(body, workspace, bounded, init?.signal), response);
}

function metered(
  body: ReadableStream<Uint8Array>,
  workspace: Workspace,
  bounded: boolean,
  signal: AbortSignal | null | undefined,
): ReadableStream<Uint8Array> {
  const reader = body.getReader();
  let ownBytes = 0;

  async function admit(bytes: number): Promise<void> {
    ownBytes += bytes;
    workspace.answerBytes += bytes;
    // Past either bound the call reads nothing more, or a retry would fetch the same answer again.
    if (bounded) workspace.jsonBytes += ownBytes > MAX_JSON_BYTES ? Infinity : bytes;
    if (bounded && workspace.jsonBytes > MAX_JSON_BYTES_IN_CALL) throw tooLarge();
    if (workspace.answerBytes <= SMALL_ANSWERS_BYTES) return;
    await workspace.claim.take(bytes, () => {
      if (signal?.aborted || (workspace.operating && workspace.reserveClaim.tryTake(bytes))) return false;
      workspace.heldUp = true;
      return true;
    });
    signal?.throwIfAborted();
  }

  return new ReadableStream({
    async pull(controller) {
      const { done, value } = await reader.read();
      if (done) return controller.close();
      await admit(value.byteLength).catch(async (error: unknown) => {
        await reader.cancel();
        throw error;
      });
      controller.enqueue(value);
    },
    cancel: () => reader.cancel(),
  });
}

function tooLarge(): PlaneError {
  return new PlaneError(
    "TOO_LARGE",
    `the upstream sent over ${MAX_JSON_BYTES / MB} MB in one answer, or ${MAX_JSON_BYTES_IN_CALL / MB} MB for one call`,
    { hint: "ask for less at a time" },
  );
}
