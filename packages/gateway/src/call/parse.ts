import { argumentShape } from "@plane/audit";
import { nearest } from "@plane/policy";
import { clip, invalidField, isRecord, PlaneError, type Reply } from "@plane/protocol";
import type { Tool } from "@plane/registry";
import { UNKNOWN_TOOL } from "@plane/store";
import { callableTools } from "../listing.ts";
import type { Call, ParsedCall } from "./call.ts";
import { answerDecision } from "./decide.ts";
import { fingerprintArguments } from "./fingerprint.ts";
import { parseRestCursor } from "./overflow.ts";
import { storedRequest } from "./stored-request.ts";

const MAX_KEY_LENGTH = 255;

/** Reads the request and its arguments, once. Where the call ends here, it gives the reply instead. */
export async function parse(call: Call): Promise<ParsedCall | Reply> {
  const { plane, input, admission, rules, trail } = call;
  if (input.target.approvalId !== undefined && admission.tool !== UNKNOWN_TOOL) trail.row.tool_id = admission.tool;
  const request =
    input.target.approvalId === undefined ? input.read() : await storedRequest(call, input.target.approvalId);
  if ("ok" in request) return request;
  if (request.dry_run) trail.row.kind = "dry-run";

  const tool = rules.catalogue.registry.get(admission.tool);
  if (!tool) {
    trail.row.arguments = argumentShape(request.arguments, []);
    throw unknownTool(call);
  }

  let parsed: ParsedCall;
  try {
    parsed = readArguments(call, tool, request);
  } catch (error) {
    trail.row.arguments = argumentShape(request.arguments, tool.entry.identifiers ?? []);
    // An agent with no grant learns nothing of the tool's schema or secrets, so the denial outranks the error.
    const denial = rules.engine.screen({
      agent: admission.caller,
      tool: tool.name,
      targets: [],
      now: plane.now(),
      manual: call.manual,
    });
    if (denial) return answerDecision({ ...call, tool, request }, denial);
    if (tool.unavailable) return tool.unavailable;
    throw error;
  }
  trail.row.arguments = argumentShape(parsed.args, tool.entry.identifiers ?? []);
  trail.row.resource = parsed.named[0]?.resource;
  return parsed;
}

function readArguments(call: Call, tool: Tool, request: ParsedCall["request"]): ParsedCall {
  if ((call.input.idempotencyKey?.length ?? 0) > MAX_KEY_LENGTH) {
    throw invalidField("INVALID_REQUEST", ["Idempotency-Key"], `longer than ${MAX_KEY_LENGTH} characters`);
  }
  let given = request.arguments;
  const rest = isRecord(given) ? parseRestCursor(given.cursor) : undefined;
  // Such a cursor is the plane's own, whether or not the tool has an argument of that name.
  if (rest && isRecord(given)) given = Object.fromEntries(Object.entries(given).filter(([name]) => name !== "cursor"));
  const args = tool.parameters.parse(given);
  let hashed: Promise<string> | undefined;
  const argumentsHash = (): Promise<string> => {
    hashed ??= fingerprintArguments(call, tool, args);
    return hashed;
  };
  return { ...call, tool, request, args, rest, argumentsHash, named: tool.entry.targets(args) };
}

function unknownTool({ plane, admission, rules, trail, manual }: Call): PlaneError {
  const name = clip(plane.redactor.redact(trail.row.tool_id));
  const known = manual ? rules.catalogue.registry.tools : callableTools(rules, admission.caller, plane.now());
  const guess = nearest(
    name,
    known.map((tool) => tool.name),
  );
  return new PlaneError("TOOL_NOT_FOUND", `there is no tool named ${name}`, {
    source: "registry",
    hint: guess ? `did you mean ${guess}?` : "list or search the tools to see what you may call",
  });
}
