import { MAX_BODY_BYTES, PlaneError, parseJson } from "@plane/protocol";

/** What the isolate will hold for callers whom nobody has identified yet. Past it, a large body waits for that. */
const MAX_STRANGERS_BYTES = 2 * MAX_BODY_BYTES;
const SMALL_BODY_BYTES = 16 * 1024;
let strangersBytes = 0;

const utf8 = new TextDecoder("utf-8", { fatal: true });

/**
 * Takes in the body, up to the limit, and gives a function that parses it or throws why it cannot. A caller is identified
 * between the two: after the body has arrived, so that a slow one cannot outlast a revocation, and before any work on it.
 */
export async function receiveJson(
  request: Request,
  identify: () => Promise<unknown>,
): Promise<(maxValues?: number) => unknown> {
  const expected = request.body
    ? Math.min(Number(request.headers.get("content-length") ?? Infinity), MAX_BODY_BYTES)
    : 0;
  const crowded = expected > SMALL_BODY_BYTES && strangersBytes + expected > MAX_STRANGERS_BYTES;
  if (crowded) await identify();
  const reserved = crowded ? 0 : expected;
  strangersBytes += reserved;
  const bytes = await receive(request).catch(() => new PlaneError("INVALID_REQUEST", "the body was cut short"));
  strangersBytes -= reserved;
  return (maxValues) => {
    if (bytes instanceof PlaneError) throw bytes;
    return bytes.byteLength === 0 ? {} : parseJson(decode(bytes), "the body", maxValues);
  };
}

function decode(bytes: ArrayBuffer): string {
  try {
    return utf8.decode(bytes);
  } catch {
    throw new PlaneError("INVALID_REQUEST", "the body is not UTF-8");
  }
}

async function receive(request: Request): Promise<ArrayBuffer | PlaneError> {
  const declared = request.headers.get("content-length");
  if (!request.body || (declared !== null && Number(declared) <= MAX_BODY_BYTES)) return request.arrayBuffer();

  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  // Reading a little past the limit lets a client finish sending, so that it sees the refusal and not a reset.
  for await (const chunk of request.body) {
    size += chunk.byteLength;
    if (size <= MAX_BODY_BYTES) chunks.push(chunk);
    if (size > 4 * MAX_BODY_BYTES) break;
  }
  if (size <= MAX_BODY_BYTES) return new Blob(chunks).arrayBuffer();
  return new PlaneError("TOO_LARGE", `the body is over ${MAX_BODY_BYTES / 1024 / 1024} MB`, {
    hint: "split it into smaller calls",
  });
}
