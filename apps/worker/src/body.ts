import { MAX_BODY_BYTES, PlaneError, parseJson } from "@plane/protocol";
import { type Claim, createRoom } from "./memory/room.ts";
import { currentWorkspace, MB, requireRoom } from "./memory/workspace.ts";
import { openUpload } from "./upload.ts";

/** A body up to this size needs no room, so the usual call never waits. */
const SMALL_BODY_BYTES = 16 * 1024;

/** Bodies on their way in. They have a room of their own, so that a slow sender holds up nobody's work. */
const arrivals = createRoom({ capacityBytes: 3 * MAX_BODY_BYTES, shareBytes: MAX_BODY_BYTES, turns: false }, () =>
  Date.now(),
);
/** The one owner of all bodies whose senders have not been identified. */
const STRANGERS = "";

const utf8 = new TextDecoder("utf-8", { fatal: true });

/** Gives a name for the sender, or throws if it may not enter. */
type Identify = () => Promise<string>;

/**
 * Takes in the body, up to the limit, and gives a function that parses it or throws why it cannot. A caller is identified
 * between the two: after the body has arrived, so that a slow one cannot outlast a revocation, and before any work on it.
 * `identify` is called earlier only for a large body that must wait for room, which no stranger's may.
 */
export async function receiveJson(request: Request, identify: Identify): Promise<(maxValues?: number) => unknown> {
  // `bytes` is dropped once parsed, since a call may go on for a long time.
  let received: { bytes: ArrayBuffer } | { value: unknown } | { error: unknown };
  try {
    received = { bytes: await receive(request, identify) };
  } catch (error) {
    received = {
      error: error instanceof PlaneError ? error : new PlaneError("INVALID_REQUEST", "the body was cut short"),
    };
  }
  return (maxValues) => {
    if ("error" in received) throw received.error;
    if ("bytes" in received) received = { value: parse(received.bytes, maxValues) };
    return received.value;
  };
}

function parse(bytes: ArrayBuffer, maxValues: number | undefined): unknown {
  return bytes.byteLength === 0 ? {} : parseJson(decode(bytes), "the body", maxValues);
}

function decode(bytes: ArrayBuffer): string {
  try {
    return utf8.decode(bytes);
  } catch {
    throw new PlaneError("INVALID_REQUEST", "the body is not UTF-8");
  }
}

async function receive(request: Request, identify: Identify): Promise<ArrayBuffer> {
  const declared = Number(request.headers.get("content-length") ?? Number.NaN);
  if (!request.body || declared <= SMALL_BODY_BYTES) return request.arrayBuffer();

  const upload = openUpload(request.body);
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let arrival: Claim | undefined;
  try {
    if (declared > MAX_BODY_BYTES) throw tooLarge();
    if (await upload.readUpTo(SMALL_BODY_BYTES, chunks)) return await new Blob(chunks).arrayBuffer();

    const expected = declared || MAX_BODY_BYTES;
    arrival = arrivals.claim(STRANGERS);
    if (!arrival.tryTake(expected)) {
      arrival = arrivals.claim(await identify());
      await requireRoom(expected, arrival);
    }
    if (!(await upload.readUpTo(MAX_BODY_BYTES, chunks))) throw tooLarge();

    const whole = new Blob(chunks.splice(0));
    if (!currentWorkspace().claim.tryTake(whole.size)) {
      await identify();
      await requireRoom(whole.size);
    }
    return await whole.arrayBuffer();
  } catch (error) {
    chunks.length = 0;
    arrival?.release();
    // Reading on, and keeping nothing, lets a client finish sending, so that it sees the refusal and not a reset.
    await upload.readUpTo(4 * MAX_BODY_BYTES).catch(() => undefined);
    throw error;
  } finally {
    arrival?.release();
    upload.close();
  }
}

function tooLarge(): PlaneError {
  return new PlaneError("TOO_LARGE", `the body is over ${MAX_BODY_BYTES / MB} MB`, {
    hint: "split it into smaller calls",
  });
}
