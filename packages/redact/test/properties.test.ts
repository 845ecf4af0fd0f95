import * as fc from "fast-check";
import { expect, it } from "vitest";
import { repeated } from "../bench/inputs.ts";
import { NEAR_MISSED_VALUE, NEAR_MISSES } from "../bench/near-misses.ts";
import { ExactValues } from "../src/exact-values.ts";
import { createRedactor } from "../src/index.ts";
import { applyMasks } from "../src/mask.ts";
import { StringIndex } from "../src/string-index.ts";
import { findSecrets } from "../src/text.ts";
import { ANNOUNCED, armoured, base64, base64url, hex, TOKENS } from "./fixtures.ts";
import { referenceRedactor } from "./reference.ts";

const check = (property, numRuns) => fc.assert(property, { seed: 7, numRuns });

const values = ["zq7", hex(8), hex(20), `${base64url(20)} /"${base64url(20)}`, `${hex(20)}\n${hex(20)}`];
const redactor = createRedactor({ values });
const key = armoured("PRIVATE KEY", base64(140));

const secret = fc.constantFrom(
  ...TOKENS.map(({ make }) => make().slice(0, 160)),
  ...ANNOUNCED.map(([before, secret, after]) => before + secret + after),
);
const piece = fc.oneof(
  secret,
  fc.tuple(secret, fc.nat(60)).map(([text, length]) => text.slice(0, length)),
  fc.constantFrom(...ANNOUNCED.flatMap((parts) => parts.slice(0, 3))),
  fc.constantFrom(...values, ...values.map((value) => btoa(`a${value}b`)), key, ...key.split("\n")),
  fc.constantFrom(...' \n"\\.,:=@_-/&[]aA1é', "\r\n", '",', "\\n", "%20", "word", "filler ".repeat(90)),
);
const text = fc.array(piece, { maxLength: 10 }).map((pieces) => pieces.join(""));

it("masks exactly what the naive reference masks", () => {
  const reference = referenceRedactor(values);
  check(
    fc.property(text, (input) => void expect(redactor.redact(input)).toBe(reference(input))),
    2000,
  );
});

it.each(["redact", "redactStrings"])("%s is idempotent, keeps line ends and leaves no exact value", (method) => {
  check(
    fc.property(text, (input) => {
      const masked = redactor[method](input);
      expect(redactor[method](masked)).toBe(masked);
      expect(masked.match(/\r?\n/g)).toEqual(input.match(/\r?\n/g));
      expect(values.slice(1).filter((value) => masked.includes(value))).toEqual([]);
    }),
    3000,
  );
});

// If each mask could reveal the next credential, the passes would grow with the text and time would be quadratic.
it("needs no more passes for a text that repeats more often", () => {
  const exact = new ExactValues();
  for (const value of values) exact.add(value);
  check(
    fc.property(fc.array(piece, { maxLength: 4 }), fc.boolean(), (pieces, keyShapedOnly) => {
      let masked = pieces.join("").repeat(24);
      for (let pass = 0; pass < 8; pass++) masked = applyMasks(masked, findSecrets(masked, exact, keyShapedOnly));
      expect(findSecrets(masked, exact, keyShapedOnly)).toEqual([]);
    }),
    1000,
  );
});

it("copies JSON to JSON, idempotently, and leaves the input as it was", () => {
  const name = fc.oneof(piece, fc.constantFrom("token", "max_tokens", "author", "__proto__"));
  const { data } = fc.letrec((tie) => ({
    data: fc.oneof(
      { maxDepth: 3 },
      fc.oneof(piece, fc.integer(), fc.constantFrom(true, null)),
      fc.array(tie("data"), { maxLength: 4 }),
      fc.dictionary(name, tie("data"), { maxKeys: 4 }),
    ),
  }));
  check(
    fc.property(data, (input) => {
      const before = JSON.stringify(input);
      const output = redactor.redactDeep(input);
      expect(JSON.parse(JSON.stringify(output))).toEqual(output);
      expect(redactor.redactDeep(output)).toEqual(output);
      expect(JSON.stringify(input)).toBe(before);
    }),
    500,
  );
});

it("finds with its index what a plain search finds", () => {
  const letters = fc.string({ unit: fc.constantFrom("a", "b", "€"), minLength: 80, maxLength: 160 });
  const cuts = fc.array(fc.tuple(fc.nat(79), fc.integer({ min: 1, max: 50 }), fc.boolean()));
  check(
    fc.property(letters, cuts, (haystack, cuts) => {
      const index = new StringIndex();
      const needles = cuts.map(([start, length, stays]) => ({ needle: haystack.slice(start, start + length), stays }));
      for (const { needle } of needles) index.add(needle);
      for (const { needle, stays } of needles) if (!stays) index.remove(needle);

      const found = [];
      index.find(haystack, (start, end) => found.push(`${start}-${end}`));
      const live = new Set(needles.filter(({ stays }) => stays).map(({ needle }) => needle));
      const expected = [...live].flatMap((needle) =>
        [...haystack].flatMap((_, at) => (haystack.startsWith(needle, at) ? [`${at}-${at + needle.length}`] : [])),
      );
      expect(found.sort()).toEqual(expected.sort());
    }),
    500,
  );
});

// Quadratic time or an overflowing stack would keep these from finishing at all.
it.each(Object.entries(NEAR_MISSES))("gets through a megabyte of %s", (_, { start = "", piece }) => {
  const { redact } = createRedactor({ values: [NEAR_MISSED_VALUE] });
  const masked = redact(`${start}${repeated(piece, 1_000_000)}; ${NEAR_MISSED_VALUE}`);
  expect(masked.slice(-24)).toBe(" [plane-redacted:secret]");
});
