import type { Tool } from "@modelcontextprotocol/server";
import {
  type CallRequest,
  Environment,
  isRecord,
  MAX_QUERY_LENGTH,
  MAX_SEARCH_RESULTS,
  type Reply,
} from "@plane/protocol";
import { compileParameters } from "@plane/registry";
import { UNKNOWN_TOOL } from "@plane/store";
import * as z from "zod";
import type { Caller } from "./caller.ts";
import { describeTool } from "./listing.ts";
import { planeName } from "./names.ts";
import { MAX_RESUME_WAIT_SECONDS, resume } from "./resume.ts";

export interface Invocation {
  caller: Caller;
  idempotencyKey: string | undefined;
}

interface OwnTool {
  definition: Tool;
  /** Throws if the arguments are malformed, before anything has been done. */
  read(given: unknown): (invocation: Invocation) => Promise<Reply>;
}

function ownTool<Args>(
  { parameters, ...definition }: Omit<Tool, "inputSchema"> & { parameters: z.ZodType<Args> },
  run: (args: Args, invocation: Invocation) => Promise<Reply>,
): OwnTool {
  const { schema, parse } = compileParameters(parameters);
  return {
    definition: { ...definition, inputSchema: schema as Tool["inputSchema"] },
    read(given) {
      const args = parse(given) as Args;
      return (invocation) => run(args, invocation);
    },
  };
}

const toolSearch = ownTool(
  {
    name: "tool_search",
    description:
      "Find the tools for a task, with their input schemas. You may have more tools than your list shows: search before deciding that something cannot be done.",
    parameters: z.strictObject({
      query: z
        .string()
        .trim()
        .min(1)
        .max(MAX_QUERY_LENGTH)
        .describe("The action and the thing, such as: list pull requests."),
      limit: z.int().min(1).max(MAX_SEARCH_RESULTS).default(5),
    }),
    annotations: { readOnlyHint: true, destructiveHint: false, openWorldHint: false },
  },
  async (query, { caller }) => {
    const { items } = await (await caller.api()).listTools({ params: {}, query, body: undefined });
    const hint = items.length
      ? "Call one by its name. If it is not in your list of tools, call it through call_tool. If none fits, search again in other words."
      : "None of the tools that you may call matches. Try other words, or ask an operator for access.";
    return { ok: true, data: { tools: items.map((tool) => describeTool(tool, caller)), hint } };
  },
);

const callTool = ownTool(
  {
    name: "call_tool",
    description:
      "Call a tool that is not in your list, such as one that tool_search found. It is decided exactly as a direct call is.",
    parameters: z.strictObject({
      name: z.string().describe("The tool's name."),
      arguments: z
        .unknown()
        .meta({ type: "object", additionalProperties: true, description: "As the tool's input schema describes." })
        .optional(),
      environment: Environment.optional().describe("What you expect. The call is refused if the plane differs."),
      dry_run: z.boolean().optional().describe("Give the decision and change nothing."),
    }),
    annotations: { readOnlyHint: false, destructiveHint: true },
  },
  ({ name, ...request }, invocation) => callProviderTool(name, request, invocation),
);

const resumeApprovedCall = ownTool(
  {
    name: "resume_approved_call",
    description:
      "After APPROVAL_REQUIRED: wait for a person's decision, then run the held call and give its result. Call it again while the request is pending; the call never runs twice. A cursor in the result goes to the original tool, with the original arguments.",
    parameters: z.strictObject({
      approval_id: z.string().trim().min(1).max(64),
      wait_seconds: z.number().min(0).default(MAX_RESUME_WAIT_SECONDS).describe(`At most ${MAX_RESUME_WAIT_SECONDS}.`),
    }),
    annotations: { readOnlyHint: false, destructiveHint: true, idempotentHint: true },
  },
  ({ approval_id, wait_seconds }, { caller, idempotencyKey }) =>
    resume(caller, {
      approvalId: approval_id,
      waitSeconds: Math.min(wait_seconds, MAX_RESUME_WAIT_SECONDS),
      idempotencyKey,
    }),
);

/** The endpoint's own tools. Their first words are reserved, so no provider's tool can take one's name. */
export const OWN_TOOLS: ReadonlyMap<string, OwnTool> = new Map(
  [toolSearch, callTool, resumeApprovedCall].map((tool) => [tool.definition.name, tool]),
);

/** The name under which a malformed call is counted and recorded, as far as its parameters give one. */
export function toolMeant(params: unknown): string {
  if (!isRecord(params) || typeof params.name !== "string") return UNKNOWN_TOOL;
  const { name, arguments: args } = params;
  if (name === callTool.definition.name && isRecord(args) && typeof args.name === "string") return planeName(args.name);
  return OWN_TOOLS.has(name) ? name : planeName(name);
}

/** Any name goes down the path, listed or not, so that an unknown one is counted and audited too. */
export function callProviderTool(name: string, request: CallRequest, invocation: Invocation): Promise<Reply> {
  const { caller, idempotencyKey } = invocation;
  return caller.call({ target: { tool: planeName(name) }, read: () => request, idempotencyKey });
}
