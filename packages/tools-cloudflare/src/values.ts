import { canonicalJson, PlaneError, toHex } from "@plane/registry";

export type Bytes = Uint8Array<ArrayBuffer>;

/** One `name: value` line for each field that has a value, for a preview to diff. */
export function fieldLines(fields: object): string {
  return Object.entries(fields)
    .filter(([, value]) => value !== undefined && value !== null)
    .map(([name, value]) => `${name}: ${canonicalJson(value)}\n`)
    .join("");
}

export function invalid(field: string, problem: string, hint?: string): PlaneError {
  return new PlaneError("INVALID_ARGUMENTS", `${field}: ${problem}`, { field, ...(hint && { hint }) });
}

/** The bytes as text, or `undefined` if that would not give the same bytes back. */
export function asText(bytes: Bytes): string | undefined {
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

export async function sha256(bytes: Bytes): Promise<string> {
  return toHex(await crypto.subtle.digest("SHA-256", bytes));
}

/** For a preview: the text itself, or what identifies bytes that are not text. */
export async function readable(bytes: Bytes): Promise<string> {
  return asText(bytes) ?? `(${bytes.length} bytes of binary data, SHA-256 ${await sha256(bytes)})\n`;
}
