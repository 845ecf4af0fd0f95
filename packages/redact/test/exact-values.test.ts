import { describe, expect, it } from "vitest";
import { createRedactor, mask } from "../src/index.ts";
import { alphanumeric, armoured, base64, base64url, bodyOf, fragmentsIn, githubToken, hex } from "./fixtures.ts";

const MASK = mask("secret");
const maskerOf = (...values) => createRedactor({ values }).redact;

describe("a value with awkward characters", () => {
  const value = `${alphanumeric(9)} "é/\\<&+?~>!'(${alphanumeric(9)}`;
  const redact = maskerOf(value);
  const escaped = JSON.stringify(value).slice(1, -1);

  it.each([
    ["as typed", value],
    ["URL-encoded", encodeURIComponent(value)],
    ["URL-encoded in lower case", encodeURIComponent(value).replace(/%../g, (code) => code.toLowerCase())],
    ["in a whole URL", encodeURI(value)],
    ["in a form", new URLSearchParams({ a: value }).toString().slice(2)],
    ["JSON-escaped", escaped],
    ["JSON-escaped twice", JSON.stringify(escaped).slice(1, -1)],
    ["JSON-escaped to ASCII", escaped.replace("é", "\\u00e9")],
    ["in base64", Buffer.from(value).toString("base64")],
    ["in base64url", Buffer.from(value).toString("base64url")],
  ])("is masked %s", (_, spelling) => {
    expect(redact(`x${spelling}y`)).toBe(`x${MASK}y`);
  });

  it.each(["base64", "base64url"])("is masked at every alignment inside longer %s", (encoding) => {
    for (const before of ["abc", "abcd", "abcde"]) {
      for (const after of ["", "u", "uv", "uvw"]) {
        const [head, tail] = redact(Buffer.from(before + value + after).toString(encoding)).split(MASK);
        expect(head.length).toBeLessThanOrEqual(Math.ceil((before.length * 4) / 3));
        expect(tail.replaceAll("=", "").length).toBeLessThanOrEqual(Math.ceil((after.length * 4) / 3) + 1);
      }
    }
  });
});

describe("a value of several lines", () => {
  // Not a private key by its label, so only its exact value can mask it.
  const value = armoured("LICENCE", `${base64(64 * 3 + 11)}=`);
  const LINE_ENDS = ["\n", "\r\n", "\r", "\\n", "\\r\\n", " ", ""];

  it.each(["\n", "\r\n", "\\n"])("saved with %j is masked with any line ends", (saved) => {
    const redact = maskerOf(`${value}\n`.replaceAll("\n", saved));
    for (const shown of LINE_ENDS) {
      expect(redact(value.replaceAll("\n", shown)).trim()).toBe(MASK);
      expect(redact(bodyOf(value).join(shown)).trim()).toBe(MASK);
      expect(redact(btoa(value.replaceAll("\n", shown)))).toBe(MASK);
    }
  });

  it("keeps line numbers, and is masked line by line", () => {
    const redact = maskerOf(value);
    expect(redact(value)).toBe(MASK + "\n".repeat(5));
    expect(redact(`> ${bodyOf(value)[1]}`)).toBe(`> ${MASK}`);
    expect(redact("-----BEGIN LICENCE-----")).toBe("-----BEGIN LICENCE-----");
  });
});

it("ignores white space left by a paste", () => {
  const value = hex(32);
  expect(maskerOf(` ${value}\r\n`)(`a ${value} b`)).toBe(`a ${MASK} b`);
});

it("masks a short value only as a whole word", () => {
  expect(maskerOf("test")("test the latest tests: a=test, b\\ntest")).toBe(
    `${MASK} the latest tests: a=${MASK}, b\\n${MASK}`,
  );
  expect(maskerOf("a")("a banana")).toBe(`${MASK} banana`);
});

it("has nothing to mask for a blank value", () => {
  expect(maskerOf("", " \n")("a b \n")).toBe("a b \n");
});

it("never masks part of a mask, but is not fooled by an imitation", () => {
  expect(maskerOf("redacted", "secret")("redacted secret")).toBe(`${MASK} ${MASK}`);
  const value = hex(20);
  expect(maskerOf(value)(mask(value))).not.toContain(value);
});

it("leaves no part of values and tokens that overlap", () => {
  const [a, b, c] = [hex(12), hex(12), hex(12)];
  expect(maskerOf(a + b, b + c)(a + b + c)).toBe(MASK);
  const value = `${githubToken()}!${a}`;
  expect(fragmentsIn(maskerOf(value)(value), value)).toEqual([]);
});

it("follows hundreds of values as they are added and removed", () => {
  const redactor = createRedactor();
  const start = base64url(100);
  const values = Array.from({ length: 300 }, () => start + base64url(420));
  for (const value of values) redactor.add(value);
  for (const value of values.slice(150)) redactor.remove(value);
  expect(values.map(redactor.redact)).toEqual([...Array(150).fill(MASK), ...values.slice(150)]);
});

it("keeps a spelling that another value still needs", () => {
  const value = hex(32);
  const redactor = createRedactor({ values: [value, `${value}\n`] });
  redactor.remove(value);
  redactor.remove("never added");
  expect(redactor.redact(value)).toBe(MASK);
});

it("masks a field name that it saw before the value was added", () => {
  const value = hex(32);
  const redactor = createRedactor();
  expect(redactor.redactDeep({ [value]: 1 })).toEqual({ [value]: 1 });
  redactor.add(value);
  expect(redactor.redactDeep({ [value]: 1 })).toEqual({ [MASK]: 1 });
});

it("refuses bad values, naming the cause", () => {
  expect(() => createRedactor({ values: "one secret" })).toThrow("values must be a list of strings");
  expect(() => createRedactor({ values: [undefined] })).toThrow("must be a string, not undefined");
  expect(() => createRedactor({ values: [MASK] })).toThrow("itself masked");
});
