import { fromBase64, PlaneError, secretNotConfigured } from "@plane/registry";
import type { Bytes } from "../bytes.ts";
import { APP_KEY } from "./settings.ts";

const RS256 = { name: "RSASSA-PKCS1-v1_5", hash: "SHA-256" };
const FIX = "use the whole .pem file that the App's settings page generates";

/** PKCS#8's version, then the algorithm identifier of rsaEncryption. */
const PKCS8_HEAD = [2, 1, 0, 0x30, 13, 6, 9, 0x2a, 0x86, 0x48, 0x86, 0xf7, 13, 1, 1, 1, 5, 0];

/**
 * Reads the key as GitHub downloads it (PKCS#1) or as PKCS#8, and as people paste it: quoted, on one line, with `\n`
 * written out, without its BEGIN and END lines, or encoded once more as base64. An error never quotes the value.
 */
export async function importPrivateKey(pasted: string): Promise<CryptoKey> {
  try {
    const der = keyBytes(pasted);
    // In both formats the version ends at byte 7. PKCS#1 goes on with an integer, PKCS#8 with a sequence.
    return await crypto.subtle.importKey("pkcs8", der[7] === 2 ? wrapPkcs1(der) : der, RS256, false, ["sign"]);
  } catch {
    throw PlaneError.from(secretNotConfigured(APP_KEY, `${diagnose(pasted)}: ${FIX}`));
  }
}

function keyBytes(pasted: string): Bytes {
  const flat = pasted.replace(/\\+[rn]|[\s"'`]/g, "");
  const body = /-BEGIN[A-Z]+-+([^-]*)-+END/.exec(flat)?.[1];
  if (body !== undefined) return fromBase64(body);
  const decoded = atob(flat);
  return decoded.includes("-BEGIN") ? keyBytes(decoded) : fromBase64(flat);
}

function wrapPkcs1(key: Bytes): Bytes {
  const tagged = (tag: number, content: number[]): number[] => [
    ...[tag, 0x82, content.length >> 8, content.length & 0xff],
    ...content,
  ];
  return new Uint8Array(tagged(0x30, [...PKCS8_HEAD, ...tagged(4, [...key])]));
}

function diagnose(pasted: string): string {
  if (pasted.includes("ENCRYPTED")) return "is protected by a passphrase";
  if (/PUBLIC KEY|CERTIFICATE/.test(pasted)) return "holds a public key or a certificate, not the private key";
  if (pasted.includes("OPENSSH")) return "holds an SSH key";
  if (/\.pem\W*$/.test(pasted)) return "holds the name of a file, not its content";
  if (pasted.includes("-BEGIN") && !pasted.includes("-END")) return "is cut off before its END line";
  return "is not an RSA private key";
}
