import { PlaneError, type Reply, sha256 } from "@plane/protocol";
import { isToolName } from "@plane/registry";
import { admitOperator, type Identified, identifyAgent } from "../identify.ts";
import { failureFrom } from "../log.ts";
import type { Plane, Scope } from "../plane.ts";
import { approvalFor, hold } from "./approval.ts";
import type { Call, CallInput, Trail } from "./call.ts";
import { withDeadline } from "./deadline.ts";
import { answerDecision, decide, screen } from "./decide.ts";
import { fingerprintArguments } from "./fingerprint.ts";
import { countAttempt, refuseIfStopped } from "./limits.ts";
import { claim, finish } from "./operation.ts";
import { parse } from "./parse.ts";
import { record } from "./record.ts";
import { replay } from "./replay.ts";
import { prepare, resolve, run } from "./tool-steps.ts";

/** A claim fails when something changed after the call was admitted. The call is then judged afresh, this often at most. */
const ROUNDS = 4;

/** The one path of a call, for HTTP, MCP and an operator's manual run alike. It never throws. */
export async function callTool(plane: Plane, scope: Scope, input: CallInput): Promise<Reply> {
  const { operator } = input.caller;
  const trail: Trail = {
    row: {
      at: plane.now(),
      kind: operator ? "manual" : "call",
      operator: operator?.id,
      user_id: input.userId,
      tool_id: "",
    },
  };
  let reply: Reply;
  try {
    reply = await admitAndProceed(plane, scope, input, trail);
  } catch (thrown) {
    reply = failureFrom(thrown, plane);
  }
  // 10. Record: every branch ends here, unless nobody could be identified.
  if (trail.row.agent_id || operator) record(plane, scope, trail, reply);
  return reply;
}

async function admitAndProceed(plane: Plane, scope: Scope, input: CallInput, trail: Trail): Promise<Reply> {
  const manual = input.caller.operator !== undefined;
  const keyHash = input.idempotencyKey ? await sha256(input.idempotencyKey) : undefined;
  trail.row.tool_id = input.target.tool ?? "plane.run_approval";

  for (let round = 1; round <= ROUNDS; round++) {
    // 1. Identify, and 2. count, in one round trip.
    const { admission, tokenHash, rules } = await identify(plane, scope, input, keyHash, round === 1);
    if (!manual) trail.row.agent_id = admission.caller;
    const call: Call = { plane, scope, input, admission, tokenHash, keyHash, rules: rules(), manual, trail };
    if (round === 1) countAttempt(call);

    const reply = await proceed(call);
    if (reply) return reply;
    trail.verdict = undefined;
  }
  throw new PlaneError("STORE_UNAVAILABLE", "the rules kept changing while the call was decided", {
    hint: "nothing ran: try again",
    retry_after: 1,
  });
}

function identify(
  plane: Plane,
  scope: Scope,
  { caller, target }: CallInput,
  keyHash: string | undefined,
  counted: boolean,
): Promise<Identified> {
  const tool = target.tool !== undefined && isToolName(target.tool) ? target.tool : undefined;
  const builtIn = tool !== undefined && plane.rulebook.builtIn.get(tool) !== undefined;
  const purpose = { tool, builtIn, approvalId: target.approvalId?.slice(0, 64), keyHash, counted };
  return caller.operator
    ? admitOperator(plane, scope, caller.operator.id, purpose)
    : identifyAgent(plane, scope, caller.token, purpose);
}

/** Steps 2 to 9. `undefined` means that the claim failed, and nothing has happened. */
async function proceed(admitted: Call): Promise<Reply | undefined> {
  refuseIfStopped(admitted, []);

  // 3. Parse.
  const call = await parse(admitted);
  if ("ok" in call) return call;

  // 4. Screen, before any upstream request.
  refuseIfStopped(call, call.named);
  const certain = screen(call);
  if (certain) return answerDecision(call, certain);
  const repeated = await replay(call);
  if (repeated) return repeated;
  if (call.tool.unavailable) return call.tool.unavailable;
  // Most reads are never stored or approved, and so need no fingerprint.
  let argumentsHash = call.tool.writes ? await fingerprintArguments(call) : undefined;

  const plan = await withDeadline(call, async (context) => {
    // 5. Resolve targets, and 6. decide on every one.
    const resolution = await resolve(call, context);
    refuseIfStopped(call, resolution.targets);
    const decision = decide(call, resolution);
    if (decision.decision === "deny" || call.request.dry_run) return answerDecision(call, decision);

    const reviewed = decision.decision === "require_approval" || call.manual;
    const { prepared, pin } = await prepare(call, { ...context, resolved: resolution.resolved, reviewed });
    const state = { resolved: resolution.resolved, prepared };
    if (!reviewed && call.admission.openApprovals.length === 0) return { decision, state, approval: undefined };

    argumentsHash ??= await fingerprintArguments(call);
    const review = await approvalFor(call, { decision, argumentsHash, pin, reviewed });
    if (review.held) return hold(call, review, { ...context, ...state });
    return { decision, state, approval: review.approval };
  });
  if ("ok" in plan) return plan;

  // 8. Run, and 9. mask. A read that needed nobody's approval leaves only its audit row.
  if (argumentsHash === undefined || (!call.tool.writes && !plan.approval)) return (await run(call, plan.state)).reply;

  // 7. Claim: anything else is an operation, recorded before it is sent.
  const operation = await claim(call, plan.decision, argumentsHash, plan.approval);
  return operation && finish(call, operation, await run(call, plan.state, operation.id));
}
