import { recordTargets } from "@plane/audit";
import type { CallDecision } from "@plane/policy";
import { type DryRun, type ErrorCode, type Failure, failure, PlaneError, type Reply } from "@plane/protocol";
import type { Resolution, ToolTarget } from "@plane/registry";
import { perMinute } from "../store-row.ts";
import type { Call, ParsedCall } from "./call.ts";

type Question = Parameters<Call["rules"]["engine"]["decide"]>[0];

/** The gateway has no decision logic of its own: it only puts this question to @plane/policy. */
export function question({ admission, plane, manual }: Call, tool: string, targets: readonly ToolTarget[]): Question {
  return { agent: admission.caller, tool, targets, now: plane.now(), manual };
}

/** A deny that is certain from the arguments alone. */
export function screen(call: ParsedCall): CallDecision | undefined {
  return call.rules.engine.screen(question(call, call.tool.name, call.named));
}

/** A passing fault leaves facts unknown. Reporting it as a denial would send people looking for a missing grant. */
const PASSING: readonly ErrorCode[] = ["UPSTREAM_ERROR", "UPSTREAM_THROTTLED", "SECRET_NOT_CONFIGURED"];

/** Each tool has its own limit, so an agent could otherwise write that many rows for every tool that it cannot use. */
const UNGRANTED_ROWS_PER_MINUTE = 300;
const MAX_DRY_RUN_FACT_BYTES = 32 * 1024;

/** Decides on every target. A denial outranks the lookup's failure; unless it is one, that failure is thrown. */
export function decide(call: ParsedCall, resolution: Resolution<unknown> & { partial: boolean }): CallDecision {
  const { targets, partial, failure: failed } = resolution;
  const decision = call.rules.engine.decide(question(call, call.tool.name, targets));
  note(call, decision);
  call.trail.row.resolved = !partial;

  const passing = partial && failed !== undefined && PASSING.includes(failed.error.code);
  if (decision.decision === "deny" && !passing) return decision;
  if (failed) throw PlaneError.from(failed);

  const stated = call.request.environment;
  if (stated && stated !== decision.environment) {
    throw new PlaneError("ENVIRONMENT_MISMATCH", `this call is in ${decision.environment}, not ${stated}`, {
      source: "registry",
      hint: "the plane decides the environment: check that this is the call you meant",
    });
  }
  return decision;
}

export function note({ trail }: Call, decision: CallDecision): void {
  trail.verdict = { decision: decision.decision, decision_reason: decision.reason };
  if (decision.targets.length === 0) return;
  trail.row.targets = decision.targets;
  trail.row.resource = decision.targets[0]?.resource;
  trail.row.environment = decision.environment;
}

/** The reply for a call that ends with its decision: a deny, or a dry run. */
export function answerDecision(call: Call & Pick<ParsedCall, "tool" | "request">, decision: CallDecision): Reply {
  note(call, decision);
  // Without any grant for the tool, the words are the same whatever the arguments were, so they say nothing of its schema.
  const outright = call.rules.engine.screen(question(call, call.tool.name, []));
  const told = outright?.source === decision.source ? outright : decision;
  const { plane, admission, trail } = call;
  if (outright) trail.shared = perMinute(admission.at, admission.caller, "(no grant)", UNGRANTED_ROWS_PER_MINUTE);
  return plane.redactor.redactStrings(
    call.request.dry_run ? { ok: true, data: dryRun(call, told) } : denial(told),
  ) as Reply;
}

/** What was looked up is not shown to a caller who is denied. */
function dryRun({ plane }: Call, { decision, source, reason, environment, targets }: CallDecision): DryRun {
  const shown = decision === "deny" ? [] : recordTargets(targets, plane.redactor, MAX_DRY_RUN_FACT_BYTES);
  return {
    dry_run: true,
    decision,
    source,
    reason,
    environment: targets.length > 0 ? environment : null,
    targets: shown,
  };
}

function denial({ cause, source, reason }: CallDecision): Failure {
  return cause === "manual-only"
    ? failure("MANUAL_ONLY", reason, { source, hint: "ask an admin to run it from the console" })
    : failure("PERMISSION_DENIED", reason, { source, hint: "do not retry: only an operator can change the rules" });
}
