import { PlaneError } from "@plane/protocol";

const ARRIVAL_MS = 60_000;

export interface Upload {
  /** Reads until the body ends, which gives `true`, or until more than so many bytes of it have come in all. */
  readUpTo(maxBytes: number, kept?: Uint8Array<ArrayBuffer>[]): Promise<boolean>;
  close(): void;
}

/** A body that is read in stages, and must have arrived within a minute. */
export function openUpload(body: ReadableStream<Uint8Array<ArrayBuffer>>): Upload {
  const reader = body.getReader();
  let size = 0;
  let late = false;
  const timer = setTimeout(() => {
    late = true;
    reader.cancel().catch(() => undefined);
  }, ARRIVAL_MS);

  async function next(): Promise<Uint8Array<ArrayBuffer> | undefined> {
    const read = await reader.read().catch(() => undefined);
    if (late) throw new PlaneError("INVALID_REQUEST", `the body did not arrive within ${ARRIVAL_MS / 1000} s`);
    if (!read) throw new PlaneError("INVALID_REQUEST", "the body was cut short");
    return read.value;
  }

  return {
    async readUpTo(maxBytes, kept) {
      while (size <= maxBytes) {
        const chunk = await next();
        if (!chunk) return true;
        size += chunk.byteLength;
        kept?.push(chunk);
      }
      return false;
    },
    close: () => clearTimeout(timer),
  };
}
