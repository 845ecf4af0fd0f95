// Times calls through the built Worker on two planes: one with a single remote tool, and one with 2,000.
// They take turns, so that the machine's noise falls on both.
import { manyTools, operating, setTier, startFake, toDevelopment } from "../test/servers/fake.ts";
import { startPlane } from "../test/support/plane.ts";

const ROUNDS = 400;
const WARM_UP = 50;

async function timed(work) {
  const start = performance.now();
  const reply = await work();
  if (reply.ok === false) throw new Error(JSON.stringify(reply.error));
  return performance.now() - start;
}

async function contender(count, stops) {
  const [plane, fake] = await Promise.all([startPlane({ env: { PLANE_LOCAL: "true" } }), startFake(manyTools(count))]);
  stops.push(plane.stop, fake.stop);
  const server = operating(plane, "docs");
  const once = {
    register: await timed(() => plane.admin("POST", "/admin/servers", { name: "docs", url: fake.url })),
    "list and accept all": await timed(server.acceptAll),
    "re-read, unchanged": await timed(server.refresh),
  };
  await Promise.all([plane.unlimited(), toDevelopment(plane, "docs")]);
  await setTier(plane, "docs.record0", 2);
  const agent = await plane.agent({ grants: [{ tool: "docs.record0" }, { tool: "docs.*" }] });
  const call = () => agent.call("docs.record0", { path: "a" });
  const search = () => agent.request("GET", "/v1/tools?query=ledger0");
  await server.configure("record0", { facts: ["path"] });
  once["first call after a change"] = await timed(call);
  once["first search after a change"] = await timed(search);
  return { count, once, repeated: { call, "first listing": () => agent.request("GET", "/v1/tools"), search } };
}

const stops = [];
const table = {};
const note = (label, { count }, timeMs) => {
  table[label] = { ...table[label], [`${count} tools, ms`]: Number(timeMs.toFixed(2)) };
};
try {
  const contenders = [await contender(1, stops), await contender(2000, stops)];
  for (const label of Object.keys(contenders[0].repeated)) {
    const durations = new Map(contenders.map((each) => [each, []]));
    for (let round = -WARM_UP; round < ROUNDS; round++) {
      for (const each of round % 2 ? contenders : contenders.toReversed()) {
        const timeMs = await timed(each.repeated[label]);
        if (round >= 0) durations.get(each).push(timeMs);
      }
    }
    for (const [each, times] of durations) note(`${label} (median)`, each, times.sort((a, b) => a - b)[ROUNDS >> 1]);
  }
  for (const each of contenders) for (const [label, timeMs] of Object.entries(each.once)) note(label, each, timeMs);
  console.table(table);
} finally {
  await Promise.all(stops.map((stop) => stop()));
}
