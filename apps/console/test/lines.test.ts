import { joinSections } from "@plane/protocol";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readLines } from "../src/preview/lines.ts";
import { readFactLines, writeFactLines } from "../src/rules/fact-lines.ts";

const awkward = fc.string({ unit: fc.constantFrom(...'a+-@\\ \n\r\t",=:\u2028é'), minLength: 1 });

describe("a diff", () => {
  it("numbers each side from its hunks, whatever a line's own text looks like", () => {
    const text = "@@ -3,2 +3,2 @@\n same\n--- a\n+@@ -9 +9 @@\n\\ No newline at end of file\n@@ -40 +50 @@\n last\n";
    expect(readLines("diff", text).map(({ kind, before, after }) => [kind, before, after])).toEqual([
      ["hunk", undefined, undefined],
      ["context", 3, 3],
      ["removed", 4, undefined],
      ["added", undefined, 4],
      ["note", undefined, undefined],
      ["hunk", undefined, undefined],
      ["context", 40, 50],
    ]);
  });

  it("loses no character, wherever a page cuts it", () => {
    const property = fc.property(awkward, fc.nat(20), (text, cut) => {
      const [section, ...others] = joinSections([
        { kind: "diff", title: "a", text: text.slice(0, cut) },
        { kind: "diff", title: "a", text: text.slice(cut), continued: true },
      ]);
      expect(others).toEqual([]);
      expect(
        readLines("diff", section.text)
          .map((line) => line.text)
          .join("\n"),
      ).toBe(text.replace(/\n$/, ""));
    });
    fc.assert(property, { seed: 1 });
  });
});

describe("facts typed one to a line", () => {
  it("come back as they were written", () => {
    const property = fc.property(fc.array(awkward, { minLength: 1 }), awkward, (path, branch) => {
      expect(readFactLines("when", writeFactLines({ path, branch }))).toEqual({ path, branch: [branch] });
    });
    fc.assert(property, { seed: 1 });
  });

  it.each([
    ["path = a\r\nbranch", "line 2 is not a fact with a value"],
    ["path = docs/*, src/*", "line 1 looks like a list"],
    ['path = "docs/*', "line 1 has a broken quotation"],
  ])("refuse %j", (text, message) => {
    expect(() => readFactLines("when", text)).toThrow(message);
  });
});
