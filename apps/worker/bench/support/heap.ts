// Reads the Worker's memory from V8's own account of each full collection in workerd.
import { mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { BUNDLE, startHost } from "./hosts.ts";

// The last flag has V8 collect by itself whenever the heap has grown a little, also in code that never yields.
const FLAGS =
  "--expose-gc --trace-gc --trace-gc-verbose --single-threaded-gc --no-incremental-marking --heap-growing-percent=10";

/** Adds to `collections` what survived each full one, in megabytes: in the heap, and in buffers and texts outside it. */
function readTrace(lines, collections) {
  for (const line of lines) {
    const [, isolate, report] = /^\[\d+:(0x\w+)\] +(.*)/.exec(line) ?? [];
    const [, kind, heap] = /(Mark-Compact|Scavenge).*-> ([\d.]+) /.exec(report) ?? [];
    const outside = /^(?:External memory reported|Backing store memory): +(\d+) KB/.exec(report)?.[1];
    const last = collections.at(-1);
    if (kind)
      collections.push({ isolate, full: kind !== "Scavenge", asked: /testing/.test(report), heap: +heap, outside: 0 });
    // Both count array buffers, so they are not added.
    else if (outside && last) last.outside = Math.max(last.outside, outside / 1024);
  }
}

/**
 * Has the next workerd write its output to a file, and gives a function for the lines that are new. Through a pipe it
 * could deadlock: Miniflare stops reading that while it waits for a call such as `db.prepare`.
 */
function traceToFile() {
  const folder = mkdtempSync(join(tmpdir(), "plane-heap-"));
  process.on("exit", () => rmSync(folder, { recursive: true }));
  const [launcher, trace] = [join(folder, "workerd"), join(folder, "trace")];
  const workerd = createRequire(import.meta.resolve("miniflare"))("workerd").default;
  writeFileSync(launcher, `#!/bin/sh\nexec "${workerd}" "$@" >> "${trace}"\n`, { mode: 0o755 });
  Object.assign(process.env, { MINIFLARE_WORKERD_PATH: launcher, MINIFLARE_WORKERD_V8_FLAGS: FLAGS });
  const file = openSync(trace, "a+");
  let unfinished = "";
  return () => {
    const lines = (unfinished + readFileSync(file, "utf8")).split("\n");
    unfinished = lines.pop();
    return lines;
  };
}

/** A host whose `measure(work)` gives the most that was live during the work, and what is live after it. */
export async function startMeasuredHost(upstream, env) {
  const newLines = traceToFile();
  const collecting = readFileSync(join(import.meta.dirname, "collecting.js"), "utf8");
  const host = await startHost(upstream, { env, modules: { "worker.js": collecting, "plane.js": BUNDLE } });
  const collections = [];
  const ask = async () => (await fetch(`${host.direct}/collect`)).json();

  /** Collects, and gives that collection. workerd buffers its output, so only later ones push the report out. */
  async function collect() {
    const number = await ask();
    for (let later = 0; later < 100; later++) {
      await ask();
      readTrace(newLines(), collections);
      const [own, next] = collections.filter(({ asked }) => asked).slice(number - 1);
      if (next) return own;
    }
    throw new Error("workerd reports no collections");
  }

  let before = await collect();
  async function measure(work) {
    const outcome = await work();
    const after = await collect();
    const live = collections
      .slice(collections.indexOf(before) + 1, collections.indexOf(after) + 1)
      .filter(({ isolate, full }) => full && isolate === after.isolate)
      .map(({ heap, outside }) => heap + outside);
    before = collections.at(-1);
    return { outcome, peakMb: Math.max(...live), afterMb: live.at(-1) };
  }
  return { ...host, measure };
}
