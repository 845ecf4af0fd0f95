import { PlaneError } from "@plane/protocol";
import { base64 } from "@scure/base";
import type { CallContext } from "./entry.ts";

export const toBase64 = (bytes: Uint8Array): string => base64.encode(bytes);

/** Also takes it wrapped over lines, or without its padding. Throws on anything else. */
export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const digits = text.replace(/\s+/g, "");
  return base64.decode(digits.padEnd(Math.ceil(digits.length / 4) * 4, "=")) as Uint8Array<ArrayBuffer>;
}

/** The text that a binary file holds, UTF-16 included, for the masker to look through. */
export function embeddedText(bytes: Uint8Array): string {
  return new TextDecoder().decode(bytes).replaceAll("\0", "");
}

/** Decodes an argument that is to be written. The gateway cannot see a mask inside base64, so it is looked for here. */
export function base64Argument(text: string, field: string, masking: CallContext["masking"]): Uint8Array<ArrayBuffer> {
  let bytes: Uint8Array<ArrayBuffer>;
  try {
    bytes = fromBase64(text);
  } catch {
    throw new PlaneError("INVALID_ARGUMENTS", `${field}: expected base64`, { field });
  }
  if (!masking.containsMask(embeddedText(bytes))) return bytes;
  throw new PlaneError("MASKED_CONTENT", `${field} holds a mask where the real content should be`, {
    hint: "send only what changes and leave the masked text alone: for a file, use edits instead of content",
    field,
  });
}
