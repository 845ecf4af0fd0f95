import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Findings, runChecks } from "./checks/index.ts";
import { gatherEvidence } from "./evidence.ts";
import { setStandingRules } from "./operator.ts";
import { draw } from "./random.js";
import { createScenarios, MIX } from "./scenarios.ts";
import { startWorld, type World } from "./world.ts";

export interface StressOptions {
  seed: number;
  calls: number;
  kills: number;
  /** No scenario starts after this long, however few calls have been made. */
  maxSeconds: number;
  /** The built Worker, if not the usual one. */
  bundle?: string;
  /** Told after each restart how many calls have been made. */
  onProgress?: (calls: number) => void;
}

export interface StressResult {
  calls: number;
  seconds: number;
  /** Calls by door and by outcome, faults injected, operators' actions and what was checked. */
  counts: Record<string, number>;
  findings: Findings;
}

const CLIENTS = 24;
const DEADLINE_MS = 1500;
const HOUR_MS = 3_600_000;
/** The Workers' clock starts this close to the hour, so that even a short run crosses the end of both windows. */
const BEFORE_THE_HOUR_MS = 5000;
/** Long enough for the cron to give up what a kill left running. All the kills together stay within a key's 24 hours. */
const DOWN_MS = 7 * 60_000;
export const MAX_KILLS = 150;

/** The chance of each, for one round trip. */
const D1_FAULTS = {
  "fail before commit": 0.008,
  "fail after commit": 0.012,
  overloaded: 0.002,
  "stall before commit": 0.0002,
  "stall after commit": 0.0002,
};

/** The chance of each, for one request. */
const UPSTREAM_FAULTS = {
  hang: 0.004,
  "hang after acting": 0.008,
  reset: 0.008,
  "reset after acting": 0.012,
  "cut the reply short": 0.008,
  "echo in a 500": 0.008,
  "echo in a 500 after acting": 0.008,
  "echo in a refusal": 0.015,
  "echo in a result": 0.05,
  throttle: 0.008,
};

/** The seed fixes what is drawn. How concurrent calls interleave is up to the machine, and no check depends on it. */
export async function stress(options: StressOptions): Promise<StressResult> {
  const { seed, bundle } = options;
  const began = performance.now();
  const dataFolder = mkdtempSync(join(tmpdir(), "plane-stress-"));
  let world: World | undefined;
  try {
    const shiftMs = 2 * HOUR_MS - (Date.now() % HOUR_MS) - BEFORE_THE_HOUR_MS;
    world = await startWorld({
      bundle,
      dataFolder,
      weather: { seed, shiftMs, latencyMs: [0, 10], faults: D1_FAULTS },
      upstreamFaults: UPSTREAM_FAULTS,
      deadlineMs: DEADLINE_MS,
    });
    await play(world, options);
    const evidence = await gatherEvidence(world, dataFolder);

    const { calls, exchanges, counts, count, logs, notifications } = world.ledger;
    for (const { door, outcome } of calls) for (const what of [`door: ${door}`, `outcome: ${outcome}`]) count(what);
    for (const { kind } of exchanges) count(`checked: upstream ${kind}s`);
    return {
      calls: calls.length,
      counts: {
        ...counts,
        "fault: runtime killed": evidence.kills.length,
        "fault: client hung up": counts["outcome: hung up"] ?? 0,
        "checked: operations": evidence.operations.size,
        "checked: audit rows": evidence.audit.length,
        "checked: log lines": logs.length,
        "checked: notifications": notifications.length,
      },
      findings: runChecks(evidence),
      seconds: (performance.now() - began) / 1000,
    };
  } finally {
    await world?.stop();
    rmSync(dataFolder, { recursive: true, force: true });
  }
}

async function play(world: World, { calls, kills, maxSeconds, onProgress }: StressOptions): Promise<void> {
  const { ledger, runtime, random } = world;
  await setStandingRules(world);
  const scenarios = await createScenarios(world);
  let endAt = performance.now() + maxSeconds * 1000;
  let killing = false;

  async function client(): Promise<void> {
    while (ledger.calls.length < calls && performance.now() < endAt) {
      const killIsDue = ledger.calls.length >= (calls * (runtime.kills.length + 1)) / (kills + 1);
      if (killIsDue && !killing) {
        killing = true;
        await scenarios.kill(DOWN_MS);
        killing = false;
        onProgress?.(ledger.calls.length);
      } else {
        await scenarios[draw(random, MIX) ?? "read"]();
      }
    }
  }

  const errors: unknown[] = [];
  await Promise.all(
    Array.from({ length: CLIENTS }, () =>
      client().catch((error) => {
        errors.push(error);
        endAt = 0;
      }),
    ),
  );
  if (errors.length > 0) throw errors[0];
}
