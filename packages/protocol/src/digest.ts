const encoder = new TextEncoder();
const HEX = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, "0"));

export function toHex(bytes: ArrayBuffer | Uint8Array): string {
  let hex = "";
  for (const byte of new Uint8Array(bytes)) hex += HEX[byte];
  return hex;
}

export async function sha256(text: string): Promise<string> {
  return toHex(await crypto.subtle.digest("SHA-256", encoder.encode(text)));
}

/** A function that gives the HMAC-SHA-256 of a text under this key. */
export async function hmac(key: string | Uint8Array<ArrayBuffer>): Promise<(text: string) => Promise<ArrayBuffer>> {
  const bytes = typeof key === "string" ? encoder.encode(key) : key;
  const imported = await crypto.subtle.importKey("raw", bytes, { name: "HMAC", hash: "SHA-256" }, false, ["sign"]);
  return (text) => crypto.subtle.sign("HMAC", imported, encoder.encode(text));
}

export function byteLength(text: string): number {
  return encoder.encode(text).length;
}

/** An id that nobody can guess, such as `op_` and 24 hex digits. */
export function newId(prefix: string): string {
  return `${prefix}_${toHex(crypto.getRandomValues(new Uint8Array(12)))}`;
}

/** 256 random bits behind a prefix that @plane/redact knows. */
export function newToken(kind: "agent" | "operator" | "admin" | "session" | "audit"): string {
  return `plane_${kind}_${toHex(crypto.getRandomValues(new Uint8Array(32)))}`;
}
