// Runs in workerd, in front of the built bundle: it gives the bundle a slow and failing D1 and a clock that can be set,
// and counts the work in progress. It keeps no request alive that the bundle would not.
import { draw, seeded } from "./random.js";
import worker from "./worker.js";

/** Longer than the store waits for a batch, so that it sends the same jobs again while the first is still out. */
const STALL_MS = 5500;
/** Some faults come in runs, since one alone is covered by the store's retry. */
const RUN_CHANCE = 0.25;
const RUN_LENGTH = 4;

let weather = { shiftMs: 0, latencyMs: [0, 0], faults: {} };
let random;
let run = [];
let faultyEnv;
const tally = { requests: 0, unfinished: 0, batchesSent: 0, batchesAnswered: 0 };

const realNow = Date.now;
Date.now = () => realNow() + weather.shiftMs;

const sleep = (ms) => ms > 0 && new Promise((resume) => setTimeout(resume, ms));

function oneWay() {
  const [least, most] = weather.latencyMs;
  return sleep(Math.floor((least + random() * (most - least)) / 2));
}

function nextFault() {
  if (run.length > 0) return run.pop();
  const fault = draw(random, weather.faults);
  if (fault?.startsWith("fail") && random() < RUN_CHANCE) run = Array(RUN_LENGTH - 1).fill(fault);
  return fault;
}

async function batch(env, statements) {
  const fault = nextFault();
  if (fault) console.log(`fault: D1 ${fault}`);
  // The error quotes a secret, so that a log line which is not masked gives itself away.
  const failure = (cause) => new Error(`D1_ERROR: ${cause} (${env.GITHUB_TOKEN})`);

  tally.batchesSent++;
  try {
    await oneWay();
    if (fault === "overloaded") throw failure("D1 DB is overloaded. Too many requests queued.");
    if (fault === "fail before commit") throw failure("Network connection lost.");
    if (fault === "stall before commit") await sleep(STALL_MS);
    const results = await env.DB.batch(statements);
    if (fault === "fail after commit") throw failure("Network connection lost.");
    if (fault === "stall after commit") await sleep(STALL_MS);
    await oneWay();
    return results;
  } finally {
    tally.batchesAnswered++;
  }
}

/** Work that workerd cancels never settles, and so stays in the count. */
function counted(work) {
  tally.unfinished++;
  return work.finally(() => tally.unfinished--);
}

async function control(request) {
  if (request.method === "POST") await worker.scheduled({ cron: "* * * * *" }, faultyEnv);
  if (request.method === "PUT") {
    weather = await request.json();
    random = seeded(weather.seed);
    run = [];
  }
  return Response.json(tally);
}

export default {
  fetch(request, env, execution) {
    // One object for the isolate's life, since the bundle keeps its caches and its batcher under it.
    faultyEnv ??= {
      ...env,
      DB: { prepare: (sql) => env.DB.prepare(sql), batch: (statements) => batch(env, statements) },
    };
    if (request.url.endsWith("/control")) return control(request);
    tally.requests++;
    return counted(worker.fetch(request, faultyEnv, { waitUntil: (work) => execution.waitUntil(counted(work)) }));
  },
};
