import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { convertV4MiniflareOptions, Miniflare } from "miniflare";
import { expect, it, onTestFinished } from "vitest";
import { createRedactor } from "../src/index.ts";
import { ANNOUNCED, hex, privateKey, TOKENS } from "./fixtures.ts";

const root = join(import.meta.dirname, "..");

async function bundle(contents) {
  const { outputFiles } = await build({
    stdin: { contents, loader: "ts", resolveDir: root },
    alias: { "@plane/redact": join(root, "src/index.ts") },
    bundle: true,
    format: "esm",
    platform: "neutral",
    write: false,
  });
  return outputFiles[0].text;
}

it("gives the results that the README's opening example shows", async () => {
  const [, example] = readFileSync(join(root, "README.md"), "utf8").match(/```ts\n(.*?)```/s);
  // Each statement that is followed by `// => value` becomes a pair of the two.
  const pairs = example.replace(/^(.+);\n\/\/ => (.+)$/gm, "pairs.push([$1, $2]);");
  const script = await bundle(`export const pairs = [];\n${pairs}`);
  const results = (await import(`data:text/javascript,${encodeURIComponent(script)}`)).pairs;

  expect(results).toHaveLength(3);
  for (const [actual, shown] of results) expect(actual).toEqual(shown);
});

it("masks in workerd, with no Node compatibility, as it does in Node", async () => {
  const script = await bundle(`
    import { createRedactor } from "@plane/redact";
    export default {
      async fetch(request) {
        const { values, data } = await request.json();
        const headers = new Headers({ authorization: "a" });
        return Response.json(createRedactor({ values }).redactDeep({ data, headers }));
      },
    };`);
  const workerd = new Miniflare(
    convertV4MiniflareOptions({ modules: true, script, compatibilityDate: "2026-12-01", cf: false }),
  );
  onTestFinished(() => workerd.dispose());

  const values = [hex(40)];
  const texts = [
    ...TOKENS.map(({ make }) => make()),
    ...ANNOUNCED.map((parts) => parts.slice(0, 3).join("")),
    privateKey("ec", "pkcs8"),
    btoa(`a${values[0]}`),
  ];
  const data = { texts, deep: JSON.parse("[".repeat(600) + "]".repeat(600)) };
  const response = await workerd.dispatchFetch("http://localhost/", {
    method: "POST",
    body: JSON.stringify({ values, data }),
  });

  const masked = await response.json();
  expect(masked).toEqual(createRedactor({ values }).redactDeep({ data, headers: new Headers({ authorization: "a" }) }));
  expect(masked.data.texts.filter((text) => !text.includes("[plane-redacted:"))).toEqual([]);
});
