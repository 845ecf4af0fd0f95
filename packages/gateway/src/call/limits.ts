import { findStop, selectLimit } from "@plane/policy";
import { HOUR_MS, MINUTE_MS, PlaneError } from "@plane/protocol";
import type { ToolTarget } from "@plane/registry";
import { windowEnd } from "@plane/store";
import type { Call } from "./call.ts";

const DEFAULT_PER_MINUTE = 60;
const DEFAULT_WRITES_PER_HOUR = 50;

function subject({ admission, rules }: Call): { agent: string; tool: { name: string; set?: string }; writes: boolean } {
  const tool = rules.catalogue.registry.get(admission.tool);
  return {
    agent: admission.caller,
    tool: { name: admission.tool, set: tool?.entry.toolSet },
    writes: tool?.writes ?? true,
  };
}

export function countAttempt(call: Call): void {
  if (call.manual) return;
  const limit = selectLimit(call.rules.shared.limits, subject(call), "per_minute") ?? DEFAULT_PER_MINUTE;
  if (call.admission.attempt > limit) throw throttle(call, MINUTE_MS, `over the limit of ${limit} attempts a minute`);
}

/** The limit that the claim must hold to. Throws if it has been reached already. */
export function writeLimit(call: Call): number {
  const limit = selectLimit(call.rules.shared.limits, subject(call), "writes_per_hour") ?? DEFAULT_WRITES_PER_HOUR;
  if (call.admission.writes >= limit) throw throttle(call, HOUR_MS, `over the limit of ${limit} writes an hour`);
  return limit;
}

export function throttle({ admission, trail }: Call, windowMs: number, problem: string): PlaneError {
  const { caller, tool, at } = admission;
  const end = windowEnd(at, windowMs);
  const seconds = Math.ceil((end - at) / 1000);
  trail.shared = { windowEnd: end, caller, tool, recorded: 1 };
  return new PlaneError("RATE_LIMITED", `${caller} is ${problem} for ${tool}`, {
    source: "rate-limit",
    retry_after: seconds,
    hint: `nothing ran: wait ${seconds} seconds before calling it again`,
  });
}

/** A manual run is how an operator repairs things during a stop, so none covers it. */
export function refuseIfStopped(call: Call, targets: readonly ToolTarget[]): void {
  const { stops } = call.rules.shared;
  if (call.manual || stops.length === 0) return;
  const stop = findStop(stops, { ...subject(call), resources: targets.map((target) => target.resource) });
  if (!stop) return;
  throw new PlaneError("EMERGENCY_STOP", `an operator has stopped this call${stop.reason ? `: ${stop.reason}` : ""}`, {
    source: "emergency-stop",
    hint: "do not retry: tell the person you work for, and wait until an operator resumes the plane",
  });
}
