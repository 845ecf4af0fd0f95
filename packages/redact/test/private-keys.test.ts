import { describe, expect, it } from "vitest";
import { mask, redact } from "../src/index.ts";
import { armoured, base64, bodyOf, fragmentsIn, privateKey } from "./fixtures.ts";

const MASK = mask("private-key");
const lineCount = (text) => text.split("\n").length;
const key = armoured("RSA PRIVATE KEY", `${base64(64 * 6 + 23)}=`);

const KEYS = {
  "PKCS#1": privateKey("rsa", "pkcs1"),
  "PKCS#8": privateKey("rsa", "pkcs8"),
  EC: privateKey("ec", "sec1"),
  Ed25519: privateKey("ed25519", "pkcs8"),
  "encrypted PKCS#1": privateKey("rsa", "pkcs1", { cipher: "aes-128-cbc", passphrase: "a" }),
  "encrypted PKCS#8": privateKey("ec", "pkcs8", { cipher: "aes-128-cbc", passphrase: "a" }),
  OpenSSH: armoured("OPENSSH PRIVATE KEY", base64(360), 70),
  PGP: armoured("PGP PRIVATE KEY BLOCK", `${base64(330)}==`).replace("\n", "\nVersion: 2\n\n"),
};

const LAYOUTS = {
  "as saved": (pem) => pem,
  "with CRLF": (pem) => pem.replaceAll("\n", "\r\n"),
  "on one line": (pem) => pem.replaceAll("\n", " "),
  "with no line ends": (pem) => pem.replaceAll("\n", ""),
  "in JSON": (pem) => JSON.stringify({ pem }),
  "in JSON twice": (pem) => JSON.stringify(JSON.stringify({ pem })),
  "in JSON with escaped slashes": (pem) => JSON.stringify(pem).replaceAll("/", "\\/"),
  "in a JSON list of lines": (pem) => JSON.stringify(pem.split("\n")),
  "in a URL": (pem) => `?a=${encodeURIComponent(pem)}`,
  indented: (pem) => pem.replace(/^/gm, "      "),
  "in a comment": (pem) => pem.replace(/^/gm, "// "),
  "in a diff": (pem) => pem.replace(/^/gm, "-"),
  "in a log": (pem) => pem.replace(/^/gm, "2026-01-05T10:00:00.0000000Z "),
  "in joined strings": (pem) => `"${pem.replaceAll("\n", '\\n" +\n  "')}"`,
};

describe.each(Object.entries(LAYOUTS))("a key %s", (_, layOut) => {
  it.each(Object.entries(KEYS))("leaves no fragment of %s, and keeps its lines", (_, pem) => {
    const text = `before\n${layOut(pem)}\nafter`;
    const masked = redact(text);
    expect(fragmentsIn(masked, bodyOf(pem).join(""))).toEqual([]);
    expect(masked).toMatch(/^before\n[\s\S]*\nafter$/);
    expect(lineCount(masked)).toBe(lineCount(text));
  });
});

it("becomes one mask and its line ends", () => {
  expect(redact(`a\n${key}\nb`)).toBe(`a\n${MASK}${"\n".repeat(8)}\nb`);
  expect(redact(key.replaceAll("\n", "\r\n"))).toBe(MASK + "\r\n".repeat(8));
});

it("masks a key that is cut short anywhere", () => {
  for (let length = key.indexOf("\n") + 17; length < key.length; length++) {
    expect(fragmentsIn(redact(key.slice(0, length)), bodyOf(key).join(""))).toEqual([]);
  }
});

it("masks a key whose start is cut off, as in a diff's first lines", () => {
  expect(redact(`@@ -3 +3 @@\n${key.split("\n").slice(3).join("\n")}`)).toBe(`@@ -3 +3 @@\n${MASK}${"\n".repeat(5)}`);
});

it("stops at the end of a key that has no END", () => {
  const cut = key.split("\n").slice(0, 3).join("\n");
  expect(redact(`${cut}\nThe build failed.\nSee above.`)).toBe(`${MASK}\n\n\nThe build failed.\nSee above.`);
});

it("masks a full line however little it looks like chance", () => {
  expect(redact(armoured("PRIVATE KEY", "a".repeat(140)))).toBe(MASK + "\n".repeat(4));
});

it("keeps a diff's signs", () => {
  expect(redact(key.replace(/^/gm, "+"))).toBe(Array(9).fill(`+${MASK}`).join("\n"));
});

it.each([
  'pem.replace("-----BEGIN PRIVATE KEY-----", "").replace("-----END PRIVATE KEY-----", "")',
  "`-----BEGIN PRIVATE KEY-----\\n` + convertPrivateKeyToSubjectPublicKeyInformation(key) + end",
  "-----BEGIN RSA PRIVATE KEY-----\n...\n-----END RSA PRIVATE KEY-----",
  "-----BEGIN PRIVATE KEY-----\nYOUR_PRIVATE_KEY_GOES_HERE\n-----END PRIVATE KEY-----",
  armoured("CERTIFICATE", base64(300)),
  armoured("PUBLIC KEY", base64(300)),
])("leaves what is not a private key: %#", (text) => {
  expect(redact(text)).toBe(text);
});
