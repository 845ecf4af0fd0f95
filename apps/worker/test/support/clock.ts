import { readFileSync } from "node:fs";
import { join } from "node:path";
import { startPlane } from "./plane.ts";

const read = (path) => readFileSync(join(import.meta.dirname, path), "utf8");

/**
 * A plane whose clock stands at the start of an hour, and moves by a millisecond a request or by `advance`. So no window
 * ends and no deadline passes because the machine is slow. Timers under half a second still run by themselves.
 */
export async function startClockedPlane(env) {
  const sources = { "clocked.js": read("clocked.js"), "worker.js": read("../../dist/worker.js") };
  const modules = Object.entries(sources).map(([path, contents]) => ({ type: "ESModule", path, contents }));
  const plane = await startPlane({ env, worker: { script: undefined, modules } });
  const control = async (query) => (await fetch(`${plane.url}/test?${query}`)).json();
  return {
    ...plane,
    advance: (ms) => control(`advance=${ms}`),
    /** How often the Worker has had D1's answer to who an agent is. */
    identifications: async () => (await control("")).identifications,
    shortTimers: async () => (await control("")).shortTimers,
    /** Has workerd cancel a stranger's request while its body is arriving. */
    cancelUpload: () => control("cancel"),
  };
}
