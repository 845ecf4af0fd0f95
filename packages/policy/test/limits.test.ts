import { expect, it } from "vitest";
import { findStop, selectLimit } from "../src/index.ts";

const call = {
  agent: "ci-1",
  tool: { name: "github.commit", set: "code" },
  writes: false,
  resources: ["a/b", "Acme/Site"],
};

it.each([
  [["other * 1"], undefined],
  [["* * 5", "* github.* 9"], 9],
  [["ci-* set:code 5", "* github.commit 9"], 9],
  [["ci-1 * 5", "ci-1 github.commit 90", "* * 1"], 90],
  [["ci-1 * 9", "* github.commit 5"], 5],
  [["* * 5", "* * 0"], 0],
])("selects the most specific, then the lowest, of %j", (rows, expected) => {
  const limits = rows.map((row) => row.split(" ")).map(([agent, tool, n]) => ({ agent, tool, per_minute: Number(n) }));
  expect(selectLimit(limits, call, "per_minute")).toBe(expected);
  expect(selectLimit(limits.toReversed(), call, "per_minute")).toBe(expected);
});

it("passes over a limit that does not set the field", () => {
  const limits = [
    { agent: "ci-1", tool: "github.commit", per_minute: 9 },
    { agent: "*", tool: "*", writes_per_hour: 3 },
  ];
  expect(selectLimit(limits, call, "writes_per_hour")).toBe(3);
});

it.each([
  [{}, {}, true],
  [{ agent: "ci-*", tool: "set:code", resource: "acme/*" }, {}, true],
  [{ agent: "ci-2" }, {}, false],
  [{ agent: "ci-1", tool: "cloudflare.*" }, {}, false],
  [{ resource: "*" }, { resources: [] }, false],
  [{ writes_only: true }, {}, false],
  [{ writes_only: true }, { writes: true }, true],
])("finds whether the stop %j covers a call with %j", (stop, fields, covers) => {
  expect(findStop([{ agent: "nobody" }, stop], { ...call, ...fields })).toBe(covers ? stop : undefined);
});
