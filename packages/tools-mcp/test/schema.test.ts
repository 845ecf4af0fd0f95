import { createRegistry } from "@plane/registry";
import * as fc from "fast-check";
import { expect, it } from "vitest";
import { readOffer } from "../src/definitions.ts";
import { createRemoteServers } from "../src/index.ts";
import { publishSchema } from "../src/schema.ts";
import { noMasking, testHost } from "./host.ts";

const text = { type: "string" };
const object = (properties, more) => ({ type: "object", properties, ...more });

function register(listed) {
  const server = { name: "docs", url: "https://mcp.example.com/", secret_name: null };
  const host = testHost();
  const accepted = readOffer(listed, noMasking).definitions.map((definition, at) => ({
    name: `docs.t${at}`,
    server,
    definition,
    settings: {},
  }));
  return createRegistry(createRemoteServers(host, noMasking).entries(accepted), host).tools;
}
const parserFor = (inputSchema) => register([{ name: "run", inputSchema }])[0].parameters.parse;

it("writes references out, and lets anything through where one is circular or not its own", () => {
  const $defs = { node: object({ name: text, next: { $ref: "#/$defs/node" } }) };
  const given = object({ first: { $ref: "#/$defs/node" }, other: { $ref: "https://example.com/a.json" } }, { $defs });
  expect(publishSchema(given)).toEqual(object({ first: object({ name: text, next: {} }), other: {} }));
});

it("makes one object of a root union or intersection", () => {
  const [a, b] = [object({ a: text, kind: { const: 1 } }, { required: ["a"] }), object({ kind: { const: 2 } })];
  expect(publishSchema({ oneOf: [a, b] })).toEqual(object({ a: text, kind: { anyOf: [{ const: 1 }, { const: 2 }] } }));
  expect(publishSchema({ allOf: [a, object({ b: text }, { required: ["b"] })] })).toEqual(
    object({ ...a.properties, b: text }, { required: ["a", "b"] }),
  );
});

it.each([undefined, null, {}, { type: "object" }])("reads %j as taking no arguments", (given) => {
  expect(publishSchema(given)).toEqual(object({}));
});

it("keeps the arguments of a tool open only if its server says so", () => {
  expect(() => parserFor(object({}))({ more: 1 })).toThrow("unknown field");
  expect(parserFor(object({}, { additionalProperties: true }))({ more: 1 })).toEqual({ more: 1 });
});

it("shows a pattern or a format, and never runs it", () => {
  const given = object({ id: { ...text, pattern: "^(a+)+$", format: "url" } }, { patternProperties: { "(": text } });
  expect(publishSchema(given).properties.id).toEqual({ ...text, description: "(pattern: ^(a+)+$) (format: url)" });
  const args = { id: `${"a".repeat(100)}!` };
  expect(parserFor(given)(args)).toEqual(args);
});

it("refuses more values than a large schema can be checked against quickly", () => {
  const anyOf = Array.from({ length: 1900 }, (_, value) => ({ const: value }));
  const parse = parserFor(object({ list: { type: "array", items: { anyOf } } }));
  expect(parse({ list: [1899] })).toEqual({ list: [1899] });
  const many = new Array(100_000).fill(1899);
  for (const list of [many, JSON.stringify(many), [many]]) expect(() => parse({ list })).toThrow(/at most \d+ values/);
});

const doubling = Object.fromEntries(
  Array.from({ length: 9 }, (_, at) => [at, { anyOf: new Array(9).fill({ $ref: `#/$defs/${at + 1}` }) }]),
);
const nested = (depth) => (depth ? object({ inner: nested(depth - 1) }) : text);

it.each([
  ["not an object", { inputSchema: text }],
  ["more than 2000 parts", { inputSchema: object({ a: { $ref: "#/$defs/0" } }, { $defs: doubling }) }],
  ["nested deeper", { inputSchema: nested(25) }],
  ["longer than", { description: "x".repeat(64_000) }],
  ["x-mcp-header", { inputSchema: object({ a: { ...text, "x-mcp-header": "a\r\nb" } }) }],
  ["1 to 128", { name: "x".repeat(129) }],
  ["1 to 128", { name: 7 }],
])("leaves out only the tool at fault: %s", (reason, fields) => {
  expect(readOffer([{ name: "bad", ...fields }, { name: "good" }], noMasking)).toMatchObject({
    definitions: [{ name: "good" }],
    skipped: [{ reason: expect.stringContaining(reason) }],
  });
});

it("gives up on a short list that would take long to write out", () => {
  const inputSchema = object({ a: { $ref: "#/$defs/0" } }, { $defs: doubling });
  const listed = Array.from({ length: 5000 }, (_, at) => ({ name: `t${at}`, inputSchema }));
  expect(() => readOffer(listed, noMasking)).toThrow("200000 parts");
});

it("offers neither of two tools with one name", () => {
  expect(readOffer([{ name: "a" }, { name: "a" }], noMasking).definitions).toEqual([]);
});

function expectPlain(schema) {
  for (const keyword of ["$ref", "$id", "pattern", "format", "allOf", "oneOf"])
    expect(Object.keys(schema)).not.toContain(keyword);
  if ([schema.type].flat().includes("array")) expect(schema.items).toBeTypeOf("object");
  const inner = [schema.items, schema.additionalProperties, schema.anyOf, Object.values(schema.properties ?? {})];
  for (const each of inner.flat()) if (typeof each === "object") expectPlain(each);
}

it("registers whatever a server lists, with schemas that every client takes", () => {
  const junk = fc.jsonValue({ maxDepth: 1 });
  const or = (usual) => fc.oneof({ weight: 4, arbitrary: usual }, junk);
  const { schema } = fc.letrec((tie) => ({
    inner: fc.oneof({ maxDepth: 3 }, junk, tie("schema"), tie("schema")),
    schema: fc.record(
      {
        type: or(fc.constantFrom("object", "object", "array", "string", ["array", "null"])),
        $ref: or(fc.constantFrom("#", "#/properties/a", "#/anyOf/0", "#/__proto__")),
        properties: or(fc.dictionary(fc.constantFrom("a", "$ref", "id", "__proto__"), tie("inner"), { maxKeys: 2 })),
        ...Object.fromEntries(["items", "additionalProperties"].map((name) => [name, tie("inner")])),
        ...Object.fromEntries(["anyOf", "allOf"].map((name) => [name, or(fc.array(tie("inner"), { maxLength: 2 }))])),
        ...Object.fromEntries(["$id", "required", "enum", "pattern", "description"].map((name) => [name, junk])),
      },
      { requiredKeys: [] },
    ),
  }));
  const listed = fc.record({
    name: fc.string(),
    description: or(fc.constantFrom("", " ", "Same")),
    inputSchema: schema,
  });
  let registered = 0;
  fc.assert(
    fc.property(fc.array(listed, { maxLength: 4 }), (tools) => {
      for (const { parameters } of register(JSON.parse(JSON.stringify(tools)))) {
        registered++;
        expect(parameters.schema).toMatchObject({ type: "object" });
        expect(parameters.schema).not.toHaveProperty("anyOf");
        expectPlain(parameters.schema);
      }
    }),
    { seed: 1, numRuns: 200 },
  );
  expect(registered).toBeGreaterThan(100);
});
