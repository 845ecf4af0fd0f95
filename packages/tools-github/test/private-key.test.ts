import { generateKeyPairSync, verify } from "node:crypto";
import { expect, it } from "vitest";
import { importPrivateKey } from "../src/api/private-key.ts";
import { appKeys, failureOf } from "./host.ts";

const { privateKey, publicKey } = appKeys();
const pkcs1 = privateKey.export({ type: "pkcs1", format: "pem" });
const pkcs8 = privateKey.export({ type: "pkcs8", format: "pem" });

const PASTES = {
  "as saved": (pem) => pem,
  "with Windows line ends and a byte order mark": (pem) => `\uFEFF${pem.replaceAll("\n", "\r\n")}`,
  "as a JSON string": (pem) => JSON.stringify(pem),
  "escaped twice": (pem) => JSON.stringify(JSON.stringify(pem)),
  "on one line": (pem) => pem.replaceAll("\n", " "),
  "with no line breaks": (pem) => pem.replaceAll("\n", ""),
  "indented and in single quotes": (pem) => `'${pem.replaceAll("\n", "\n    ")}'`,
  "with its name before it": (pem) => `GITHUB_APP_PRIVATE_KEY="${pem}"`,
  "without its BEGIN and END lines": (pem) => pem.replace(/-----.*-----/g, ""),
  "encoded as base64": (pem) => btoa(pem),
};

it.each(Object.keys(PASTES))("signs with a key pasted %s", async (how) => {
  for (const pem of [pkcs1, pkcs8]) {
    const data = new TextEncoder().encode("signed");
    const signature = await crypto.subtle.sign("RSASSA-PKCS1-v1_5", await importPrivateKey(PASTES[how](pem)), data);
    expect(verify("sha256", data, publicKey, Buffer.from(signature))).toBe(true);
  }
});

it.each([
  ["public key", publicKey.export({ type: "spki", format: "pem" })],
  ["passphrase", privateKey.export({ type: "pkcs8", format: "pem", cipher: "aes-128-cbc", passphrase: "open" })],
  ["passphrase", privateKey.export({ type: "pkcs1", format: "pem", cipher: "aes-128-cbc", passphrase: "open" })],
  ["cut off", pkcs1.slice(0, 900)],
  ["name of a file", "./my-app.2027-01-01.private-key.pem"],
  ["not an RSA private key", generateKeyPairSync("ed25519").privateKey.export({ type: "pkcs8", format: "pem" })],
  ["not an RSA private key", pkcs1.split("\n").toSpliced(5, 1).join("\n")],
])("names the secret, the fault (%s) and the fix, and quotes nothing", async (fault, pasted) => {
  const error = await failureOf(importPrivateKey(pasted));
  expect(error).toMatchObject({ code: "SECRET_NOT_CONFIGURED", setting: "GITHUB_APP_PRIVATE_KEY" });
  expect(error.message).toContain(fault);
  expect(error.hint).toContain("wrangler secret put GITHUB_APP_PRIVATE_KEY");
  expect(JSON.stringify(error)).not.toMatch(/[\w+/]{30}/);
});
