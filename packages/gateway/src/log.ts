import { type Failure, failure, PlaneError } from "@plane/protocol";
import type { Redactor } from "@plane/redact";

export type Log = (event: string, fields?: Record<string, unknown>) => void;

/** One line of JSON for each event, masked like everything else. */
export function createLog(write: (line: string) => void, redactor: Redactor): Log {
  return (event, fields) => write(JSON.stringify(redactor.redactDeep({ event, ...fields })));
}

/** The masked reply for anything thrown. What is not meant for the caller goes to the log. */
export function failureFrom(thrown: unknown, { log, redactor }: { log: Log; redactor: Redactor }): Failure {
  if (!(thrown instanceof PlaneError)) {
    log("internal_error", { error: thrown });
    return failure("INTERNAL", "the plane failed", { hint: "an operator can find the cause in the Worker's log" });
  }
  if (thrown.cause) log("failure", { code: thrown.code, cause: thrown.cause });
  return redactor.redactDeep(thrown.failure) as Failure;
}
