import { err, type Failure, PermissionTier, PlaneError, type ToolEntry } from "@plane/registry";
import type { Client } from "./client.ts";
import { factsOf } from "./facts.ts";
import { Unanswered } from "./failures.ts";
import { callHeaders } from "./headers.ts";
import { blankFailure } from "./quoted-fields.ts";
import { toResult } from "./results.ts";
import { type Definition, type Masking, type RemoteServer, ruleNames } from "./server.ts";

/** A definition that an operator has accepted, with what they set for it. */
export interface AcceptedTool {
  /** `SERVER.tool` */
  name: string;
  server: RemoteServer;
  definition: Definition;
  settings: { read_only?: boolean; facts?: string[]; keep?: string[] };
}

const MAX_RESULT_BYTES = 4 * 1024 * 1024;
/** Masking copies each value several times. */
const MAX_RESULT_VALUES = 100_000;

export function toEntry(
  { name, server, definition, settings }: AcceptedTool,
  { client, masking, unavailable }: { client: Client; masking: Masking; unavailable: Failure | undefined },
): ToolEntry {
  const { resource, toolSet } = ruleNames(server.name);
  const { read_only = false, facts = [], keep = [] } = settings;
  const blank = (value: unknown): unknown => masking.redactDeep(value, { keep });
  return {
    name,
    // The ending tells a model whose words these are, and makes the description unlike any other, as the registry demands.
    description: `${definition.description}\n(${name}, as its remote MCP server describes it)`,
    keywords: [definition.name],
    toolSet,
    permissionTier: PermissionTier.ALWAYS_CONFIRM,
    environment: "production",
    writes: !read_only,
    deferred: true,
    parameters: { ...definition.input_schema, type: "object" },
    secrets: server.secret_name ? [server.secret_name] : [],
    unavailable,
    facts,
    keep,
    targets: (args) => [{ resource, facts: factsOf(facts, args) }],
    prepare: async () => ({ prepared: undefined, pin: { server, definition } }),

    async handler(args, context) {
      try {
        const result = await client.callTool(server, {
          caller: context.caller,
          signal: context.signal,
          maxBytes: MAX_RESULT_BYTES,
          maxValues: MAX_RESULT_VALUES,
          params: { name: definition.name, arguments: args },
          headers: callHeaders(definition.name, definition.headers, args),
        });
        if (result.resultType === "input_required")
          return err("UPSTREAM_REJECTED", "the tool asks for more input, which the plane does not pass on");
        if ((result.resultType ?? "complete") !== "complete") throw new Unanswered(server, "gave no finished result");
        return toResult(result, { masking: context.masking, blank });
      } catch (error) {
        const isUnknown = error instanceof Unanswered && !read_only;
        throw blankFailure(isUnknown ? new PlaneError("OUTCOME_UNKNOWN", error.message) : error, blank);
      }
    },
  };
}
