import { execFileSync } from "node:child_process";
import { join } from "node:path";
import buildWorker from "../../../worker/test/support/build.ts";
import { NO_CHROMIUM, skipBrowserTests } from "./chromium.ts";

/** Rebuilds the Worker and the console before a run, so that no test meets a stale one. */
export default function setup() {
  if (skipBrowserTests) console.warn(`Skipping the console's browser tests. ${NO_CHROMIUM}`);
  buildWorker();
  execFileSync("vite", ["build", "--logLevel=error"], {
    cwd: join(import.meta.dirname, "../.."),
    env: { ...process.env, NODE_ENV: "production" },
    stdio: "inherit",
  });
}
