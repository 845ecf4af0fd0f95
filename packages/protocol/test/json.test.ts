import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import * as z from "zod";
import { canonicalJson, MAX_DEPTH, MAX_VALUES, makeVisible, parseJson, parseWith } from "../src/index.ts";

const nested = (depth) => "[".repeat(depth) + "]".repeat(depth);

describe("parseJson", () => {
  it("reads whatever JSON.parse reads, within its limits", () =>
    fc.assert(
      fc.property(fc.json(), (text) => {
        expect(parseJson(text)).toEqual(JSON.parse(text));
      }),
      { seed: 1 },
    ));

  it("takes 64 levels and refuses 65, and does not count brackets inside strings", () => {
    expect(parseJson(nested(MAX_DEPTH))).toHaveLength(1);
    expect(() => parseJson(nested(MAX_DEPTH + 1))).toThrow("nested deeper than 64");
    expect(() => parseJson(`["\\\\", ${nested(MAX_DEPTH)}]`)).toThrow("nested deeper than 64");
    expect(parseJson(JSON.stringify([`\\"${nested(500)}`]))).toHaveLength(1);
  });

  it("refuses too many values", () => {
    expect(() => parseJson(`[${"0,".repeat(MAX_VALUES)}0]`)).toThrow(expect.objectContaining({ code: "TOO_LARGE" }));
  });

  it("says where the text is malformed without quoting it", () => {
    expect(() => parseJson('{"a": 1 private}')).toThrow(/^the body is not valid JSON at position 8$/);
  });
});

it("gives equal values equal text, whatever the order of their fields", () => {
  const text = '{"b":[{"d":1,"c":2}],"__proto__":1,"a":null}';
  expect(canonicalJson(JSON.parse(text))).toBe('{"__proto__":1,"a":null,"b":[{"c":2,"d":1}]}');
});

it.each([
  [{ files: [{ path: 1 }] }, { field: "files[0].path", message: "files[0].path: expected string, received number" }],
  [{}, { field: "files", message: "files: required" }],
  [{ files: [{ paht: "a" }] }, { field: "files[0].paht", hint: "did you mean path?" }],
  [{ files: [], ["x".repeat(500)]: 1 }, { field: "(500 characters)" }],
])("names the field at fault in %#", (value, error) => {
  const schema = z.strictObject({ files: z.array(z.strictObject({ path: z.string() })) });
  expect(() => parseWith(schema, value)).toThrow(
    expect.objectContaining({ failure: { ok: false, error: expect.objectContaining(error) } }),
  );
});

it("refuses a value with hundreds of thousands of faults like any other", () => {
  const schema = z.strictObject({ grants: z.array(z.strictObject({ a: z.string(), b: z.string() })) });
  expect(() => parseWith(schema, { grants: Array(150_000).fill({}) })).toThrow(
    expect.objectContaining({ code: "INVALID_REQUEST" }),
  );
});

it("makes every invisible character visible, and leaves writing alone", () => {
  expect(makeVisible("a\u001b[2J\u009b\u202e\u00a0\u{e0041}\ufe0f\u3164\r\n")).toBe(
    "a⟨U+001B⟩[2J⟨U+009B⟩⟨U+202E⟩⟨U+00A0⟩⟨U+E0041⟩⟨U+FE0F⟩⟨U+3164⟩␍\n",
  );
  expect(makeVisible("naïve 日本語 😀\tשלום\n")).toBe("naïve 日本語 😀\tשלום\n");
});
