import type { ErrorBody, ErrorCode } from "@plane/protocol";

/** What a script can tell from the exit code alone. */
export const EXIT = {
  ok: 0,
  /** The plane refused, or a check found a fault. */
  failed: 1,
  /** The command line or a setting is wrong. Nothing was sent. */
  usage: 2,
  /** The call waits for a person's approval. */
  held: 3,
  /** No answer says what happened, so a change may or may not have been made. */
  unknown: 4,
  /** With `--exit-code`: the file differs from the live rules. */
  differs: 5,
} as const;
export type ExitCode = (typeof EXIT)[keyof typeof EXIT];

/** A failure that the user can act on. It is printed as its message and hint, without a stack. */
export class CliError extends Error {
  override readonly name = "CliError";
  readonly hint: string | undefined;
  readonly exitCode: ExitCode;

  constructor(message: string, options: { hint?: string | undefined; exitCode?: ExitCode; cause?: unknown } = {}) {
    super(message, { cause: options.cause });
    this.hint = options.hint;
    this.exitCode = options.exitCode ?? EXIT.failed;
  }
}

export function usageError(message: string, hint?: string): CliError {
  return new CliError(message, { hint, exitCode: EXIT.usage });
}

/** The store can fail just after it has committed an operator's change. */
const UNDECIDED: readonly ErrorCode[] = ["OUTCOME_UNKNOWN", "OPERATION_IN_PROGRESS", "STORE_UNAVAILABLE"];

export function exitCodeFor({ code }: Pick<ErrorBody, "code">): ExitCode {
  if (code === "APPROVAL_REQUIRED") return EXIT.held;
  return UNDECIDED.includes(code) ? EXIT.unknown : EXIT.failed;
}
