import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { call, DOORS, intend } from "../stress/agent.ts";
import { admin, createAgent, setStandingRules } from "../stress/operator.ts";
import { startWorld } from "../stress/world.ts";

const FOLLOWERS = 6;
/** Long enough for a hang-up to land while a batch is out. If it lands later, all that is asserted still holds. */
const LATENCY_MS = 50;

let world;
let agent;

beforeAll(async () => {
  world = await startWorld({
    weather: { seed: 1, shiftMs: 0, latencyMs: [0, 0], faults: {} },
    upstreamFaults: {},
    deadlineMs: 25_000,
  });
  await setStandingRules(world);
  agent = await createAgent(world, "writer");
});
afterAll(() => world?.stop());

const tally = () => world.runtime.tally(0);
const setLatency = (ms) => world.runtime.change({ latencyMs: [ms, ms] });

async function until(reached) {
  while (!reached(await tally())) await new Promise((resume) => setTimeout(resume, 2));
}

/**
 * The first write leads a batch alone. The others arrive while it is out, so the second leads the next one with the
 * rest in it. Those that `leaves` picks hang up as soon as all have arrived and `batches` batches have been sent.
 */
async function crowd({ door, leaves, batches }) {
  await setLatency(LATENCY_MS);
  const before = await tally();
  const hangUp = Promise.withResolvers();
  const intents = Array.from({ length: 1 + FOLLOWERS }, () =>
    intend(world, agent, { action: "comment", repo: "open" }),
  );
  const send = (at) => call(world, intents[at], { door, worker: 0, hangUp: leaves(at) ? hangUp.promise : undefined });

  const replies = [send(0)];
  await until((now) => now.batchesSent > before.batchesSent);
  for (let at = 1; at <= FOLLOWERS; at++) replies.push(send(at));
  await until((now) => now.requests - before.requests > FOLLOWERS && now.batchesSent - before.batchesSent >= batches);
  hangUp.resolve();
  const answered = await Promise.all(replies);
  expect(await world.runtime.settle()).toBe(0);
  // Alone, each write would take three: to be admitted, claimed and finished.
  const shared = (await tally()).batchesSent - before.batchesSent < 3 * intents.length;
  return { intents, replies: answered, shared };
}

describe.each([
  ["the leaders hang up", (at) => at <= 1],
  ["the followers hang up", (at) => at > 1],
  ["everyone hangs up", () => true],
])("when %s", (_who, leaves) => {
  it.each([
    ["while the first is admitted", 1],
    ["while the rest are admitted", 2],
    ["while the writes are claimed", 3],
  ])("%s, nobody is stranded and every write is recorded", async (_when, batches) => {
    const sharing = [];
    for (const door of DOORS) {
      const { intents, replies, shared } = await crowd({ door, leaves, batches });
      for (const [at, reply] of replies.entries()) {
        if (!leaves(at)) expect(reply).toMatchObject({ ok: true, data: { id: intents[at].number } });
      }
      await expectRecorded(intents);
      sharing.push(shared);
    }
    expect(sharing).toContain(true);
  });
});

it("records a write whose client hangs up while the upstream has it", async () => {
  for (const door of DOORS) {
    const intent = intend(world, agent, { action: "comment", repo: "open" });
    const hangUp = Promise.withResolvers();
    const reply = call(world, intent, { door, worker: 0, hangUp: hangUp.promise });
    world.upstream.interrupt("write", intent.number, async () => {
      hangUp.resolve();
      await reply;
      // A round trip through the Worker, in which it learns that the client has gone.
      await tally();
    });

    expect(await reply).toBeUndefined();
    expect(await world.runtime.settle()).toBe(0);
    await expectRecorded([intent]);
  }
});

async function expectRecorded(intents) {
  await setLatency(0);
  const { batchesSent, batchesAnswered } = await tally();
  expect(batchesAnswered).toBe(batchesSent);
  expect(world.ledger.logs).toEqual([]);

  const { data } = await admin(world, `GET /admin/audit?kind=call&limit=${intents.length}`);
  const headers = { authorization: `Bearer ${agent.credential.token}` };
  const records = intents.map(async ({ number }) => {
    expect(
      world.ledger.exchanges.filter((exchange) => exchange.kind === "write" && exchange.number === number),
    ).toHaveLength(1);
    const rows = data.items.filter((row) => row.arguments.number === number);
    expect(rows).toMatchObject([{ status: "success", made: { comment: number } }]);
    const path = `/v1/operations/${rows[0].operation_id}`;
    const { text } = await world.runtime.send(1, { method: "GET", path, headers });
    expect(JSON.parse(text).data).toMatchObject({ status: "succeeded" });
  });
  await Promise.all(records);
}
