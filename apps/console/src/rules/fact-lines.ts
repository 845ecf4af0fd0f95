import { badField } from "../ui/form-values.ts";

type Fault = (message: string, hint: string) => Error;

const LINE = /^([^\s=:]+)\s*[=:]\s*(.+)$/s;
/** What would not come back from `readValue` as it went in, unless it is quoted. */
const NEEDS_QUOTES = /^["\s]|\s$|,\s|[\n\r]/;

/** Reads `fact = value`, one to a line. A fact that is named again gains a value. */
export function readFactLines(field: string, text: string): Record<string, string[]> | undefined {
  const facts = new Map<string, string[]>();
  for (const [at, line] of text.split("\n").entries()) {
    if (!line.trim()) continue;
    const [, name, value] = LINE.exec(line.trim()) ?? [];
    const fault: Fault = (message, hint) => badField(field, `line ${at + 1} ${message}`, hint);
    if (!name || !value) throw fault("is not a fact with a value", "write it as: branch = agent/*");
    facts.set(name, [...(facts.get(name) ?? []), readValue(value, fault)]);
  }
  return facts.size > 0 ? Object.fromEntries(facts) : undefined;
}

function readValue(value: string, fault: Fault): string {
  if (!value.startsWith('"')) {
    // Read as one value, a list would be saved and match nothing.
    if (/,\s/.test(value))
      throw fault("looks like a list", "give each value its own line, or put the one value in quotes");
    return value;
  }
  try {
    return JSON.parse(value);
  } catch {
    throw fault("has a broken quotation", "quote one value to a line, as JSON does");
  }
}

export function writeFactLines(facts: Record<string, string | readonly string[]> = {}): string {
  return Object.entries(facts)
    .flatMap(([name, values]) =>
      [values].flat().map((value) => `${name} = ${NEEDS_QUOTES.test(value) ? JSON.stringify(value) : value}`),
    )
    .join("\n");
}
