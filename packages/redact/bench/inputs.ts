import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const require = createRequire(import.meta.url);

export function installedFile(specifier: string): string {
  return readFileSync(require.resolve(specifier), "utf8");
}

/** GitHub's published examples of webhook payloads. */
export function webhookPayloads(): unknown[] {
  const events: { examples: unknown[] }[] = require("@octokit/webhooks-examples");
  return events.flatMap(({ examples }) => examples);
}

/** Text as a program receives it: one flat string, not a slice or a chain of pieces. */
export function received(text: string): string {
  return new TextDecoder().decode(new TextEncoder().encode(text));
}

export function repeated(piece: string, length: number): string {
  return received(piece.repeat(Math.ceil(length / piece.length)).slice(0, length));
}

export function sourceCode(length: number): string {
  return received(installedFile("typescript").slice(3_000_000, 3_000_000 + length));
}

export function json(length: number): string {
  return received(JSON.stringify(webhookPayloads().filter((_, index) => index % 8 === 0)).slice(0, length));
}

/** Model-written, in the style of a GitHub Actions job. */
export function ciLog(length: number): string {
  const messages = (n: number): string[] => [
    "##[group]Run actions/checkout@v4",
    `[command]/usr/bin/git -c protocol.version=2 fetch --no-tags --prune --depth=1 origin +refs/pull/${n}/merge`,
    `npm http fetch GET 200 https://registry.example.com/package-${n}/-/package-${n}-1.4.${n % 9}.tgz ${n % 400}ms`,
    `  GITHUB_WORKSPACE: /home/runner/work/site/site, RUN_ID=${n * 7919}`,
    ` \u001b[32mPASS\u001b[39m src/billing/invoice_${n}.test.ts (${n % 31} tests) ${n % 900}ms`,
    `    at Object.<anonymous> (/home/runner/work/site/site/node_modules/runner/dist/index.js:${n}:17)`,
    `Received ${n * 4096} of 73400320 (${n % 100}.0%), 48.2 MBs/sec`,
    "##[endgroup]",
  ];
  let log = "";
  for (let line = 0; log.length < length; line++) {
    const time = new Date(Date.UTC(2026, 0, 5) + line * 137).toISOString().replace("Z", "0000Z");
    log += `${time} ${messages(line)[line % 8]}\n`;
  }
  return received(log.slice(0, length));
}
