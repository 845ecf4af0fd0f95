import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { convertV4MiniflareOptions, Miniflare } from "miniflare";
import { afterAll, expect, it } from "vitest";
import { randomSecret } from "../support/plane.ts";
import { startAccount } from "./account.ts";

const { fake, apiUrl, agent } = await startAccount();
const bot = await agent();
const project = mkdtempSync(join(tmpdir(), "plane-wrangler-"));
afterAll(() => rmSync(project, { recursive: true }));

/** A module that exports `add(i32, i32)`. */
const ADD = Buffer.from("0061736d0100000001070160027f7f017f030201000707010361646400000a09010700200020016a0b", "hex");
const files = {
  "index.js": `import { greet } from "./lib/greet.js";
import page from "./page.txt";
import wasm from "./add.wasm";
export default {
  async fetch(_request, env) {
    await env.CACHE.put("page", page);
    const { add } = new WebAssembly.Instance(wasm).exports;
    const row = await env.DB.prepare("SELECT ? AS sum").bind(add(2, 3)).first();
    return Response.json({ ...row, greeting: greet(env.WHO), page: await env.CACHE.get("page"), limits: env.LIMITS });
  },
};
`,
  "lib/greet.js": 'export const greet = (who) => "Grüße, " + who;\n',
  "page.txt": "one\r\ntwo\n",
  "add.wasm": ADD,
};
const [namespace_id, database_id] = [randomSecret(16), crypto.randomUUID()];
const compatibility = { compatibility_date: "2026-09-01", compatibility_flags: ["global_fetch_strictly_public"] };

mkdirSync(join(project, "src/lib"), { recursive: true });
for (const [name, content] of Object.entries(files)) writeFileSync(join(project, "src", name), content);
writeFileSync(
  join(project, "wrangler.json"),
  JSON.stringify({
    name: "by-wrangler",
    main: "src/index.js",
    no_bundle: true,
    rules: [{ type: "ESModule", globs: ["**/*.js"] }],
    workers_dev: false,
    ...compatibility,
    vars: { WHO: "world", LIMITS: { most: 3 } },
    kv_namespaces: [{ binding: "CACHE", id: namespace_id }],
    d1_databases: [{ binding: "DB", database_id }],
    services: [{ binding: "AUTH", service: "auth", entrypoint: "Check" }],
  }),
);

const ours = {
  name: "by-the-plane",
  modules: Object.entries(files).map(([name, content]) => ({ name, content: content.toString("base64") })),
  ...compatibility,
  bindings: [
    { type: "plain_text", name: "WHO", text: "world" },
    { type: "json", name: "LIMITS", json: { most: 3 } },
    { type: "kv_namespace", name: "CACHE", namespace_id },
    { type: "d1", name: "DB", database_id },
    { type: "service", name: "AUTH", service: "auth", entrypoint: "Check" },
  ],
};

function wrangler(...args) {
  const env = {
    HOME: project,
    CI: "1",
    CLOUDFLARE_API_BASE_URL: apiUrl,
    CLOUDFLARE_API_TOKEN: fake.token,
    CLOUDFLARE_ACCOUNT_ID: fake.accountId,
    CLOUDFLARE_CF_FETCH_ENABLED: "false",
    WRANGLER_SEND_METRICS: "false",
    WRANGLER_SEND_ERROR_REPORTS: "false",
    // The check for updates is part of the banner.
    WRANGLER_HIDE_BANNER: "true",
    // Whatever else it might fetch ends at the fake, which tunnels nothing.
    HTTPS_PROXY: new URL(apiUrl).origin,
  };
  const cli = join(import.meta.dirname, "../../../../node_modules/wrangler/bin/wrangler.js");
  return promisify(execFile)(process.execPath, [cli, ...args], { cwd: project, env });
}

/** The upload of one Worker, as it arrived. */
async function uploadOf(name) {
  const { request } = fake.received.find(({ line }) => line === `PUT /workers/scripts/${name}`);
  const { metadata, ...modules } = Object.fromEntries(await request.formData());
  const describe = async (file) => [file.name, file.type, Buffer.from(await file.bytes()).toString("hex")];
  const parts = Object.entries(modules).map(async ([field, file]) => [field, await describe(file)]);
  return {
    query: Object.fromEntries(new URL(request.url).searchParams),
    type: request.headers.get("content-type").split(";")[0],
    metadata: JSON.parse(metadata),
    parts: Object.fromEntries(await Promise.all(parts)),
  };
}

it("sends the upload that Wrangler sends for the same project", async () => {
  await Promise.all([wrangler("deploy"), bot.run("deploy_worker", ours)]);
  const theirs = await uploadOf("by-wrangler");
  expect(Object.keys(theirs.parts)).toHaveLength(4);
  // The one difference: how long running Durable Objects keep the old code, which the API's own types do not have.
  delete theirs.metadata.code_update_strategy;
  expect(await uploadOf(ours.name)).toEqual(theirs);
});

it("promotes a version that Wrangler uploaded", async () => {
  const name = "from-ci";
  fake.workers.put(name);
  await wrangler("versions", "upload", "--name", name, "--message", "build 7");
  const [{ id, message }] = (await bot.run("list_worker_versions", { name })).items;
  expect(message).toBe("build 7");
  await bot.run("promote_worker_version", { name, version_id: id });
  expect(fake.workers.live(name).modules).toHaveLength(4);
});

it("uploads a Worker that runs in workerd, with the bindings that a later deploy kept", async () => {
  const name = "runs";
  await bot.run("deploy_worker", { ...ours, name });
  await bot.run("deploy_worker", { name, modules: ours.modules });

  const { metadata, modules } = fake.workers.live(name);
  const types = {
    "application/javascript+module": "ESModule",
    "text/plain": "Text",
    "application/wasm": "CompiledWasm",
  };
  const bound = (type, field) =>
    Object.fromEntries(metadata.bindings.filter((each) => each.type === type).map((each) => [each.name, each[field]]));
  const runtime = new Miniflare(
    convertV4MiniflareOptions({
      host: "127.0.0.1",
      cf: false,
      modulesRoot: "/",
      modules: await Promise.all(
        modules.map(async (file) => ({ type: types[file.type], path: `/${file.name}`, contents: await file.bytes() })),
      ),
      compatibilityDate: metadata.compatibility_date,
      compatibilityFlags: metadata.compatibility_flags,
      bindings: { ...bound("plain_text", "text"), ...bound("json", "json") },
      kvNamespaces: bound("kv_namespace", "namespace_id"),
      d1Databases: bound("d1", "database_id"),
    }),
  );
  try {
    const response = await fetch(await runtime.ready);
    expect(await response.json()).toEqual({
      sum: 5,
      greeting: "Grüße, world",
      page: files["page.txt"],
      limits: { most: 3 },
    });
  } finally {
    await runtime.dispose();
  }
});
