import { MAX_BODY_BYTES, PlaneError, parseJson } from "@plane/protocol";
import { createRoom } from "./memory/room.ts";
import { currentWorkspace, MB, requireRoom } from "./memory/workspace.ts";
import { cutShort, openUpload } from "./upload.ts";

/** A body up to this size needs no room, so the usual call never waits. */
const SMALL_BODY_BYTES = 16 * 1024;

/** Bodies on their way in. They have a room of their own, so that a slow sender holds up nobody's work. */
const arrivals = createRoom({ capacityBytes: 3 * MAX_BODY_BYTES, shareBytes: MAX_BODY_BYTES, turns: false }, () =>
  Date.now(),
);
/** The one owner of all bodies whose senders have not been identified. */
const STRANGERS = "";

const utf8 = new TextDecoder("utf-8", { fatal: true });

type Bytes = ArrayBuffer | Uint8Array;

/** Gives a name for the sender, or throws if it may not enter. */
type Identify = () => Promise<string>;

/**
 * Takes in the body, up to the limit, and gives a function that parses it or throws why it cannot. A caller is identified
 * between the two: after the body has arrived, so that a slow one cannot outlast a revocation, and before any work on it.
 * `identify` is called earlier only for a large body that must wait for room, which no stranger's may.
 */
export async function receiveJson(request: Request, identify: Identify): Promise<(maxValues?: number) => unknown> {
  // `bytes` is dropped once parsed, since a call may go on for a long time.
  let received: { bytes: Bytes } | { value: unknown } | { error: unknown };
  try {
    received = { bytes: await receive(request, identify) };
  } catch (error) {
    received = { error: error instanceof PlaneError ? error : cutShort() };
  }
  return (maxValues) => {
    if ("error" in received) throw received.error;
    if ("bytes" in received) received = { value: parse(received.bytes, maxValues) };
    return received.value;
  };
}

function parse(bytes: Bytes, maxValues: number | undefined): unknown {
  return bytes.byteLength === 0 ? {} : parseJson(decode(bytes), "the body", maxValues);
}

function decode(bytes: Bytes): string {
  try {
    return utf8.decode(bytes);
  } catch {
    throw new PlaneError("INVALID_REQUEST", "the body is not UTF-8");
  }
}

async function receive(request: Request, identify: Identify): Promise<Bytes> {
  const declared = Number(request.headers.get("content-length") ?? Number.NaN);
  if (!request.body || declared <= SMALL_BODY_BYTES) return request.arrayBuffer();

  const upload = openUpload(request.body);
  try {
    if (declared > MAX_BODY_BYTES) throw tooLarge();
    if (declared) {
      const bytes = await withRoom(declared, identify, () => upload.read(declared));
      if (bytes.byteLength < declared) throw cutShort();
      return bytes;
    }

    const start = await upload.read(SMALL_BODY_BYTES + 1);
    if (start.length <= SMALL_BODY_BYTES) return start;
    return await withRoom(MAX_BODY_BYTES, identify, async () => {
      const whole = new Blob([start, await upload.read(MAX_BODY_BYTES + 1 - start.length)]);
      if (whole.size > MAX_BODY_BYTES) throw tooLarge();
      return whole.arrayBuffer();
    });
  } catch (error) {
    // Reading on lets a client finish sending, so that it sees the refusal and not a reset.
    await upload.drain(4 * MAX_BODY_BYTES);
    throw error;
  } finally {
    upload.close();
  }
}

/** Reads once there is room for the body to arrive, and gives it once there is room to work on it. */
async function withRoom(expectedBytes: number, identify: Identify, read: () => Promise<Bytes>): Promise<Bytes> {
  let arrival = arrivals.claim(STRANGERS);
  try {
    if (!arrival.tryTake(expectedBytes)) {
      arrival = arrivals.claim(await identify());
      await requireRoom(expectedBytes, arrival);
    }
    const bytes = await read();
    if (!currentWorkspace().claim.tryTake(bytes.byteLength)) {
      await identify();
      await requireRoom(bytes.byteLength);
    }
    return bytes;
  } finally {
    arrival.release();
  }
}

function tooLarge(): PlaneError {
  return new PlaneError("TOO_LARGE", `the body is over ${MAX_BODY_BYTES / MB} MB`, {
    hint: "split it into smaller calls",
  });
}
