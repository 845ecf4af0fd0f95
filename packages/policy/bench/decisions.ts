import { deepStrictEqual } from "node:assert";
import { cpus } from "node:os";
import type { Request } from "../src/index.ts";
import { assertRules } from "../src/validate.ts";
import { casl, cedar, type Decide, plane } from "./contenders.ts";
import { generate } from "./workload.ts";

const ROUNDS = 15;
const WARM_UP_ROUNDS = 3;
const REQUESTS = 50_000;
const CEDAR_REQUESTS = 100;

function parse(requests: readonly string[]): Request[] {
  return requests.map((text) => JSON.parse(text));
}

function timeMs(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

function nsPerDecision(decide: Decide, requests: readonly string[]): number {
  let totalMs = 0;
  // Small batches, so that a request is as fresh in the processor's cache as one that has just arrived.
  for (let from = 0; from < requests.length; from += 500) {
    const batch = parse(requests.slice(from, from + 500));
    totalMs += timeMs(() => batch.map(decide));
  }
  return (totalMs * 1e6) / requests.length;
}

/** Contenders take turns, so that a busy moment on the machine falls on all of them. */
function medians(...contenders: (() => number)[]): number[] {
  const rounds = Array.from({ length: WARM_UP_ROUNDS + ROUNDS }, () => contenders.map((measure) => measure()));
  return contenders.map((_, index) => {
    const samples = rounds.slice(WARM_UP_ROUNDS).map((round) => round[index] ?? Number.NaN);
    return samples.sort((a, b) => a - b)[ROUNDS >> 1] ?? Number.NaN;
  });
}

const round = (value: number): number => Number(value.toPrecision(3));
const decisions: Record<string, object> = {};
const compiling: Record<string, object> = {};

for (const [agents, grantsEach] of [
  [50, 20],
  [500, 20],
  [1, 1000],
] as const) {
  const label = `${agents} x ${grantsEach} grants`;
  const { grants, requests } = generate(agents, grantsEach, REQUESTS);
  const few = requests.slice(0, grantsEach > 100 ? CEDAR_REQUESTS / 10 : CEDAR_REQUESTS);
  const [ours, theirs, cedars] = [plane(grants), casl(grants), cedar(grants)];
  deepStrictEqual(parse(requests).map(ours), parse(requests).map(theirs));
  deepStrictEqual(parse(few).map(ours), parse(few).map(cedars));

  const [planeNs = 0, caslNs = 0, cedarNs = 0] = medians(
    () => nsPerDecision(ours, requests),
    () => nsPerDecision(theirs, requests),
    () => nsPerDecision(cedars, few),
  );
  decisions[label] = {
    "plane ns": round(planeNs),
    "CASL ns": round(caslNs),
    "Cedar ns": round(cedarNs),
    "x CASL": round(caslNs / planeNs),
    "x Cedar": round(cedarNs / planeNs),
  };

  // Both leave some indexing until it is needed, so the first answers are timed too.
  const first = parse(requests.slice(0, grants.length));
  const [planeMs = 0, caslMs = 0, planeFirstMs = 0, caslFirstMs = 0, validationMs = 0] = medians(
    () => timeMs(() => plane(grants)),
    () => timeMs(() => casl(grants)),
    () => timeMs(() => first.map(plane(grants))),
    () => timeMs(() => first.map(casl(grants))),
    () => timeMs(() => assertRules({ grants })),
  );
  compiling[label] = {
    "plane ms": round(planeMs),
    "of which validation": round(validationMs),
    "CASL ms": round(caslMs),
    "plane ms, with a call a grant": round(planeFirstMs),
    "CASL ms, with a call a grant": round(caslFirstMs),
  };
}

console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model}; medians of ${ROUNDS} rounds`);
console.log("One decision");
console.table(decisions);
console.log("Compiling (CASL validates nothing)");
console.table(compiling);
