import { type Failure, PlaneError } from "@plane/protocol";
import { createRedactor, type Redactor } from "@plane/redact";
import { errFromThrow, type ToolResult } from "@plane/registry";
import type { ParsedCall } from "./call.ts";

// An upstream may echo what it was sent, and an argument that its tool declares secret has no format to be known by.

function redactorFor({ tool, args }: ParsedCall): Redactor | undefined {
  const values = tool.entry.secretArguments?.flatMap((name) => args[name] ?? []).map(String);
  return values?.length ? createRedactor({ values }) : undefined;
}

function masked({ error }: Failure, redactor: Redactor): Failure {
  const { message, hint } = error;
  return {
    ok: false,
    error: { ...error, message: redactor.redact(message), ...(hint && { hint: redactor.redact(hint) }) },
  };
}

export function withoutSecretArguments(call: ParsedCall, result: ToolResult): ToolResult {
  const redactor = redactorFor(call);
  if (!redactor) return result;
  if (!result.ok) return masked(result, redactor);
  const { data, made, window } = result;
  return {
    ...result,
    ...(redactor.redactStrings({ data, made }) as object),
    window: window && { ...window, text: redactor.redact(window.text) },
  };
}

export function thrownWithoutSecretArguments(call: ParsedCall, thrown: unknown): unknown {
  const redactor = redactorFor(call);
  return redactor ? PlaneError.from(masked(errFromThrow(thrown), redactor)) : thrown;
}
