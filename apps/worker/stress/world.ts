import { generateKeyPairSync } from "node:crypto";
import { createLedger, type Ledger } from "./ledger.ts";
import { base64, createPlanted, type Planted } from "./planted.ts";
import { seeded } from "./random.js";
import { type Runtime, type RuntimeOptions, startRuntime } from "./runtime.ts";
import { startUpstream, type Upstream, type UpstreamOptions } from "./upstream.ts";

/** Two Workers on one database, their upstream, and the record of what happens between them. */
export interface World {
  runtime: Runtime;
  upstream: Upstream;
  ledger: Ledger;
  planted: Planted;
  secrets: Record<"ADMIN_TOKEN" | "AUDIT_KEY" | "GITHUB_TOKEN", string>;
  random(): number;
  pick<Item>(items: readonly Item[]): Item;
  stop(): Promise<void>;
}

export interface WorldOptions extends Pick<RuntimeOptions, "weather" | "bundle" | "dataFolder"> {
  upstreamFaults: UpstreamOptions["faults"];
  deadlineMs: number;
}

export const WORKERS = [0, 1];

export async function startWorld({ upstreamFaults, deadlineMs, ...options }: WorldOptions): Promise<World> {
  const ledger = createLedger();
  const planted = createPlanted();
  const { invent, plant } = planted;
  const secrets = {
    ADMIN_TOKEN: invent("ADMIN_TOKEN"),
    AUDIT_KEY: invent("AUDIT_KEY"),
    GITHUB_TOKEN: invent("GITHUB_TOKEN"),
  };
  const upstream = await startUpstream({
    ledger,
    planted,
    random: seeded(`${options.weather.seed} upstream`),
    faults: upstreamFaults,
    planeNow: () => runtime.now(),
    secrets: Object.values(secrets),
  });

  const withToken = {
    ...secrets,
    GITHUB_API_URL: upstream.url,
    CLOUDFLARE_API_URL: upstream.url,
    NOTIFY_WEBHOOK_URL: `${upstream.url}/notify/${invent("NOTIFY_WEBHOOK_URL")}`,
    NOTIFY_WEBHOOK_SECRET: `whsec_${base64(invent("NOTIFY_WEBHOOK_SECRET"))}`,
    SLACK_WEBHOOK_URL: `${upstream.url}/notify/${invent("SLACK_WEBHOOK_URL")}`,
    PLANE_REPO: "none",
    PLANE_DEADLINE_MS: String(deadlineMs),
  };
  const key = generateKeyPairSync("rsa", { modulusLength: 2048 }).privateKey.export({ type: "pkcs8", format: "pem" });
  const asApp = { ...withToken, GITHUB_APP_ID: "1", GITHUB_APP_PRIVATE_KEY: plant("the App's key", String(key)) };

  const runtime: Runtime = await startRuntime({
    ...options,
    // One holds its credential and the other mints them, so that both kinds are echoed.
    workers: [withToken, asApp],
    onLog: (line) => (line.startsWith("fault: ") ? ledger.count(line) : ledger.logs.push(line)),
  }).catch((error) => upstream.close().then(() => Promise.reject(error)));

  const random = seeded(options.weather.seed);
  return {
    runtime,
    upstream,
    ledger,
    planted,
    secrets,
    random,
    pick: (items) => items[Math.floor(random() * items.length)] as (typeof items)[number],
    async stop() {
      await runtime.stop();
      await upstream.close();
    },
  };
}
