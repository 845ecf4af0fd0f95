import { byteLength } from "@plane/protocol";
import { ok } from "@plane/registry";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { cutWindow } from "../src/call/text-window.ts";
import { codeOf, SITE, testPlane } from "./support/plane.ts";

const withAnswer = async (answer) => {
  const plane = await testPlane({ grants: [{ tool: ["demo.read", "demo.write"] }] });
  plane.upstream.answer = answer;
  return plane;
};

async function follow(next) {
  const parts = [await next(undefined)];
  while (parts.at(-1).cursor) parts.push(await next(parts.at(-1).cursor));
  for (const part of parts) expect(byteLength(JSON.stringify(part))).toBeLessThan(64 * 1024);
  return parts;
}

describe("a text", () => {
  const line = fc
    .tuple(fc.constantFrom("a", "é", "😀", '"', "\u0001", ""), fc.oneof(fc.nat(50), fc.nat(40_000)))
    .map(([char, count]) => char.repeat(count));
  const text = fc.array(line, { maxLength: 8 }).map((lines) => lines.join("\n"));

  it("comes whole through its cursors, from the start or from the end, within the budget", () =>
    fc.assert(
      fc.asyncProperty(text, fc.integer({ min: 1, max: 5 }), async (whole, tailLines) => {
        const forwards = await follow((cursor) => cutWindow({ field: "t", text: whole, cursor }));
        const backwards = await follow((cursor) => cutWindow({ field: "t", text: whole, cursor, tailLines }));
        for (const parts of [forwards, backwards.reverse()]) {
          expect(parts.map((part) => part.t).join("") === whole).toBe(true);
          for (const part of parts) {
            expect(part.t.isWellFormed()).toBe(true);
            expect(part.truncated).toBe(part.cursor !== null);
            expect(part.total_lines).toBe(whole ? whole.replace(/\n$/, "").split("\n").length : 0);
          }
        }
      }),
      { seed: 7, numRuns: 60 },
    ));

  it.each([
    [
      { startLine: 2, endLine: 3 },
      { t: "b\nc\n", start_line: 2, end_line: 3, total_lines: 4, cursor: null },
    ],
    [
      { startLine: 4, endLine: 99 },
      { t: "d\n", start_line: 4, end_line: 4 },
    ],
    [{ tailLines: 2 }, { t: "c\nd\n", start_line: 3, end_line: 4, truncated: true }],
  ])("is cut by %j", (range, expected) => {
    expect(cutWindow({ field: "t", text: "a\nb\nc\nd\n", ...range })).toMatchObject(expected);
  });

  it("refuses a range past its end, rather than look empty", () => {
    expect(() => cutWindow({ field: "t", text: "a\nb\n", startLine: 3 })).toThrow("there are 2 lines");
    expect(() => cutWindow({ field: "t", text: "a\nb\n", cursor: "99" })).toThrow("cursor");
  });
});

it("cuts a list between its items, and says where to go on", async () => {
  const all = Array.from({ length: 100 }, (_, id) => ({ id, body: "x".repeat(2000) }));
  const plane = await withAnswer(({ cursor = "0" }) =>
    ok({ items: all.slice(Number(cursor)), cursor: null }, { cursorAfter: (count) => String(Number(cursor) + count) }),
  );

  const parts = await follow(async (cursor) => (await plane.call("demo.read", { ...SITE, cursor })).data);
  expect(parts[0].truncated).toBe(true);
  expect(parts.flatMap((part) => part.items)).toEqual(all);
});

describe("any other large result", () => {
  const rows = (count) => ({ rows: Array.from({ length: count }, (_, id) => ({ id, text: '"é😀'.repeat(25) })) });

  it.each(["demo.read", "demo.write"])("of %s comes in parts, and a write is not sent again for them", async (tool) => {
    const plane = await withAnswer(() => ok(rows(1200)));
    const parts = await follow(async (cursor) => (await plane.call(tool, { ...SITE, cursor })).data);

    expect(JSON.parse(parts.map((part) => part.json).join(""))).toEqual(rows(1200));
    expect(plane.upstream.runs).toHaveLength(tool === "demo.write" ? 1 : parts.length);
  });

  it("is not pieced together from two different answers, and a made-up cursor runs no write", async () => {
    const plane = await withAnswer(() => ok(rows(1200 + plane.upstream.runs.length)));
    const { cursor } = (await plane.call("demo.read")).data;

    expect(await plane.call("demo.read", { ...SITE, cursor })).toMatchObject({ error: { field: "cursor" } });
    expect(await plane.call("demo.write", { ...SITE, cursor })).toMatchObject({ error: { field: "cursor" } });
    expect(plane.upstream.runs.map((run) => run.verb)).toEqual(["read", "read"]);
  });

  it("of 3 MB is a success, puts no row past D1's 2 MB, and says that its end was not kept", async () => {
    const plane = await withAnswer(() => ok(rows(15_000)));
    const parts = await follow(async (cursor) => (await plane.call("demo.write", { ...SITE, cursor })).data);

    expect(parts.at(-1)).toMatchObject({ truncated: true, hint: expect.stringContaining("not kept") });
    for (const { values } of plane.database.trips.flat()) expect(byteLength(values.join(""))).toBeLessThan(2_000_000);
    expect(codeOf(await plane.call("demo.write"))).toBe("ok");
  });
});
