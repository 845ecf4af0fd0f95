// What the Worker costs to host: its size, its start, and the CPU, rows and bytes of one call.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { convertV4MiniflareOptions, Miniflare } from "miniflare";
import { BUNDLE, READ, startHost, startProcess, WRITE } from "./support/hosts.ts";
import { load, median, round } from "./support/load.ts";

console.log(
  `Bundle: ${round(Buffer.byteLength(BUNDLE) / 1024)} KB, ${round(gzipSync(BUNDLE).length / 1024)} KB gzipped`,
);

/** How long workerd takes to come up with this Worker, and then to answer its first request. */
async function start(script) {
  const started = performance.now();
  const miniflare = new Miniflare(
    convertV4MiniflareOptions({
      modules: true,
      script,
      compatibilityDate: "2026-12-01",
      cf: false,
      host: "127.0.0.1",
      d1Databases: ["DB"],
    }),
  );
  const url = await miniflare.ready;
  const ready = performance.now();
  await (await fetch(`${url}health`)).text();
  const times = [ready - started, performance.now() - ready];
  await miniflare.dispose();
  return times;
}
const starts = [];
for (let run = 0; run < 7; run++)
  starts.push([await start(BUNDLE), await start("export default { fetch: () => new Response() }")]);
const extraMs = (phase) => round(median(starts.map(([plane, bare]) => plane[phase] - bare[phase])));
console.log(`Beyond an empty Worker: ${extraMs(0)} ms to load, and ${extraMs(1)} ms on the first request`);

const upstream = await startProcess("upstream.ts");
const host = await startHost(upstream, { latencyMs: 0 });
const workerd = execFileSync("pgrep", ["-P", String(process.pid), "workerd"], { encoding: "utf8" }).trim();
const cpuMs = () =>
  readFileSync(`/proc/${workerd}/stat`, "utf8")
    .split(" ")
    .slice(13, 15)
    .reduce((sum, ticks) => sum + ticks * 10, 0);
const meter = async () => (await fetch(`${host.direct}/meter`)).json();
const bytes = async () => (await host.must("GET", "/admin/status")).database.size_bytes;

const table = {};
for (const [name, call] of [
  ["read", READ],
  ["write", WRITE],
]) {
  const request = call(host.direct, host.agent.token);
  await load(request, { connections: 32, seconds: 3 });
  for (const connections of [1, 32]) {
    await host.cron();
    const [bytesBefore, , cpuBefore] = [await bytes(), await meter(), cpuMs()];
    const { calls } = await load(request, { connections, seconds: 3 });
    const cpu = cpuMs() - cpuBefore;
    const { trips, rowsRead, rowsWritten } = await meter();
    await host.cron();
    const sealing = await meter();
    const each = (total, digits = 1) => round(total / calls, digits);
    table[`${name}, ${connections} at once`] = {
      "CPU ms, D1's included": each(cpu, 2),
      "round trips": each(trips, 2),
      "rows read": each(rowsRead + sealing.rowsRead),
      "rows written": each(rowsWritten + sealing.rowsWritten),
      bytes: each((await bytes()) - bytesBefore, 0),
    };
  }
}
console.log("One call; rows and bytes include its sealing");
console.table(table);
await host.stop();
upstream.stop();
