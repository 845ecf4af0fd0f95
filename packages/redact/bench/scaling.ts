// Time on input made to be slow. Linear time shows as the same figure at each size.

import { createRedactor } from "../src/index.ts";
import { repeated } from "./inputs.ts";
import { rounded } from "./measure.ts";
import { NEAR_MISSED_VALUE, NEAR_MISSES } from "./near-misses.ts";

const SIZES = { "100 KB": 100_000, "1 MB": 1_000_000, "10 MB": 10_000_000 };
const redactor = createRedactor({ values: [NEAR_MISSED_VALUE] });

function nanosecondsPerCharacter(text: string): number {
  const start = performance.now();
  redactor.redact(text);
  return rounded(((performance.now() - start) * 1e6) / text.length);
}

const rows: Record<string, object> = {};
for (const [name, { start = "", piece }] of Object.entries(NEAR_MISSES)) {
  redactor.redact(start + repeated(piece, 20_000));
  rows[name] = Object.fromEntries(
    Object.entries(SIZES).map(([label, size]) => [label, nanosecondsPerCharacter(start + repeated(piece, size))]),
  );
}
console.log("redact, nanoseconds a character");
console.table(rows);
