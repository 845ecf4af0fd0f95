import { join } from "node:path";
import { cloudflareTest, readD1Migrations } from "@cloudflare/vitest-plugin";
import { mergeConfig } from "vitest/config";
import worker from "./apps/worker/wrangler.json" with { type: "json" };
import base from "./vitest.base.ts";

process.env.CLOUDFLARE_CF_FETCH_ENABLED = "false";

/** For packages whose tests run inside workerd, on D1. */
export default mergeConfig(base, {
  plugins: [
    cloudflareTest(async () => ({
      miniflare: {
        compatibilityDate: worker.compatibility_date,
        d1Databases: ["DB"],
        bindings: { MIGRATIONS: await readD1Migrations(join(import.meta.dirname, "packages/store/migrations")) },
      },
    })),
  ],
});
