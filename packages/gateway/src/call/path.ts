import type { CallDecision } from "@plane/policy";
import { PlaneError, type Reply, sha256 } from "@plane/protocol";
import { type CallContext, isToolName } from "@plane/registry";
import type { OpenApproval } from "@plane/store";
import { admitOperator, type Identified, identifyAgent } from "../identify.ts";
import { failureFrom } from "../log.ts";
import type { Plane, Scope } from "../plane.ts";
import { perMinute } from "../store-row.ts";
import type { Call, CallInput, ParsedCall, Trail } from "./call.ts";
import { withDeadline } from "./deadline.ts";
import { answerDecision, decide, screen } from "./decide.ts";
import { refuseMasks } from "./fingerprint.ts";
import { hold } from "./hold.ts";
import { countAttempt, refuseIfStopped } from "./limits.ts";
import { claim, finish } from "./operation.ts";
import { parse } from "./parse.ts";
import { record } from "./record.ts";
import { replay } from "./replay.ts";
import { concernsPerson, reviewOf } from "./review.ts";
import { thrownWithoutSecretArguments } from "./secret-arguments.ts";
import { prepare, resolve, run, type ToolState } from "./tool-steps.ts";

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
    // Rules that cannot be read hold no limit either, so those failures share their rows.
    trail.shared = perMinute(admission.at, admission.caller, admission.tool);
    const call: Call = { plane, scope, input, admission, tokenHash, keyHash, rules: rules(), manual, trail };
    trail.shared = undefined;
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
  refuseMasks(call);

  // 5. Resolve targets, and 6. decide. Every round's lookups share one deadline.
  const cleared = await withDeadline(call, call.trail.row.at, (context) => judge(call, context)).catch(
    (thrown: unknown) => {
      throw thrownWithoutSecretArguments(call, thrown);
    },
  );
  if ("ok" in cleared) return cleared;
  const { decision, state, approval } = cleared;

  // 7. Claim: a write or an approved call is an operation, recorded before it is sent.
  const isOperation = call.tool.writes || approval !== undefined;
  const operation = isOperation ? await claim(call, decision, approval) : undefined;
  if (isOperation && !operation) return undefined;

  // 8. Run, and 9. mask.
  const ran = await run(call, state, operation?.id);
  return operation ? finish(call, operation, ran) : ran.reply;
}

/** A call that may run, with the approval that it spends. */
interface Cleared {
  decision: CallDecision;
  state: ToolState;
  approval: OpenApproval | undefined;
}

async function judge(call: ParsedCall, context: CallContext): Promise<Cleared | Reply> {
  const resolution = await resolve(call, context);
  refuseIfStopped(call, resolution.targets);
  const decision = decide(call, resolution);
  if (decision.decision === "deny" || call.request.dry_run) return answerDecision(call, decision);

  // Only now may content be read, for edits and previews.
  const { resolved } = resolution;
  const reviewed = await concernsPerson(call, decision);
  const { prepared, pin } = await prepare(call, { ...context, resolved, reviewed });
  const state = { resolved, prepared };
  const review = reviewed ? await reviewOf(call, decision, pin) : { approval: undefined };
  return "held" in review
    ? hold(call, review.held, { ...context, ...state })
    : { decision, state, approval: review.approval };
}
