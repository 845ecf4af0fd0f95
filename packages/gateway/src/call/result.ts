import { byteLength, isRecord } from "@plane/protocol";
import type { Redactor } from "@plane/redact";
import type { ToolSuccess } from "@plane/registry";
import { cutWindow, RESULT_BUDGET_BYTES } from "./text-window.ts";

/** Masks all of a result, and only then cuts its text or its list to the budget. */
export function maskAndCut(
  { data, window, cursorAfter }: ToolSuccess,
  keep: readonly string[] | undefined,
  redactor: Redactor,
): unknown {
  const masked = redactor.redactDeep(data ?? null, { keep });
  if (window) return { ...(masked as object), ...cutWindow({ ...window, text: redactor.redact(window.text) }) };
  if (!cursorAfter || !isRecord(masked) || !Array.isArray(masked.items)) return masked;

  const count = countThatFits(masked.items);
  if (count === masked.items.length) return masked;
  return { ...masked, items: masked.items.slice(0, count), truncated: true, cursor: cursorAfter(count) };
}

/** At least one, so that a cursor always moves on. */
function countThatFits(items: readonly unknown[]): number {
  let bytes = 0;
  const over = items.findIndex((item) => {
    bytes += byteLength(JSON.stringify(item)) + 1;
    return bytes > RESULT_BUDGET_BYTES;
  });
  return over === -1 ? items.length : Math.max(over, 1);
}
