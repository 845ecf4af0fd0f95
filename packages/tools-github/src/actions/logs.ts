import { PlaneError, type ProviderHost } from "@plane/registry";
import type { Client } from "../api/client.ts";
import { isEncryptedOrLocal } from "../api/settings.ts";
import { USER_AGENT } from "../api/transport.ts";
import type { Bytes } from "../bytes.ts";
import { maskKeyLines } from "../git/fragments.ts";

export const MAX_LOG_BYTES = 2 * 1024 * 1024;

const TIMESTAMP = /^\d{4}-\d\d-\d\dT[\d:.]+Z ?/gm;
// biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's escape sequences begin with one
const ESCAPE_SEQUENCE = /\u001b\[[\d;?]*[A-Za-z]/g;

export interface Log {
  text: string;
  /** True if the log is longer than `MAX_LOG_BYTES`, so that `text` is only its end. */
  startsLate: boolean;
}

/** Timestamps and colours are removed: they spend a model's context, and they can split a secret so that masking misses it. */
export async function readJobLog(host: ProviderHost, client: Client, jobId: number): Promise<Log> {
  const options = { subject: `the log of job ${jobId}`, download: true };
  const { status, headers, data } = await client.answer("GET /actions/jobs/{job_id}/logs", { job_id: jobId }, options);
  try {
    const stream = status === 302 ? await download(host, String(headers.location), client.signal) : data;
    const { text, startsLate } = await readEnd(stream as ReadableStream<Bytes> | null);
    const plain = text.replace(TIMESTAMP, "").replace(ESCAPE_SEQUENCE, "");
    return { text: startsLate ? maskKeyLines(plain) : plain, startsLate };
  } catch {
    // The cause may quote the link, which is a credential.
    throw new PlaneError("UPSTREAM_ERROR", `the log of job ${jobId} could not be downloaded`, {
      hint: "a log is ready only once its job has ended; try again shortly",
    });
  }
}

/** The link is signed and leads to another host, so the plane's credential is not sent with it. */
async function download(host: ProviderHost, link: string, signal: AbortSignal): Promise<ReadableStream | null> {
  if (!isEncryptedOrLocal(new URL(link))) throw new Error("the link is not https");
  const response = await host.fetch(link, { headers: { "user-agent": USER_AGENT }, redirect: "manual", signal });
  if (response.ok) return response.body;
  await response.body?.cancel();
  throw new Error(`the download answered ${response.status}`);
}

/** Holds little more than `MAX_LOG_BYTES` at any time, however long the log is. A shortened one starts at a whole line. */
async function readEnd(stream: ReadableStream<Bytes> | null): Promise<Log> {
  const chunks: Bytes[] = [];
  let heldBytes = 0;
  await stream?.pipeTo(
    new WritableStream({
      write(chunk) {
        chunks.push(chunk);
        heldBytes += chunk.length;
        while (heldBytes - (chunks[0]?.length ?? 0) > MAX_LOG_BYTES) heldBytes -= chunks.shift()?.length ?? 0;
      },
    }),
  );
  const text = await new Blob(chunks).slice(-MAX_LOG_BYTES).text();
  const startsLate = heldBytes > MAX_LOG_BYTES;
  return { text: startsLate ? text.replace(/^.*\n?/, "") : text, startsLate };
}
