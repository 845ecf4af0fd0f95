import { byteLength, clip, type Target } from "@plane/protocol";
import type { Redactor } from "@plane/redact";

const MAX_FACT_BYTES = 4096;
export const MAX_RESOURCE = 500;

/** Masked copies of targets, whose facts take at most `budgetBytes` in all. A fact past that is `null`: unknown. */
export function recordTargets(targets: readonly Target[], redactor: Redactor, budgetBytes = MAX_FACT_BYTES): Target[] {
  let left = budgetBytes;
  const record = (values: readonly string[] | null): readonly string[] | null => {
    if (!values?.length) return values;
    const masked = values.map((value) => redactor.redact(value));
    const bytes = byteLength(JSON.stringify(masked));
    if (bytes > left) return null;
    left -= bytes;
    return masked;
  };
  return targets.map(({ resource, environment, facts }) => ({
    resource: clip(redactor.redact(resource), MAX_RESOURCE),
    environment,
    facts: Object.fromEntries(Object.entries(facts).map(([name, values]) => [name, record(values)])),
  }));
}
