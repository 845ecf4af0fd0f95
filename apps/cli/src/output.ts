import { styleText } from "node:util";
import { makeVisible } from "@plane/protocol";

// Everything the command prints passes through this file, and so through `makeVisible`. Results go to standard output;
// notes, progress and errors go to standard error.

export type Style = Parameters<typeof styleText>[0];
export type Cell = string | number | boolean | null | undefined;
/** Each heading, with how to read its cell from an item. */
export type Columns<Item> = Record<string, (item: Item) => Cell>;

export interface JsonOption {
  json?: boolean | undefined;
}

export function print(text = "", style?: Style): void {
  const visible = makeVisible(text);
  process.stdout.write(`${style ? styleText(style, visible, { stream: process.stdout }) : visible}\n`);
}

export function note(text: string): void {
  process.stderr.write(`${makeVisible(text)}\n`);
}

/**
 * Writes text that is already safe, as fast as the reader takes it. If the reader goes away, as `head` does, the source
 * is closed and nothing more is asked of it.
 */
export async function stream(pieces: AsyncIterable<string>): Promise<void> {
  for await (const piece of pieces) {
    if (await new Promise((done) => process.stdout.write(piece, done))) return;
  }
}

/** JSON that parses back to the same value, with every character that a terminal could act on or hide escaped. */
export function safeJson(value: unknown, indent = 0): string {
  return escapeInvisible(JSON.stringify(value ?? null, null, indent));
}

/** For JSON or YAML in which such characters stand only between double quotes. */
export function escapeInvisible(text: string): string {
  return text.replace(/[^\n -~]/gu, (char) =>
    makeVisible(char) === char ? char : char.split("").map(escapeUnit).join(""),
  );
}

function escapeUnit(unit: string): string {
  return `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

export function printJson(value: unknown): void {
  process.stdout.write(`${safeJson(value, 2)}\n`);
}

/** Prints a result as JSON for `--json`, and otherwise as `forPeople` says. */
export function show<Data>({ json }: JsonOption, data: Data, forPeople: (data: Data) => void): void {
  if (json) printJson(data);
  else forPeople(data);
}

/** Text on one line, so that a value cannot pose as the next row. */
export function oneLine(value: Cell): string {
  if (value === null || value === undefined || value === "") return "-";
  return makeVisible(String(value)).replaceAll("\n", "␊").replaceAll("\t", "␉");
}

/** A longer cell is shown whole, but does not widen its column for every other row. */
const MAX_COLUMN = 48;

function printRows(rows: readonly string[][], headed: boolean): void {
  const widths = (rows[0] ?? []).map((_, column) =>
    rows.reduce((width, row) => Math.max(width, Math.min(row[column]?.length ?? 0, MAX_COLUMN)), 0),
  );
  for (const [at, row] of rows.entries()) {
    const line = row.map((text, column) => text.padEnd(widths[column] ?? 0)).join("  ");
    print(line.trimEnd(), headed && at === 0 ? "bold" : undefined);
  }
}

export function printTable<Item>(items: readonly Item[], columns: Columns<Item>, whenEmpty = "None."): void {
  const cells = Object.values(columns);
  if (items.length === 0) note(whenEmpty);
  else printRows([Object.keys(columns), ...items.map((item) => cells.map((cell) => oneLine(cell(item))))], true);
}

/** Names and values in two columns. Those without a value are left out. */
export function printFields(fields: Record<string, Cell>): void {
  const given = Object.entries(fields).filter(([, value]) => value !== null && value !== undefined && value !== "");
  printRows(
    given.map(([name, value]) => [oneLine(name), oneLine(value)]),
    false,
  );
}

/** `3 rows`, `1 row`. */
export function count(amount: number, noun: string, plural = `${noun}s`): string {
  return `${amount.toLocaleString("en-US")} ${amount === 1 ? noun : plural}`;
}

/** One value or several, as a cell. */
export function listed(values: string | readonly string[] | null | undefined): string {
  return [values ?? []].flat().join(", ");
}

/** A target's facts or a rule's `when`, as a cell. A fact known to have no value is left out. */
export function listedFacts(facts: Readonly<Record<string, string | readonly string[] | null>> = {}): string {
  return Object.entries(facts)
    .filter(([, values]) => values?.length !== 0)
    .map(([fact, values]) => `${fact}=${values === null ? "(unknown)" : listed(values)}`)
    .join("; ");
}
