import type { PreviewSection } from "@plane/protocol";

export interface Line {
  kind: "plain" | "context" | "added" | "removed" | "hunk" | "note";
  /** As it came, with its sign. */
  text: string;
  before?: number;
  after?: number;
}

/** Every line of the text is one line of the result: what is not understood is shown, never dropped. */
export function readLines(kind: PreviewSection["kind"], text: string): Line[] {
  const lines = text === "" ? [] : text.replace(/\n$/, "").split("\n");
  if (kind === "text") return lines.map((line) => ({ kind: "plain", text: line }));

  let [before, after] = [1, 1];
  return lines.map((line): Line => {
    if (line[0] === "+") return { kind: "added", text: line, after: after++ };
    if (line[0] === "-") return { kind: "removed", text: line, before: before++ };
    if (line[0] === " ") return { kind: "context", text: line, before: before++, after: after++ };
    const hunk = /^@@ -(\d+)(?:,\d+)? \+(\d+)/.exec(line);
    if (hunk) [before, after] = [Number(hunk[1]), Number(hunk[2])];
    return { kind: hunk ? "hunk" : "note", text: line };
  });
}
