import { execFileSync } from "node:child_process";
import { join } from "node:path";

/** Rebuilds the bundle before a run, so that no test meets a stale one. */
export default function setup() {
  execFileSync("tsup", ["--silent"], { cwd: join(import.meta.dirname, "../.."), stdio: "inherit" });
}
