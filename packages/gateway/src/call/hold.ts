import { recordTargets } from "@plane/audit";
import type { CallDecision } from "@plane/policy";
import {
  byteLength,
  canonicalJson,
  clip,
  type Failure,
  failure,
  HOUR_MS,
  isoTime,
  type ManualPreview,
  MINUTE_MS,
  makeVisible,
  newId,
  type PlaneError,
  type Reply,
  sha256,
} from "@plane/protocol";
import type { RunContext } from "@plane/registry";
import type { ApprovalRequest, OpenApproval } from "@plane/store";
import { approvalUrl } from "../links.ts";
import { announceApproval } from "../notify/events.ts";
import type { Call, ParsedCall } from "./call.ts";
import { throttle } from "./limits.ts";
import { buildPreview, paginate } from "./preview.ts";

/** How long a request waits for an answer, and how long an answer then stands. */
export const APPROVAL_LIFETIME_MS = HOUR_MS;
const MAX_PENDING = 20;
const MAX_STORED_ARGUMENT_BYTES = 1_500_000;

/** A call that waits for a person, and the request that is already open for it, if any. */
export interface Held {
  decision: CallDecision;
  fingerprint: string;
  open: OpenApproval | undefined;
}

/** Joins the open request for this exact call, or makes one. For a manual run, the reply is the preview itself. */
export async function hold(call: ParsedCall, held: Held, context: RunContext<unknown, unknown>): Promise<Reply> {
  const { plane, scope, admission, tool, trail } = call;
  const { decision, fingerprint } = held;
  const cause = { source: decision.source, decision_reason: plane.redactor.redact(decision.reason) };
  if (held.open && !call.manual) return answerOpenApproval(call, held.open, cause);

  // The store has the last word on this limit. Asking first spares building a preview for nobody.
  const [pending, notes] = await Promise.all([
    plane.store.approvals.countPending(admission.caller, plane.now()),
    notesFor(call, decision),
  ]);
  if (pending >= MAX_PENDING) throw tooManyPending(call);
  const { summary, sections } = await buildPreview(call, context);
  const stored = storableArguments(call);
  const targets = recordTargets(decision.targets, plane.redactor);
  const request: ApprovalRequest = {
    ...cause,
    user_id: call.input.userId ? makeVisible(clip(plane.redactor.redact(call.input.userId), 200)) : null,
    resource: targets[0]?.resource ?? "",
    environment: decision.environment,
    targets,
    summary,
    notes,
    runnable: stored !== null,
    confirms: await digestsOfGrants(call, decision.confirms),
  };

  // Past the deadline the caller has been told of a failure, and would never learn of the request.
  context.signal.throwIfAborted();
  const id = newId("apr");
  const now = plane.now();
  const open = await plane.store.approvals.request(
    {
      id,
      caller: admission.caller,
      operator: call.input.caller.operator?.id ?? null,
      tool_id: tool.name,
      arguments_hash: await call.argumentsHash(),
      fingerprint,
      created_at: now,
      expires_at: now + APPROVAL_LIFETIME_MS,
      request,
      arguments: stored,
      pages: paginate(sections),
    },
    MAX_PENDING,
  );
  if (!open) throw tooManyPending(call);

  if (call.manual) {
    trail.row.approval_id = open.id;
    trail.verdict = {
      decision: "require_approval",
      decision_reason: "Previewed: a repeat with the fingerprint will run it [operator]",
    };
    const { environment } = request;
    return {
      ok: true,
      data: {
        fingerprint,
        expires_at: isoTime(open.expires_at),
        environment,
        targets,
        summary,
        notes,
        preview: { sections },
      } satisfies ManualPreview,
    };
  }
  if (open.id === id)
    announceApproval(plane, scope, {
      id,
      agent: admission.caller,
      tool: tool.name,
      request,
      expiresAt: open.expires_at,
    });
  return answerOpenApproval(call, open, cause);
}

function tooManyPending(call: Call): PlaneError {
  return throttle(call, MINUTE_MS, `at the limit of ${MAX_PENDING} pending approvals, and asked for another`);
}

export function answerOpenApproval(
  { scope, trail }: Call,
  { id, status, expires_at, decided_by, reason }: OpenApproval,
  { source, decision_reason }: Pick<ApprovalRequest, "source" | "decision_reason">,
): Failure {
  const approval = { id, url: approvalUrl(scope, id), expires_at: isoTime(expires_at) };
  trail.row.approval_id = id;
  if (status !== "rejected") {
    return failure("APPROVAL_REQUIRED", decision_reason, {
      source,
      approval,
      hint: "nothing ran: give a person the url, wait for the decision, then repeat the same call or run the approval",
    });
  }
  trail.row.approver = decided_by;
  trail.verdict = { decision: "require_approval", decision_reason: `${decided_by} rejected this call [${source}]` };
  return failure("APPROVAL_REJECTED", `${decided_by} rejected this call${reason ? `: ${reason}` : ""}`, {
    source,
    approval,
    hint: "do not repeat it: change the call to meet the reason, or tell the person you work for",
  });
}

/** The arguments as they were given, so that they parse as they did. Any that masking would change are never stored. */
function storableArguments({ plane, tool, args, request, manual }: ParsedCall): string | null {
  if (manual || tool.entry.secretArguments?.some((name) => args[name] !== undefined)) return null;
  const given = request.arguments ?? {};
  const text = JSON.stringify(given);
  if (byteLength(text) > MAX_STORED_ARGUMENT_BYTES) return null;
  // The parsed form is looked at too, since it may have come out of JSON text.
  const both = [given, args];
  return JSON.stringify(plane.redactor.redactDeep(both, { keep: tool.entry.identifiers })) === JSON.stringify(both)
    ? text
    : null;
}

async function notesFor(
  { plane, admission, tool, args, argumentsHash }: ParsedCall,
  decision: CallDecision,
): Promise<string[]> {
  const notes: string[] = [];
  const earlier = await plane.store.operations.lastRun(admission.caller, await argumentsHash());
  if (earlier) {
    notes.push(
      `This same call already ran at ${isoTime(earlier.started_at)}, as operation ${earlier.id} (${earlier.status}).`,
    );
  }
  const written = Object.entries(args).filter(([name]) => !tool.entry.secretArguments?.includes(name));
  if (JSON.stringify(plane.redactor.redactStrings(written)) !== JSON.stringify(written)) {
    notes.push(
      "Some of what the agent wrote looks like a credential. It is masked here, and would be sent as written: if a mask stands where no credential belongs, such as in an address, reject it.",
    );
  }
  if (decision.confirms.length > 0) {
    notes.push(
      `This is a first use, and approving will stand: ${admission.caller} may then call ${tool.name} under grant ${decision.confirms.join(", ")} without asking, except where a policy or grant demands approval.`,
    );
  }
  return notes;
}

async function digestsOfGrants({ rules }: Call, ids: readonly string[]): Promise<Record<string, string>> {
  const grants = rules.grants.filter((grant) => ids.includes(grant.id));
  return Object.fromEntries(
    await Promise.all(grants.map(async (grant) => [grant.id, await sha256(canonicalJson(grant))])),
  );
}
