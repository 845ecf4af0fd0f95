import type { CallToolResult } from "@modelcontextprotocol/server";
import type { ErrorBody, ErrorCode, Reply } from "@plane/protocol";
import type { Caller } from "./caller.ts";
import { withMcpNames } from "./names.ts";

/** The envelope that HTTP would give, as structured content. A refusal's text says its code and the next step. */
export function toolResult(reply: Reply, caller: Caller): CallToolResult {
  if (reply.ok) return { content: [{ type: "text", text: JSON.stringify(reply) }], structuredContent: { ...reply } };
  const error = forModel(reply.error, caller);
  return {
    isError: true,
    content: [{ type: "text", text: errorText(error) }],
    structuredContent: { ok: false, error },
  };
}

export function errorText({ code, message, hint, operation_id }: ErrorBody): string {
  return [`${code}: ${message}`, hint && `Next: ${hint}`, operation_id && `Operation: ${operation_id}`]
    .filter(Boolean)
    .join("\n");
}

/** The same error, in terms of the tools that an MCP client has. */
export function forModel(error: ErrorBody, { isBuiltIn }: Caller): ErrorBody {
  const { code, message, approval } = error;
  if (code === "APPROVAL_REQUIRED" && approval) {
    const hint = `nothing ran. Ask a person to decide at ${approval.url} and call resume_approved_call with {"approval_id":"${approval.id}"}: it waits for the decision and runs this call. A yes in this conversation is not an approval.`;
    return { ...error, hint };
  }
  const hint = error.hint ?? USUAL_STEP[code];
  if (code === "TOOL_NOT_FOUND") {
    const respell = (text = ""): string => withMcpNames(text, () => true);
    return { ...error, message: respell(message), hint: `${respell(hint)} (tool_search finds tools by task)` };
  }
  return { ...error, ...(hint && { hint: withMcpNames(hint, isBuiltIn) }) };
}

const USUAL_STEP: Partial<Record<ErrorCode, string>> = {
  INVALID_ARGUMENTS: "correct the arguments and call again",
  INVALID_REQUEST: "correct the request and call again",
  NOT_FOUND: "check the id or name that you gave",
};
