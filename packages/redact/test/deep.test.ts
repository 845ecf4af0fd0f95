import { expect, it } from "vitest";
import { createRedactor, mask, redactDeep } from "../src/index.ts";
import { githubToken, hex } from "./fixtures.ts";

const BLANK = mask("field");
const TOKEN = mask("github-token");
const names = (list) => list.trim().split(/\s+/);

it.each(
  names(`token access_token refreshToken tokens clientSecret SECRET password passWord db_passwd Authorization
    proxy-authorization key keys api_key apiKey APIKey x-api-key apikey APIKEY sshkeys privatekey accessKeyId key2
    page_token_secret nextPageSecretToken homepage_token set-cookie`),
)("blanks %s, whatever its value", (name) => {
  for (const value of ["a", true, null, ["a"], { a: 1 }]) {
    expect(redactDeep({ [name]: value })).toEqual({ [name]: BLANK });
  }
});

it.each(
  names(`keywords keyword author authors cursor name sha monkey hotkeys keyboard turkey next_page_token pageToken
    NextToken continuationToken`),
)("keeps %s", (name) => {
  expect(redactDeep({ [name]: "a" })).toEqual({ [name]: "a" });
});

it("keeps counts, but not other numbers under a secret's name", () => {
  const counts = { max_tokens: 4096, totalTokens: 7, token_count: 1, keys: 3 };
  expect(redactDeep(counts)).toEqual(counts);
  expect(Object.values(redactDeep({ password: 1234, token: 123456, key: 7, max_tokens: "a" }))).toEqual(
    Array(4).fill(BLANK),
  );
});

it("returns ordinary data unchanged, types included", () => {
  const data = {
    max_tokens: 4096,
    author: { name: "Mona", verified: true, email: null },
    keywords: ["a", 1.5, [], {}],
    sha: hex(40),
    id: "com.example.billing",
    note: "Bearer tokens are rotated weekly",
  };
  expect(redactDeep(data)).toStrictEqual(data);
  expect([1, null, undefined, false, ""].map((value) => redactDeep(value))).toEqual([1, null, undefined, false, ""]);
});

it("copies, and never changes its input", () => {
  const input = { list: [{ note: githubToken(), token: "a" }], plain: { a: 1 } };
  const before = structuredClone(input);
  const output = redactDeep(input);
  expect(output).toEqual({ list: [{ note: TOKEN, token: BLANK }], plain: { a: 1 } });
  expect(output.plain).not.toBe(input.plain);
  expect(input).toEqual(before);
});

it("exempts kept fields from blanking, but not from masking", () => {
  const redactor = createRedactor({ keep: ["key"] });
  const data = { key: `a ${githubToken()}`, keys: [{ name: "b", secret: "c" }] };
  expect(redactor.redactDeep(data, { keep: ["keys"] })).toEqual({
    key: `a ${TOKEN}`,
    keys: [{ name: "b", secret: BLANK }],
  });
  expect(redactor.redactDeep(data).keys).toBe(BLANK);
});

it("masks secrets used as field names, and loses no field", () => {
  const output = redactDeep({ [githubToken()]: 1, [githubToken()]: 2, [TOKEN]: 3 });
  expect(output).toEqual({ [`${TOKEN} (2)`]: 1, [`${TOKEN} (3)`]: 2, [TOKEN]: 3 });
  expect(redactDeep(output)).toEqual(output);
});

it("treats __proto__ as a field", () => {
  const output = redactDeep(JSON.parse('{"__proto__":{"admin":true,"token":"a"}}'));
  expect(JSON.stringify(output)).toBe(`{"__proto__":{"admin":true,"token":"${BLANK}"}}`);
  expect(output.admin).toBeUndefined();
});

it("cuts a cycle, and copies what is merely shared", () => {
  const shared = { a: 1 };
  const input = { first: shared, second: shared };
  input.self = new Map([["up", input]]);
  expect(redactDeep(input)).toEqual({ first: shared, second: shared, self: { up: mask("circular") } });
});

it("finishes on an object that is shared 2^100 ways", () => {
  let value = [githubToken()];
  for (let level = 0; level < 100; level++) value = [value, value];
  let output = redactDeep(value);
  while (Array.isArray(output)) output = output.at(-1);
  expect(output).toBe(TOKEN);
});

it("cuts very deep nesting to something that JSON can write", () => {
  let value = githubToken();
  for (let level = 0; level < 100_000; level++) value = { a: value };
  expect(JSON.stringify(redactDeep(value))).toBe(`${'{"a":'.repeat(500)}"${mask("too-deep")}"${"}".repeat(500)}`);
});

it("shows errors with their causes and fields", () => {
  const secret = githubToken();
  const cause = new AggregateError([new TypeError(`bad ${secret}`)], "all failed");
  const output = redactDeep(Object.assign(new Error(secret, { cause }), { status: 401, token: "a" }));
  expect(output).toMatchObject({
    name: "Error",
    message: TOKEN,
    stack: expect.stringContaining("deep.test.ts"),
    status: 401,
    token: BLANK,
    cause: { message: "all failed", errors: [{ name: "TypeError", message: `bad ${TOKEN}` }] },
  });
  expect(JSON.stringify(output)).not.toContain(secret);
});

it("turns other objects into plain data", () => {
  const secret = githubToken();
  expect(
    redactDeep([
      new Headers({ Authorization: "a", Accept: secret }),
      new Map([
        ["password", "a"],
        [1, new Set([secret])],
      ]),
      new URLSearchParams("a=1&a=2&token=b"),
      new URL(`https://example.com/?a=${secret}`),
      new Date(0),
      new TextEncoder().encode(secret),
      new String(secret),
      10n,
      new (class {
        apiKey = "a";
      })(),
    ]),
  ).toStrictEqual([
    { accept: TOKEN, authorization: BLANK },
    { password: BLANK, 1: [TOKEN] },
    { a: "1", "a (2)": "2", token: BLANK },
    `https://example.com/?a=${TOKEN}`,
    "1970-01-01T00:00:00.000Z",
    mask("binary"),
    TOKEN,
    "10",
    { apiKey: BLANK },
  ]);
});

it("carries over no toJSON that could bring a secret back", () => {
  expect(JSON.stringify(redactDeep({ a: 1, toJSON: githubToken }))).toBe('{"a":1}');
});

it("masks a field that throws when it is read, and copies the rest", () => {
  const input = {
    a: 1,
    get b() {
      throw new Error(githubToken());
    },
    c: Object.create({ toJSON: () => JSON.parse("{") }),
  };
  expect(redactDeep(input)).toEqual({ a: 1, b: mask("unreadable"), c: mask("unreadable") });
});
