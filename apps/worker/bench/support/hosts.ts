import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "esbuild";
import { randomSecret, startPlane } from "../../test/support/plane.ts";

const here = import.meta.dirname;
export const BUNDLE = readFileSync(join(here, "../../dist/worker.js"), "utf8");

/** Runs one of the scripts beside this file, which sends back its loopback address. */
export async function startProcess(name, ...args) {
  const child = fork(join(here, name), args, {
    stdio: ["ignore", "ignore", "inherit", "ipc"],
    env: { ...process.env, LOG_LEVEL: "error" },
  });
  const [url] = await once(child, "message");
  return { url, stop: () => child.kill() };
}

export async function baselineBundle() {
  const { outputFiles } = await build({
    entryPoints: [join(here, "baseline.ts")],
    bundle: true,
    format: "esm",
    write: false,
  });
  return outputFiles[0].text;
}

/**
 * A plane on persistent D1 with no limits and an agent that holds 20 grants. `direct` is workerd's own socket for it.
 * With `rival`, that Worker then takes the plane's place, on the same data. With `latencyMs`, D1 is slowed and metered.
 * `modules`, by name and the main one first, stand in for the bundle.
 */
export async function startHost(upstream, { rival, latencyMs, env, options, modules } = {}) {
  const folder = mkdtempSync(join(tmpdir(), "plane-bench-"));
  const module = (name, contents) => ({ type: "ESModule", path: join(folder, name), contents });
  const start = (code) =>
    startPlane({
      env: {
        GITHUB_API_URL: upstream.url,
        GITHUB_TOKEN: randomSecret(),
        PLANE_LOCAL: "true",
        D1_LATENCY_MS: latencyMs,
        ...env,
      },
      options: { resourcePersistencePath: folder, ...options },
      worker: {
        script: undefined,
        modulesRoot: folder,
        modules: [
          ...(latencyMs === undefined ? [] : [module("metered.js", readFileSync(join(here, "metered.js"), "utf8"))]),
          ...Object.entries(modules ?? { "worker.js": code }).map((named) => module(...named)),
        ],
        outboundService: undefined,
        unsafeDirectSockets: [{ host: "127.0.0.1", port: 0 }],
      },
    });

  let plane = await start(BUNDLE);
  await plane.unlimited();
  const grants = Array.from({ length: 20 }, (_, at) => ({
    tool: ["github.get_file", "github.create_issue"],
    resource: at % 2 ? `team-${at}/*` : `acme/site${at || ""}`,
  }));
  const agent = await plane.agent({ grants });
  if (rival) {
    await plane.stop();
    plane = await start(rival);
  }
  return {
    ...plane,
    agent,
    createAgent: plane.agent,
    direct: (await plane.miniflare.unsafeGetDirectURL("plane")).origin,
    async stop() {
      await plane.stop();
      rmSync(folder, { recursive: true });
    },
  };
}

const toolCall = (tool, args) => (url, token) => ({
  url,
  path: `/v1/tools/${tool}`,
  headers: { authorization: `Bearer ${token}`, "content-type": "application/json" },
  body: JSON.stringify({ arguments: { owner: "acme", repo: "site", ...args } }),
  expected: '"ok":true',
});
export const READ = toolCall("github.get_file", { path: "src/index.ts", ref: "main" });
export const WRITE = toolCall("github.create_issue", { title: "A title" });
