import { PlaneError } from "@plane/protocol";

const ARRIVAL_MS = 60_000;
const DRAINED_AT_ONCE_BYTES = 64 * 1024;

export interface Upload {
  /** The next so many bytes, or fewer where the body ends. */
  read(length: number): Promise<Uint8Array<ArrayBuffer>>;
  /** Reads up to so many more bytes and keeps none. It never throws. */
  drain(maxBytes: number): Promise<void>;
  close(): void;
}

/** A body that is read in stages, and must have arrived within a minute. */
export function openUpload(body: ReadableStream): Upload {
  const reader = body.getReader({ mode: "byob" });
  let late = false;
  const timer = setTimeout(() => {
    late = true;
    reader.cancel().catch(() => undefined);
  }, ARRIVAL_MS);

  async function read(length: number): Promise<Uint8Array<ArrayBuffer>> {
    const got = await reader.read(new Uint8Array(length), { min: length }).catch(() => undefined);
    if (late) throw new PlaneError("INVALID_REQUEST", `the body did not arrive within ${ARRIVAL_MS / 1000} s`);
    if (!got) throw cutShort();
    return got.value ?? new Uint8Array();
  }

  return {
    read,
    async drain(maxBytes) {
      for (let drained = 0; drained < maxBytes; drained += DRAINED_AT_ONCE_BYTES) {
        const part = await read(DRAINED_AT_ONCE_BYTES).catch(() => undefined);
        if (part?.length !== DRAINED_AT_ONCE_BYTES) return;
      }
    },
    close: () => clearTimeout(timer),
  };
}

export function cutShort(): PlaneError {
  return new PlaneError("INVALID_REQUEST", "the body was cut short");
}
