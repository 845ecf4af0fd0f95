import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { launchChromium } from "../support/chromium.ts";
import { it } from "../support/fixtures.ts";

const built = (name) => {
  const source = readFileSync(join(import.meta.dirname, `../../../../packages/${name}/dist/index.js`), "base64");
  return `(await import("data:text/javascript;base64,${source}"))`;
};

// Here because this is where the browser is. Each is loaded as it is published, with no bundler.
it("runs @plane/policy and @plane/redact, each on its own", async () => {
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const grant = { agent: "bot", tool: "github.*", resource: "acme/*", environment_scope: "*" };
  const request = { agent: "bot", tool: "github.merge", resource: "Acme/site", environment: "production" };

  const answers = await page.evaluate(`(async () => [
    ${built("policy")}.compilePolicy({ grants: [${JSON.stringify(grant)}] }).evaluate(${JSON.stringify(request)}).source,
    ${built("redact")}.redactDeep({ log: "sent ghp_${randomBytes(18).toString("hex")}", author: "bot" }),
  ])()`);

  expect(answers).toEqual(["policy:prod-needs-human", { log: "sent [plane-redacted:github-token]", author: "bot" }]);
});
