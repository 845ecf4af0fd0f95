import { nearest } from "@plane/policy";
import { fieldPath } from "@plane/protocol";
import { note, oneLine } from "../output.ts";

/** Where a value stands in the file, such as `["grants", 2, "tool"]`. */
export type Path = readonly PropertyKey[];

export interface Position {
  line: number;
  column: number;
}

/** An error stops the file from being applied. A warning is most likely a mistake; a note may well be meant. */
export type Severity = "error" | "warning" | "note";

export interface Remark {
  severity: Severity;
  path: Path;
  message: string;
}

export interface Problem extends Position {
  severity: Severity;
  field: string;
  message: string;
}

/** Wording a fault can take a search for the nearest name, so a check stops once it has found this many. */
export const MAX_FAULTS = 100;
const ORDER: readonly Severity[] = ["error", "warning", "note"];

export function fault(path: Path, message: string): Remark {
  return { severity: "error", path, message };
}

export function didYouMean(word: string, candidates: Iterable<string>): string {
  const guess = nearest(word, candidates);
  return guess ? `; did you mean ${guess}?` : "";
}

export function hasErrors(remarks: readonly { severity: Severity }[]): boolean {
  return remarks.some(({ severity }) => severity === "error");
}

/** What `check` finds in each item, until there are enough errors to go on with. */
export function checkEach<Item>(items: Iterable<Item>, check: (item: Item) => Remark[]): Remark[] {
  const remarks: Remark[] = [];
  let faults = 0;
  for (const item of items) {
    const found = check(item);
    remarks.push(...found);
    if (hasErrors(found) && ++faults >= MAX_FAULTS) break;
  }
  return remarks;
}

/** The worst first, then in the file's order. A role's fault is told once, however many agents have the role. */
export function place(remarks: readonly Remark[], locate: (path: Path) => Position): Problem[] {
  const problems = remarks.map(
    ({ severity, path, message }): Problem => ({ severity, ...locate(path), field: fieldPath(path), message }),
  );
  return [...new Map(problems.map((problem) => [JSON.stringify(problem), problem])).values()].sort(
    (a, b) => ORDER.indexOf(a.severity) - ORDER.indexOf(b.severity) || a.line - b.line || a.column - b.column,
  );
}

/** In the form that editors and CI turn into links. */
export function printProblems(file: string, problems: readonly Problem[]): void {
  for (const { severity, line, column, field, message } of problems.slice(0, MAX_FAULTS))
    note(oneLine(`${file}:${line}:${column}: ${severity}: ${field && `${field}: `}${message}`));
  if (problems.length > MAX_FAULTS) note(`and ${problems.length - MAX_FAULTS} more, which --json lists`);
}
