import type { Tool, ToolAnnotations } from "@modelcontextprotocol/server";
import type { ToolListing } from "@plane/protocol";
import { PermissionTier } from "@plane/registry";
import type { Caller } from "./caller.ts";
import { mcpName, withMcpNames } from "./names.ts";

const ADDITIVE = /\.(?:create|add|reply)_/;

/** There is no output schema: some clients check even a refusal against one, and throw. */
export function describeTool(tool: ToolListing, { isBuiltIn }: Caller): Tool {
  return {
    name: mcpName(tool.name),
    description: withMcpNames(tool.description, isBuiltIn),
    inputSchema: tool.input_schema as Tool["inputSchema"],
    annotations: annotationsOf(tool),
  };
}

/** A client may skip its own prompt on a hint, so a write is called harmless only if it is of a low tier and just adds. */
function annotationsOf({ name, tier, writes }: ToolListing): ToolAnnotations {
  if (!writes) return { readOnlyHint: true, destructiveHint: false };
  return { readOnlyHint: false, destructiveHint: tier >= PermissionTier.ALWAYS_CONFIRM || !ADDITIVE.test(name) };
}
