import { toHex } from "@plane/registry";

const utf8 = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

export type Bytes = Uint8Array<ArrayBuffer>;

/** One character for each byte, so that string methods can work on a file of any encoding and lose nothing. */
export function toByteString(bytes: Bytes): string {
  let text = "";
  for (let at = 0; at < bytes.length; at += 8192)
    text += Reflect.apply(String.fromCharCode, undefined, bytes.subarray(at, at + 8192));
  return text;
}

export function fromByteString(text: string): Bytes {
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

export const fromText = (text: string): Bytes => new TextEncoder().encode(text);

/** The text that encodes back to exactly these bytes, byte order mark included; `undefined` for a binary file. */
export function toText(bytes: Bytes): string | undefined {
  if (bytes.includes(0)) return undefined;
  try {
    return utf8.decode(bytes);
  } catch {
    return undefined;
  }
}

/** The id that git gives a file with this content. */
export async function blobId(bytes: Bytes): Promise<string> {
  const header = fromByteString(`blob ${bytes.length}\0`);
  const object = new Uint8Array(header.length + bytes.length);
  object.set(header);
  object.set(bytes, header.length);
  return toHex(await crypto.subtle.digest("SHA-1", object));
}
