import { clip, type Failure, failure, PlaneError, type Reply } from "@plane/protocol";
import {
  type CallContext,
  errFromThrow,
  type Preparation,
  type Resolution,
  type RunContext,
  type ToolTarget,
} from "@plane/registry";
import type { ParsedCall } from "./call.ts";
import { DeadlinePassed, withDeadline } from "./deadline.ts";
import { fitResult } from "./overflow.ts";
import { maskAndCut } from "./result.ts";
import { withoutSecretArguments } from "./secret-arguments.ts";

/** What `resolve` and `prepare` found, for the handler. */
export type ToolState = Pick<RunContext<unknown, unknown>, "resolved" | "prepared">;

/** `partial` means that the lookup failed, and only the named targets are known. */
export async function resolve(
  { tool, args, named }: ParsedCall,
  context: CallContext,
): Promise<Resolution<unknown> & { partial: boolean }> {
  try {
    const resolution = (await tool.entry.resolve?.(args, context)) ?? { targets: named, resolved: undefined };
    return {
      ...resolution,
      targets: resolution.targets.map((target) => withDeclaredFacts(target, tool.entry.facts)),
      partial: false,
    };
  } catch (thrown) {
    if (!(thrown instanceof PlaneError)) throw thrown;
    return { targets: named, resolved: undefined, failure: thrown.failure, partial: true };
  }
}

/** A declared fact that the tool left out is unknown, which triggers every restriction on it and satisfies no grant. */
function withDeclaredFacts({ resource, facts }: ToolTarget, declared: readonly string[] = []): ToolTarget {
  return {
    resource,
    facts: Object.fromEntries(
      declared.map((name) => [name, facts && Object.hasOwn(facts, name) ? (facts[name] ?? null) : null]),
    ),
  };
}

export async function prepare(
  { tool, args }: ParsedCall,
  context: CallContext & { resolved: unknown; reviewed: boolean },
): Promise<Preparation<unknown>> {
  return (await tool.entry.prepare?.(args, context)) ?? { prepared: undefined };
}

export interface Ran {
  /** Masked, and within the budget. */
  reply: Reply;
  overflow: string | null;
}

/** Runs the handler, then masks and cuts whatever came of it. With an operation, it never throws. */
export async function run(call: ParsedCall, state: ToolState, operationId?: string): Promise<Ran> {
  const { plane, tool, args, trail } = call;
  try {
    const result = withoutSecretArguments(
      call,
      await withDeadline(call, plane.now(), async (context) => tool.entry.handler(args, { ...context, ...state })),
    );
    if (!result.ok) return failed(call, result);
    trail.row.made = result.made;
    return await fitResult(call, maskAndCut(result, tool.entry.keep, plane.redactor), operationId);
  } catch (thrown) {
    if (thrown instanceof DeadlinePassed && tool.writes)
      return failed(call, failure("OUTCOME_UNKNOWN", thrown.message));
    return failed(call, withoutSecretArguments(call, errFromThrow(thrown)) as Failure);
  }
}

function failed({ plane, tool }: ParsedCall, { error }: Failure): Ran {
  // A write that broke in a way that its tool did not foresee may have been sent.
  const unknown = error.code === "OUTCOME_UNKNOWN" || (error.code === "INTERNAL" && tool.writes);
  const told = unknown ? { hint: UNKNOWN_HINT, ...error, code: "OUTCOME_UNKNOWN" } : error;
  const masked = plane.redactor.redactDeep(told) as Failure["error"];
  const message = clip(masked.message, MAX_MESSAGE);
  if (error.code === "INTERNAL") plane.log("tool_failed", { tool: tool.name, message });
  return { reply: { ok: false, error: { ...masked, message } }, overflow: null };
}

const MAX_MESSAGE = 8000;
export const UNKNOWN_HINT = "the write may have happened: look at the upstream before trying again";
