import { describe, expect, it } from "vitest";
import { FORMATS } from "../src/formats.ts";
import { containsMask, mask, redact } from "../src/index.ts";
import { ANNOUNCED, alphanumeric, base64url, githubToken, installationToken, TOKENS } from "./fixtures.ts";

const SURROUNDINGS = [
  ["", ""],
  ["it was ", ". Next"],
  ['{"a":"', '","b":1}'],
  ["line\\n", "\\nline"],
  ["a%20", "&b"],
  ["\u001b[31m", "\u001b[0m"],
  ["é—", "\r\n"],
  ["MY_", ")"],
];

describe.each(TOKENS)("$kind $prefix", ({ kind, make }) => {
  it("is masked whole, and nothing around it is", () => {
    for (const [before, after] of SURROUNDINGS) {
      for (let sample = 0; sample < 20; sample++) {
        expect(redact(before + make() + after)).toBe(before + mask(kind) + after);
      }
    }
  });

  it("may grow longer", () => {
    expect(redact(`${make()}${alphanumeric(kind === "aws-key" ? 4 : 600)} end`)).toBe(`${mask(kind)} end`);
  });
});

it.each(ANNOUNCED)("masks what follows %s", (before, secret, after, kind) => {
  expect(redact(before + secret + after)).toBe(before + mask(kind) + after);
});

it("has an example of every format", () => {
  const examples = [...TOKENS.map(({ make }) => make()), ...ANNOUNCED.map((parts) => parts.slice(0, 3).join(""))];
  const untested = FORMATS.filter(({ lead, body }) => {
    const pattern = new RegExp(`(?:${lead.source})(?:${body.source})`);
    return !examples.some((example) => pattern.test(example));
  });
  expect(untested).toEqual([]);
});

it("names a mask after the token, not after what announces it", () => {
  expect(redact(`Bearer ${githubToken()}`)).toBe(`Bearer ${mask("github-token")}`);
  expect(redact(`https://x-access-token:${installationToken()}@github.com/a`)).toBe(
    `https://x-access-token:${mask("github-token")}@github.com/a`,
  );
});

it("takes an installation token as opaque, with dots and dashes anywhere", () => {
  const token = `ghs_${Array.from({ length: 20 }, () => base64url(24)).join(".-")}`;
  expect(redact(`bad credentials: ${token}.`)).toBe(`bad credentials: ${mask("github-token")}.`);
});

it("refuses what is not text, and says what to use", () => {
  expect(() => redact({ a: 1 })).toThrow("redact takes a string, not object: use redactDeep");
});

it("recognises its own masks and no one else's", () => {
  expect(containsMask(redact(`a ${githubToken()} b`))).toBe(true);
  expect(containsMask(mask("anything"))).toBe(true);
  expect(["***", "[REDACTED]", "plane-redacted", "[plane-redacted:"].filter(containsMask)).toEqual([]);
});
