import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { runInNewContext } from "node:vm";
import { buildSync } from "esbuild";
import { convertV4MiniflareOptions, Miniflare } from "miniflare";
import { expect, it } from "vitest";

const root = fileURLToPath(new URL("..", import.meta.url));
const [, example] = /```ts\n(.*?)```/s.exec(readFileSync(`${root}README.md`, "utf8"));
const promised = [...example.matchAll(/^\/\/ → (.*)$/gm)].map(([, line]) => line);

function bundle(contents, format) {
  const stdin = { contents, loader: "ts", resolveDir: root };
  const options = { stdin, format, bundle: true, write: false, platform: "neutral", conditions: ["@plane/source"] };
  return buildSync(options).outputFiles[0].text;
}

it("prints what the README says, with nothing but the language's own globals", () => {
  const printed = [];
  runInNewContext(bundle(example, "iife"), { console: { log: (line) => printed.push(line) } });
  expect(printed).toEqual(promised);
  expect(printed).toHaveLength(4);
});

it("prints the same in workerd", async () => {
  const worker = `const printed = []; const console = { log: (line) => printed.push(line) };
    ${example}
    export default { fetch: () => Response.json(printed) };`;
  const options = { modules: true, script: bundle(worker, "esm"), compatibilityDate: "2026-12-01", cf: false };
  const workerd = new Miniflare(convertV4MiniflareOptions(options));
  try {
    expect(await (await workerd.dispatchFetch("http://localhost/")).json()).toEqual(promised);
  } finally {
    await workerd.dispose();
  }
});
