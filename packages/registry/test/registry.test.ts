import { describe, expect, it } from "vitest";
import * as z from "zod";
import { BUILTIN_TOOL_SETS, createRegistry, err, errFromThrow, ok, PlaneError, toolSets } from "../src/index.ts";

const entry = (fields) => ({
  name: "demo.tool",
  description: "Does a thing.",
  toolSet: "github-issues",
  permissionTier: 1,
  parameters: z.strictObject({}),
  targets: () => [{ resource: "thing" }],
  handler: () => ok({}),
  ...fields,
});
const register = (...entries) => createRegistry(entries.map(entry), { hasSecret: (name) => name === "SET" });
const controlPolicy = { confirm: () => ({ summary: "Pay", parts: [] }) };

describe("registration", () => {
  it.each([
    ["two tools are named", {}, { description: "Another." }],
    ["same description", {}, { name: "demo.other" }],
    ["needs controlPolicy.confirm", { isFundMoving: true, permissionTier: 3 }],
    ["tier 3 or 4", { isFundMoving: true, permissionTier: 2, controlPolicy }],
    ["cannot be tier 1", { writes: true }],
    ["provider.tool", { name: "my_demo.tool" }],
    ["provider.tool", { name: `demo.${"x".repeat(44)}` }],
    ["reserved", { name: "admin.stop" }],
    ["object schema", { parameters: z.string() }],
    ["cannot be an identifier", { identifiers: ["value"], secretArguments: ["value"] }],
  ])("fails with: %s", (words, ...entries) => {
    expect(() => register(...entries)).toThrow(words);
  });

  it("takes a fund-moving tool with a preview at tier 3", () => {
    expect(register({ isFundMoving: true, permissionTier: 3, controlPolicy }).get("demo.tool").writes).toBe(true);
  });

  it("marks a tool whose secret is missing, with the command that sets it", () => {
    expect(register({ secrets: ["SET"] }).tools[0].unavailable).toBeUndefined();
    expect(register({ secrets: ["SET", "UNSET"] }).tools[0].unavailable.error).toMatchObject({
      code: "SECRET_NOT_CONFIGURED",
      hint: expect.stringContaining("wrangler secret put UNSET"),
    });
  });

  it("derives a set's members from the entries", () => {
    expect(toolSets([entry(), entry({ name: "demo.other" })])).toEqual([
      {
        name: "github-issues",
        description: BUILTIN_TOOL_SETS["github-issues"],
        tool_names: ["demo.tool", "demo.other"],
      },
    ]);
  });
});

it("keeps the code of a thrown PlaneError, and calls anything else INTERNAL", () => {
  expect(errFromThrow(new PlaneError("UPSTREAM_CONFLICT", "moved", { hint: "read again" }))).toEqual(
    err("UPSTREAM_CONFLICT", "moved", { hint: "read again" }),
  );
  expect(errFromThrow(new TypeError("bug"))).toEqual(err("INTERNAL", "bug"));
});

const zodSchema = z.strictObject({
  number: z.int(),
  draft: z.boolean().optional(),
  "a/b~c": z.string().optional(),
  labels: z.array(z.string()).optional(),
  content: z.string().optional(),
  either: z.union([z.number(), z.string()]).optional(),
  cleared: z.string().nullable().optional(),
  files: z.array(z.strictObject({ path: z.string(), size: z.number().optional() })).optional(),
});

describe.each([
  ["zod", zodSchema],
  ["JSON Schema", z.toJSONSchema(zodSchema)],
])("arguments, led by %s", (_kind, parameters) => {
  const { parse } = register({ parameters }).tools[0].parameters;

  it.each([
    [
      { number: " 42 ", draft: "False" },
      { number: 42, draft: false },
    ],
    [
      { number: 1, labels: '["a", "7"]' },
      { number: 1, labels: ["a", "7"] },
    ],
    [
      { number: 1, content: '{"a": 1}', either: "7" },
      { number: 1, content: '{"a": 1}', either: "7" },
    ],
    [
      { number: 1, draft: null, cleared: null },
      { number: 1, cleared: null },
    ],
    [
      { number: 1, files: '[{"path": "a", "size": "3"}, {"path": "b", "size": null}]' },
      { number: 1, files: [{ path: "a", size: 3 }, { path: "b" }] },
    ],
    ['{"number": "5"}', { number: 5 }],
  ])("reads %j", (given, read) => {
    const before = structuredClone(given);
    expect(parse(given)).toEqual(read);
    expect(given).toEqual(before);
  });

  it.each([
    [{ number: "42x" }, "number"],
    [{ number: "" }, "number"],
    [{ number: "0x10" }, "number"],
    [{ number: "9007199254740993" }, "number"],
    [{ number: null }, "number"],
    [{}, "number"],
    [{ number: 1, draft: "no" }, "draft"],
    [{ number: 1, "a/b~c": true }, "a/b~c"],
    [JSON.parse('{"number": 1, "either": 1e999}'), "either"],
    [{ number: 1, files: '[{"path": "a", "size": -1e999}]' }, "files[0].size"],
    [{ number: 1, labels: ["a", null] }, "labels[1]"],
    [{ number: 1, labels: "[".repeat(100_000) }, "labels"],
    [{ number: 1, files: [{ path: "a", szie: 1 }] }, "files[0].szie"],
    [JSON.parse('{"number": 1, "__proto__": {}}'), "__proto__"],
    [[1], "arguments"],
  ])("refuses case %#, naming the field", (given, field) => {
    expect(() => parse(given)).toThrow(
      expect.objectContaining({ code: "INVALID_ARGUMENTS", message: expect.stringContaining(field) }),
    );
  });

  it("counts values that arrive as JSON text towards the limit", () => {
    expect(() => parse({ number: 1, labels: JSON.stringify(Array(30_000).fill("")) })).toThrow(
      expect.objectContaining({ code: "TOO_LARGE" }),
    );
  });

  it("offers the nearest name for an unknown field", () => {
    expect(() => parse({ nubmer: 1 })).toThrow(
      expect.objectContaining({ details: { field: "nubmer", hint: "did you mean number?" } }),
    );
  });
});
