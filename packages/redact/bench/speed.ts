// Speed beside the peers, and the cost of exact values.

import { deepStrictEqual } from "node:assert";
import { randomBytes } from "node:crypto";
import { DeepRedact } from "@hackylabs/deep-redact";
import npm from "@npmcli/redact";
import { lintSource } from "@secretlint/core";
import { creator } from "@secretlint/secretlint-rule-preset-recommend";
import { FORMATS } from "../src/formats.ts";
import { createRedactor, mask, redact, redactDeep } from "../src/index.ts";
import { ciLog, json, received, sourceCode, webhookPayloads } from "./inputs.ts";
import { megabytesPerSecond, race, rounded } from "./measure.ts";

const SIZE = 100_000;
const installationToken = (): string =>
  `ghs_1234_eyJ${randomBytes(250).toString("base64url")}.${randomBytes(128).toString("base64url")}`;
const withSecrets = (text: string): string =>
  received(
    `${text.slice(0, SIZE / 2)} ${installationToken()} npm_${randomBytes(18).toString("hex")} ${text.slice(SIZE / 2)}`,
  );

const clean = { code: sourceCode(SIZE), "CI log": ciLog(SIZE), JSON: json(SIZE) };
const texts = [
  ...Object.entries(clean),
  ...Object.entries(clean).map(([name, text]) => [`${name}, 2 secrets`, withSecrets(text)] as const),
];
const config = { rules: [{ id: "@secretlint/secretlint-rule-preset-recommend", rule: creator }] };

console.log("redact, MB/s on 100 KB");
const textRows: Record<string, object> = {};
for (const [name, content] of texts) {
  const source = { content, filePath: "input.txt", ext: ".txt", contentType: "text" } as const;
  const ms = await race({
    plane: () => redact(content),
    npm: () => npm.redact(content),
    secretlint: () => lintSource({ source, options: { config, noPhysicFilePath: true } }),
  });
  textRows[name] = {
    "@plane/redact": megabytesPerSecond(content.length, ms.plane),
    "@npmcli/redact": megabytesPerSecond(content.length, ms.npm),
    secretlint: megabytesPerSecond(content.length, ms.secretlint),
    "times the faster": rounded(Math.min(ms.npm, ms.secretlint) / ms.plane),
  };
}
console.table(textRows);

// The peer blanks the same names and tests strings for the token formats, joined into one expression as is fastest for
// it. It is spared the costlier formats, private keys and secrets in field names.
const tokens = FORMATS.filter(({ announced }) => !announced).map(({ lead, body }) => lead.source + body.source);
const peer = new DeepRedact({
  blacklistedKeys: [/token|secret|password|authorization|(?:^|_|api)keys?(?:_|$)/i],
  stringTests: [
    {
      pattern: new RegExp(tokens.join("|")),
      replacer: (value, pattern) => value.replace(new RegExp(pattern, "g"), mask("npm-token")),
    },
  ],
  replacement: mask("field"),
  types: ["string", "number", "boolean", "object"],
  serialise: false,
});
const sample = { a: [{ api_key: "k", author: "mona", note: `see npm_${randomBytes(18).toString("hex")}` }] };
deepStrictEqual(peer.redact(sample), redactDeep(sample));

const payloads = JSON.parse(JSON.stringify(webhookPayloads().filter((_, index) => index % 16 === 0)));
const payloadsLength = JSON.stringify(payloads).length;
const deep = await race({ plane: () => redactDeep(payloads), peer: () => peer.redact(payloads) });
console.log(`redactDeep, MB/s on ${Math.round(payloadsLength / 1000)} KB of webhook payloads`);
console.table([
  {
    "@plane/redact": megabytesPerSecond(payloadsLength, deep.plane),
    "@hackylabs/deep-redact": megabytesPerSecond(payloadsLength, deep.peer),
    times: rounded(deep.peer / deep.plane),
  },
]);

console.log("With exact values: 520-character tokens");
const small = JSON.parse(JSON.stringify({ items: [payloads[1].sender, payloads[2].sender], cursor: null }));
const exactRows: Record<string, object> = {};
for (const count of [0, 5, 500]) {
  const redactor = createRedactor({ values: Array.from({ length: count }, installationToken) });
  const token = installationToken();
  const ms = await race({
    text: () => redactor.redact(clean.code),
    // A hundred calls, so that reading the clock is not what is measured.
    small() {
      for (let call = 0; call < 100; call++) redactor.redactDeep(small);
    },
    change() {
      redactor.add(token);
      redactor.remove(token);
    },
  });
  exactRows[`${count} values`] = {
    "code, MB/s": megabytesPerSecond(SIZE, ms.text),
    [`${JSON.stringify(small).length}-byte result, µs`]: rounded(ms.small * 10),
    "add and remove, µs": rounded(ms.change * 1000),
  };
}
console.table(exactRows);
