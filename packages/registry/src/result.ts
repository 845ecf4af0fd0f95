import { type ErrorCode, type ErrorDetails, type Failure, failure, PlaneError } from "@plane/protocol";

/**
 * A whole text and the part of it that was asked for. The gateway masks all of it before cutting, so a cut never starts
 * inside a secret. It adds `field`, `start_line`, `end_line`, `total_lines`, `truncated` and `cursor` to the result.
 */
export interface TextWindow {
  field: string;
  text: string;
  /** From 1, inclusive. */
  startLine?: number;
  endLine?: number;
  /** The last lines instead of a range. The cursor then leads to earlier ones. */
  tailLines?: number;
  /** The `cursor` of an earlier result, as the agent sent it back. */
  cursor?: string;
}

export interface ResultOptions {
  window?: TextWindow;
  /**
   * For a result of the form `{ items, cursor }`: the cursor that carries on after the first `count` items. With it the
   * gateway drops the items that do not fit the byte budget, and sets `truncated` and `cursor`.
   */
  cursorAfter?: (count: number) => string;
  /** Ids of what the call made, for the audit row. */
  made?: Record<string, string | number>;
}

export interface ToolSuccess extends ResultOptions {
  ok: true;
  data: unknown;
}

export type ToolResult = ToolSuccess | Failure;

export function ok(data: unknown, options: ResultOptions = {}): ToolSuccess {
  return { ok: true, data, ...options };
}

/** From a write's handler, every code but `OUTCOME_UNKNOWN` and `INTERNAL` promises that the write did not happen. */
export function err(code: ErrorCode, message: string, details?: ErrorDetails): Failure {
  return failure(code, message, details);
}

/** A `PlaneError` keeps its code. Anything else is `INTERNAL`, which for a write the gateway reports as `OUTCOME_UNKNOWN`. */
export function errFromThrow(thrown: unknown): Failure {
  if (thrown instanceof PlaneError) return thrown.failure;
  return failure("INTERNAL", thrown instanceof Error ? thrown.message : String(thrown));
}

/** For what may rightly be absent upstream. Every other failure still throws. */
export async function unlessMissing<Value>(lookup: Promise<Value>): Promise<Value | undefined> {
  try {
    return await lookup;
  } catch (thrown) {
    if (thrown instanceof PlaneError && thrown.code === "UPSTREAM_NOT_FOUND") return undefined;
    throw thrown;
  }
}
