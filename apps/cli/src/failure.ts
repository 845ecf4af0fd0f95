import { ConnectionError } from "@plane/client";
import { type ErrorBody, PlaneError } from "@plane/protocol";
import { CliError, EXIT, type ExitCode, exitCodeFor } from "./errors.ts";
import { note, printJson } from "./output.ts";

interface Described {
  error: Omit<ErrorBody, "code"> & { code: string };
  exitCode: ExitCode;
}

/** The one place where a failure is shown: in words on standard error, and for `--json` as the plane's own envelope. */
export function reportFailure(thrown: unknown, json: boolean): void {
  const { error, exitCode } = describe(thrown);
  process.exitCode = exitCode;
  if (json) printJson({ ok: false, error });
  note(`error: ${error.message}${thrown instanceof PlaneError ? ` (${error.code})` : ""}`);
  if (error.hint) note(`hint: ${error.hint}`);
  if (error.operation_id) note(`operation: ${error.operation_id}`);
}

function describe(thrown: unknown): Described {
  if (thrown instanceof PlaneError) return { error: thrown.failure.error, exitCode: exitCodeFor(thrown) };
  if (thrown instanceof CliError) {
    const { message, hint, exitCode } = thrown;
    return { error: { code: exitCode === EXIT.usage ? "USAGE" : "FAILED", message, hint }, exitCode };
  }
  if (thrown instanceof ConnectionError) {
    const cause = thrown.cause ? `: ${rootCause(thrown.cause)}` : "";
    return { error: { code: "UNREACHABLE", message: thrown.message + cause }, exitCode: EXIT.unknown };
  }
  const message = thrown instanceof Error ? (process.env.PLANE_DEBUG && thrown.stack) || thrown.message : `${thrown}`;
  return { error: { code: "FAILED", message }, exitCode: EXIT.failed };
}

/** `fetch` says only "fetch failed"; the reason is at the bottom of its causes. */
function rootCause(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return error.cause ? rootCause(error.cause) : error.message || String((error as NodeJS.ErrnoException).code);
}
