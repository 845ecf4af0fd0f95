import type { CallDecision } from "@plane/policy";
import { canonicalJson, hmac, PlaneError, sha256, toHex } from "@plane/protocol";
import { containsMask } from "@plane/redact";
import type { Tool } from "@plane/registry";
import type { Call, ParsedCall } from "./call.ts";

/** Refuses a write that would save a mask over real data. */
export function refuseMasks({ tool, args }: ParsedCall): void {
  if (!tool.writes || !containsMask(JSON.stringify(args))) return;
  throw new PlaneError(
    "MASKED_CONTENT",
    "the arguments contain a [plane-redacted] mask, which would replace the real value",
    {
      source: "registry",
      hint: "send only what changes and leave the masked text alone: for a file, use edits instead of content",
    },
  );
}

export async function fingerprintArguments(
  { plane, input: { caller } }: Call,
  tool: Tool,
  args: object,
): Promise<string> {
  const text = canonicalJson([tool.name, args]);
  if (!tool.entry.secretArguments?.length) return sha256(text);

  // A plain digest of a short secret could be guessed by anyone who reads the audit. The key is never stored.
  const sign = await hmac(caller.operator ? plane.rootToken() : (caller.token ?? ""));
  return toHex(await sign(text));
}

/** What an approval is for: one caller, tool and arguments, every target as it was judged, and the upstream state shown. */
export async function fingerprintCall(call: ParsedCall, decision: CallDecision, pin: unknown): Promise<string> {
  const targets = decision.targets.map((target) => canonicalJson(target)).sort();
  return sha256(canonicalJson([call.admission.caller, await call.argumentsHash(), targets, pin ?? null]));
}
