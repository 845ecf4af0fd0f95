import { parseArgs } from "node:util";
import { CHECKS } from "./checks/index.ts";
import { tryMutants } from "./mutate.ts";
import { MAX_KILLS, type StressResult, stress } from "./run.ts";

const CALLS_PER_KILL = 5000;
const EXAMPLES = 5;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    calls: { type: "string" },
    seed: { type: "string", default: "1" },
    minutes: { type: "string", default: "30" },
    mutants: { type: "boolean", default: false },
  },
});

function whole(name: string, text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  console.error(`--${name} takes a whole number above 0, not ${text}`);
  return process.exit(2);
}

function report({ calls, seconds, counts, findings }: StressResult, wanted: number): boolean {
  for (const what of Object.keys(counts).sort()) console.log(`${String(counts[what]).padStart(9)}  ${what}`);
  console.log(`\n${calls} calls in ${seconds.toFixed(0)} s\n`);
  for (const [name, { promise }] of Object.entries(CHECKS)) {
    const found = findings[name as keyof typeof CHECKS];
    console.log(found.length === 0 ? `  held    ${promise}` : `  BROKEN  ${promise} (${found.length})`);
    for (const finding of found.slice(0, EXAMPLES)) console.log(`            ${finding}`);
  }
  if (calls < wanted) console.log(`\nThe time ran out before ${wanted} calls were made: raise --minutes.`);
  return calls >= wanted && Object.values(findings).every((found) => found.length === 0);
}

const calls = whole("calls", values.calls ?? (values.mutants ? "3000" : "100000"));
const options = {
  calls,
  seed: whole("seed", values.seed),
  kills: Math.min(Math.ceil(calls / CALLS_PER_KILL), MAX_KILLS),
  maxSeconds: whole("minutes", values.minutes) * 60,
};
const onProgress = (made: number): void => console.error(`${made} calls`);
const passed = values.mutants
  ? await tryMutants(options, positionals)
  : report(await stress({ ...options, onProgress }), calls);
process.exitCode = passed ? 0 : 1;
