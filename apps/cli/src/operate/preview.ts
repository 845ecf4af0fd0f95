import { makeVisible, type PreviewSection, type Target } from "@plane/protocol";
import { listedFacts, oneLine, print, type Style } from "../output.ts";

const DIFF_STYLES: Record<string, Style> = { "+": "green", "-": "red", "@": "cyan" };

/** Every line of content stands behind a bar, so that an agent's text cannot pose as a heading or as the plane's words. */
export function printSections(sections: readonly PreviewSection[]): void {
  for (const { kind, title, text } of sections) {
    print();
    print(oneLine(title), "bold");
    for (const line of text.replace(/\n$/, "").split("\n"))
      print(`│ ${wrapped(makeVisible(line)).join("\n┆ ")}`, kind === "diff" ? DIFF_STYLES[line.charAt(0)] : undefined);
  }
}

/** Left to the terminal, the rest of a long line would start in front of the bar. Each character counts at its widest. */
function wrapped(line: string): string[] {
  const room = (process.stdout.columns || Infinity) - 2;
  const rows = [""];
  let used = 0;
  for (const char of line) {
    const width = char === "\t" ? 8 : char > "~" ? 2 : 1;
    if (used + width > room) {
      rows.push("");
      used = 0;
    }
    rows[rows.length - 1] += char;
    used += width;
  }
  return rows;
}

export function printTargets(targets: readonly Target[]): void {
  for (const { resource, environment, facts } of targets)
    print(oneLine(`target: ${resource} in ${environment}  ${listedFacts(facts)}`.trimEnd()));
}

export function printNotes(notes: readonly string[]): void {
  for (const text of notes) print(`note: ${oneLine(text)}`, "yellow");
}
