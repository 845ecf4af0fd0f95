import type { CallDecision } from "@plane/policy";
import { canonicalJson, hmac, PlaneError, sha256, toHex } from "@plane/protocol";
import { containsMask } from "@plane/redact";
import type { ParsedCall } from "./call.ts";

/** A digest of the tool and its parsed arguments. Refuses a write that would save a mask over real data. */
export async function fingerprintArguments(call: ParsedCall): Promise<string> {
  const { tool, args } = call;
  const text = canonicalJson([tool.name, args]);
  if (tool.writes && containsMask(text)) {
    throw new PlaneError(
      "MASKED_CONTENT",
      "the arguments contain a [plane-redacted] mask, which would replace the real value",
      {
        source: "registry",
        hint: "send only what changes and leave the masked text alone: for a file, use edits instead of content",
      },
    );
  }
  if (!tool.entry.secretArguments?.length) return sha256(text);

  // A plain digest of a short secret could be guessed by anyone who reads the audit. The key is never stored.
  const { caller } = call.input;
  const sign = await hmac(caller.operator ? call.plane.rootToken() : (caller.token ?? ""));
  return toHex(await sign(text));
}

/** What an approval is for: one caller, tool and arguments, every target as it was judged, and the upstream state shown. */
export function fingerprintCall(
  call: ParsedCall,
  argumentsHash: string,
  decision: CallDecision,
  pin: unknown,
): Promise<string> {
  const targets = decision.targets.map((target) => canonicalJson(target)).sort();
  return sha256(canonicalJson([call.admission.caller, argumentsHash, targets, pin ?? null]));
}
