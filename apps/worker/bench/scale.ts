// Calls and operators' pages on a database with 10,000 agents, 100,000 grants and 1,000,000 audit rows.
import { READ, startHost, startProcess, WRITE } from "./support/hosts.ts";
import { alternate, median, round } from "./support/load.ts";
import { AGENTS, seedAgents, seedAudit, tokenOf } from "./support/seed.ts";

const ROWS = 1_000_000;
const ACTIVE = 100;

const upstream = await startProcess("upstream.ts");
const [empty, full] = [await startHost(upstream), await startHost(upstream)];
await seedAgents(empty.db, ACTIVE);
await seedAgents(full.db, AGENTS);
await seedAudit(full.db, ROWS);

/** The agents take turns. With all 10,000 of them, no call finds its rules in the isolate's cache. */
function fromAgents(call, host, count) {
  const tokens = Array.from({ length: count }, (_, agent) => tokenOf(agent));
  let turn = 0;
  return { ...call(host.direct), headers: () => call(host.direct, tokens[turn++ % count]).headers };
}

const calls = {};
for (const [name, call] of [
  ["read", READ],
  ["write", WRITE],
]) {
  const contenders = {
    empty: fromAgents(call, empty, ACTIVE),
    full: fromAgents(call, full, ACTIVE),
    cold: fromAgents(call, full, AGENTS),
  };
  const measured = await alternate(contenders, { connections: 1, seconds: 0.5 });
  const ms = (contender) => measured[contender].medianMs;
  calls[name] = {
    "new database": round(ms("empty"), 2),
    full: round(ms("full"), 2),
    ratio: round(ms("full") / ms("empty"), 2),
    "full, rules never cached": round(ms("cold"), 2),
  };
}
console.log("Median ms a call, one connection, 100 agents in turn");
console.table(calls);

async function timed(work, runs = 5) {
  const times = [];
  for (let run = 0; run < runs; run++) {
    const started = performance.now();
    await work();
    times.push(performance.now() - started);
  }
  return round(median(times), 1);
}

const dayAgo = new Date(Date.now() - 86_400_000).toISOString();
const filters = [
  "",
  "agent_id=a77",
  "user_id=user-7",
  "tool_id=github.get_file",
  "resource=team-7/site",
  "environment=production",
  "decision=deny",
  "status=success",
  "status=unknown",
  "kind=admin",
  "approver=nobody",
  "agent_id=a77&status=denied",
  `until=${dayAgo}`,
  "after=500000",
];
const paths = [
  ...filters.map((filter) => `/admin/audit?${filter}`),
  "/admin/activity",
  "/admin/activity?hours=720",
  "/admin/agents",
  "/admin/agents?prefix=a99",
  "/admin/agents/a77/grants",
  "/admin/approvals?status=pending",
  "/admin/policies",
  "/admin/tools",
  "/admin/status",
  "/admin/config",
];
const pages = {};
for (const path of paths) pages[path.slice(0, 45)] = { ms: await timed(() => full.must("GET", path)) };
console.table(pages);

const unsealed = async () => (await full.must("GET", "/admin/status")).database.unsealed_rows;
const before = await unsealed();
const cronMs = await timed(full.cron, 1);
console.log(`One cron run sealed ${before - (await unsealed())} rows in ${round(cronMs / 1000, 1)} s`);
await Promise.all([empty.stop(), full.stop()]);
upstream.stop();
