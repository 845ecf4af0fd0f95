// The built command over a long audit history in the real Worker: time and peak memory at two sizes.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startPlane } from "../../worker/test/support/plane.ts";
import { seedHistory } from "../test/support/history.ts";

const PLANE = join(import.meta.dirname, "../dist/plane.js");
const SIZES = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [25_000, 100_000];
const AGENTS = Array.from({ length: 20 }, (_, at) => `bot-${at}`);
// Peak memory includes garbage. What a command holds on to is its heap after a collection, sampled twice a second.
const REPORT_USAGE = `data:text/javascript,import { writeSync } from "node:fs";
  let held = 0;
  setInterval(() => { gc(); held = Math.max(held, process.memoryUsage().heapUsed); }, 500).unref();
  process.on("exit", () => writeSync(3, JSON.stringify({ held, ...process.resourceUsage() })));`;

const folder = mkdtempSync(join(tmpdir(), "plane-bench-"));
const plane = await startPlane();
const env = { PLANE_URL: plane.url, ADMIN_TOKEN: plane.adminToken, AUDIT_KEY: plane.env.AUDIT_KEY };

/** The run with the median time. */
function measure(args, runs) {
  const results = Array.from({ length: runs }, () => {
    const started = performance.now();
    const { status, output } = spawnSync(process.execPath, ["--expose-gc", "--import", REPORT_USAGE, ...args], {
      cwd: folder,
      env,
      stdio: ["ignore", "pipe", "pipe", "pipe"],
      encoding: "utf8",
    });
    if (status !== 0) throw new Error(`${args.join(" ")}: ${output[2]}`);
    const { held, maxRSS, userCPUTime, systemCPUTime } = JSON.parse(output[3]);
    const [ms, cpuMs] = [performance.now() - started, (userCPUTime + systemCPUTime) / 1000].map(Math.round);
    return { ms, "own CPU ms": cpuMs, "peak MB": Math.round(maxRSS / 1024), "held MB": held >> 20, printed: output[1] };
  });
  return results.sort((a, b) => a.ms - b.ms)[runs >> 1];
}

function table(commands, runs, columns) {
  const results = commands.map((command) => [command, measure([PLANE, ...command.split(" ")], runs)]);
  console.table(Object.fromEntries(results), columns);
  return results.map(([, { printed }]) => printed);
}

try {
  const grant = { tool: "github.get_*", resource: "acme/*", environment_scope: "development" };
  for (const id of AGENTS) await plane.agent({ id, grants: [grant] });
  const roles = { reader: { agents: AGENTS, grants: [{ ...grant, when: { path: "docs/*" } }] } };
  writeFileSync(join(folder, "narrower.json"), JSON.stringify({ roles }));
  execFileSync(process.execPath, [PLANE, "config", "init"], { cwd: folder, stdio: "ignore" });

  console.log(`Start-up, median of 11. Node alone: ${measure(["--eval", ""], 11).ms} ms`);
  table(["--help", "agents", "config check"], 11, ["ms", "own CPU ms"]);

  let seeded = 0;
  for (const size of SIZES) {
    await seedHistory(plane.db, size - seeded, (at) => ({
      agent_id: AGENTS[at % 2 ? 0 : (at >> 1) % AGENTS.length],
      resource: `acme/repo-${at % 50}`,
      facts: { branch: [`agent/task-${at % 997}`], path: [`${at % 10 ? "docs" : "src"}/page-${at}.md`] },
    }));
    seeded = size;
    while (await plane.db.prepare("SELECT 1 FROM audit WHERE seal IS NULL LIMIT 1").first()) await plane.cron();

    console.log(`\n${size} calls, half of them by bot-0`);
    const commands = [
      "config plan narrower.json --json",
      "suggest bot-0",
      "audit export --out audit.jsonl",
      "audit export --out audit.csv",
      "audit verify",
      "audit verify audit.jsonl",
    ];
    const { replay } = JSON.parse(table(commands, 1, ["ms", "own CPU ms", "peak MB", "held MB"])[0]);
    const megabytes = Math.round(statSync(join(folder, "audit.jsonl")).size / 2 ** 20);
    console.log(
      `Replayed ${replay.calls}, of which ${replay.shifts[0].calls} would be denied. Export: ${megabytes} MB.`,
    );
  }
} finally {
  await plane.stop();
  rmSync(folder, { recursive: true });
}
