import type { AgentClient, CallOptions } from "@plane/client";
import { type DryRun, PlaneError, type Reply } from "@plane/protocol";
import { CliError, EXIT } from "../errors.ts";
import { note, oneLine, print } from "../output.ts";
import { printTargets } from "./preview.ts";

export function dataOf<Data>(reply: Reply<Data>): Data {
  if (!reply.ok) throw PlaneError.from(reply);
  return reply.data;
}

/** Calls a tool and gives its result. A held call says where a person can decide it, and with `wait`, waits. */
export async function callAsAgent<Data>(
  agent: AgentClient,
  tool: string,
  args: object,
  { wait, ...options }: Pick<CallOptions, "environment" | "idempotencyKey"> & { wait?: boolean | undefined },
): Promise<Data> {
  const reply = await agent.call<Data>(tool, args, {
    ...options,
    waitForApproval: wait,
    onApproval: ({ url, expires_at }) => note(`${wait ? "Waiting" : "Held"} for approval until ${expires_at}: ${url}`),
  });
  if (!reply.ok && reply.error.code === "APPROVAL_REQUIRED") {
    if (wait)
      throw new CliError("the request for approval has lapsed", { hint: "nothing ran: repeat it to ask again" });
    reply.error.hint = "nothing ran: once a person has approved, run the same command again; --wait does so for you";
  }
  return dataOf(reply);
}

/** A dry run exits as the real call would. */
export function exitAsDecided({ decision }: DryRun): void {
  process.exitCode = { allow: EXIT.ok, require_approval: EXIT.held, deny: EXIT.failed }[decision];
}

export function printDecision({ decision, reason, targets }: DryRun): void {
  print(`${decision}: ${oneLine(reason)}`);
  printTargets(targets);
}
