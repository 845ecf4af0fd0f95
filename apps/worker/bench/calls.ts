// Calls over HTTP, beside a plain Worker that takes the same steps as six statements.
import { baselineBundle, READ, startHost, startProcess, WRITE } from "./support/hosts.ts";
import { alternate, round } from "./support/load.ts";

const upstream = await startProcess("upstream.ts");
const rival = await baselineBundle();

async function compare(latencyMs, options, report) {
  const plane = await startHost(upstream, { latencyMs });
  const baseline = await startHost(upstream, { latencyMs, rival });
  const table = {};
  for (const [name, call, method] of [
    ["read", READ, "GET"],
    ["write", WRITE, "POST"],
  ]) {
    const contenders = {
      plane: call(plane.direct, plane.agent.token),
      baseline: call(baseline.direct, baseline.agent.token),
    };
    if (options.connections === 1) contenders.upstream = { url: upstream.url, path: "/repos", method, expected: "{" };
    table[name] = report(await alternate(contenders, options));
  }
  console.table(table);
  await Promise.all([plane.stop(), baseline.stop()]);
}

const throughput = ({ plane, baseline }) => ({
  plane: round(plane.perSecond),
  baseline: round(baseline.perSecond),
  ratio: round(plane.perSecond / baseline.perSecond, 2),
});

console.log("Calls a second, 32 connections");
await compare(undefined, { connections: 32, seconds: 1.5 }, throughput);

console.log("Median ms added to the upstream's own, one connection, 5 ms a round trip");
await compare(5, { connections: 1, seconds: 0.6 }, (measured) => {
  const [plane, baseline] = ["plane", "baseline"].map((name) => measured[name].medianMs - measured.upstream.medianMs);
  return { plane: round(plane, 1), baseline: round(baseline, 1), ratio: round(plane / baseline, 2) };
});
upstream.stop();
