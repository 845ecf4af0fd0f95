import { beforeAll, expect, it } from "vitest";
import { CHECKS } from "../stress/checks/index.ts";
import { stress } from "../stress/run.ts";

const CALLS = 3000;
let result;

beforeAll(async () => {
  result = await stress({ seed: 1, calls: CALLS, kills: 1, maxSeconds: 200 });
}, 400_000);

it.each(Object.entries(CHECKS).map(([name, { promise }]) => [promise, name]))("under faults, %s", (_promise, name) => {
  expect(result.findings[name]).toEqual([]);
});

// Each of these is expected twenty times or more, however the calls interleave.
it("met the faults that it claims to have met", () => {
  expect(result.calls).toBeGreaterThanOrEqual(CALLS);
  expect(result.counts["fault: runtime killed"]).toBe(1);
  expect(Object.keys(result.counts)).toEqual(
    expect.arrayContaining([
      "fault: D1 fail before commit",
      "fault: D1 fail after commit",
      "fault: upstream reset after acting",
      "fault: upstream echo in a result",
      "operator: approve",
      "operator: reject",
      "outcome: hung up",
      "outcome: OK",
      "outcome: REPLAYED",
      "outcome: OUTCOME_UNKNOWN",
      "outcome: PERMISSION_DENIED",
      "outcome: UNAUTHENTICATED",
      "outcome: RATE_LIMITED",
      "checked: upstream writes",
    ]),
  );
});
