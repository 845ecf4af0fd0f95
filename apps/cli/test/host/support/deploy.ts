import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, afterEach, expect, vi } from "vitest";
import { fakeCloudflare } from "./cloudflare.ts";
import { launchPlane, scratchFolder } from "./command.ts";

/** `plane deploy` with the real Wrangler, an empty home, and the fake as the only thing that it can reach. */
export async function deployFixture() {
  // A deploy starts Wrangler up to nine times, which on a busy machine comes close to the usual limit.
  vi.setConfig({ testTimeout: 180_000 });
  const home = scratchFolder();
  // Wrangler looks for an update after some errors, unless it has done so lately.
  mkdirSync(join(home, "update-check"));
  writeFileSync(
    join(home, "update-check/wrangler-latest.json"),
    JSON.stringify({ latest: null, lastUpdate: Date.now() }),
  );

  const cloudflare = await fakeCloudflare();
  afterAll(() => cloudflare.stop());
  afterEach(() => expect(cloudflare.unknown).toEqual([]));
  const base = { HOME: home, TMPDIR: home, NODE_COMPILE_CACHE: join(home, "cache"), ...cloudflare.env };
  const start = (args, env) => launchPlane(["deploy", ...args], { cwd: home, env: { ...base, ...env } });
  return { home, cloudflare, start, deploy: (args, env) => start(args, env).ended };
}

/** The secrets that a run showed. */
export const shownSecrets = (output) =>
  Object.fromEntries(
    [...output.matchAll(/export (ADMIN_TOKEN|AUDIT_KEY)=(\S+)/g)].map(([, name, value]) => [name, value]),
  );
