import { AGENT_ROUTES, MAX_BODY_BYTES, OPERATOR_ROUTES, splitRoute } from "@plane/protocol";
import * as fc from "fast-check";
import { afterAll, describe, expect, it } from "vitest";
import { listen } from "./support/listen.ts";
import { randomSecret, startPlane } from "./support/plane.ts";

let upstreamRequests = 0;
const upstream = await listen((_request, response) => {
  upstreamRequests++;
  response
    .writeHead(404, { "content-type": "application/json" })
    .end('{"success": false, "errors": [], "message": "Not Found"}');
});
const plane = await startPlane({
  env: {
    GITHUB_TOKEN: randomSecret(),
    GITHUB_API_URL: upstream.url,
    CLOUDFLARE_API_TOKEN: randomSecret(),
    CLOUDFLARE_ACCOUNT_ID: randomSecret(16),
    CLOUDFLARE_API_URL: upstream.url,
    PLANE_URL: "https://plane.test",
  },
});
afterAll(() => Promise.all([plane.stop(), upstream.close()]));
await plane.unlimited();
const agent = await plane.agent({ grants: [{ tool: "*" }] });
const post = (body, headers) =>
  plane.request("POST", "/v1/tools/github.get_file", { token: agent.token, body, headers });

describe("a body", () => {
  const padded = (bytes) => '{"arguments": {}}'.padEnd(bytes);

  it.each([
    ["over 5 MB", padded(MAX_BODY_BYTES + 1), 413, "over 5 MB"],
    ["of exactly 5 MB", padded(MAX_BODY_BYTES), 400, "owner: required"],
    ["nested 65 deep", `{"arguments": {"a": ${"[".repeat(63)}${"]".repeat(63)}}}`, 400, "deeper than 64"],
    ["nested a million deep", "[".repeat(1_000_000), 400, "deeper than 64"],
    ["of 30,000 values", `[${"0,".repeat(30_000)}0]`, 413, "20000 values"],
    ["that is cut short", '{"arguments": {', 400, "not valid JSON"],
    ["in UTF-16", Buffer.from("\ufeff{}", "utf16le"), 400, "not UTF-8"],
    ["with a byte-order mark", "\ufeff{}", 400, "owner: required"],
    ["with a mistyped field", '{"argument": {}}', 400, "argument: unknown field"],
    ["with an unknown environment", '{"environment": "prod"}', 400, "environment:"],
  ])("%s is refused with its cause, and audited", async (_name, body, status, words) => {
    const before = upstreamRequests;
    const reply = await post(body);

    expect(reply).toMatchObject({ status, error: { message: expect.stringContaining(words) } });
    expect((await plane.audit({ limit: 1 }))[0]).toMatchObject({ agent_id: agent.id, error_code: reply.error.code });
    expect(upstreamRequests).toBe(before);
  });

  it.each([2, 16_383, 16_384, 16_385, 16_386, MAX_BODY_BYTES])("of %i bytes is read whole in chunks", async (bytes) => {
    const response = await fetch(`${plane.url}/v1/tools/github.get_file`, {
      method: "POST",
      body: new Blob(["{".padEnd(bytes - 1), "}"]).stream(),
      duplex: "half",
      headers: { authorization: `Bearer ${agent.token}` },
    });
    expect((await response.json()).error.message).toBe("owner: required");
  });

  it("that never says its length is held to the limit too", async () => {
    const body = ReadableStream.from(Array(6).fill(Buffer.alloc(1024 * 1024, " ")));
    const response = await fetch(`${plane.url}/v1/tools/github.get_file`, {
      method: "POST",
      body,
      duplex: "half",
      headers: { authorization: `Bearer ${agent.token}` },
    });
    expect(response.status).toBe(413);
  });
});

const ODD = [
  "",
  " ",
  "*",
  "%",
  "%00",
  "..",
  "__proto__",
  "constructor",
  "\u0000",
  "\ud800",
  "'; DROP TABLE audit; --",
  "$1 $&",
  "-1",
  "1e999",
  "0000-00-00",
  "9999-12-31T23:59:59-23:59",
  "x".repeat(3000),
];
const PLAUSIBLE = [
  "acme",
  "site",
  "main",
  "a.md",
  "1",
  "production",
  "deny",
  "github.get_file",
  "approver",
  "2035-01-01",
  "example.com",
  agent.id,
];
const word = fc.constantFrom(...ODD, ...PLAUSIBLE, ...PLAUSIBLE);
const anything = fc.oneof(
  word,
  fc.constantFrom(null, true, -1, 0, 1.5, 2 ** 53, 1e308),
  fc.array(word, { maxLength: 2 }),
  fc.jsonValue({ maxDepth: 2 }),
);

/** Mostly what the schema asks for, so that a value gets past the first check and reaches the later ones. */
function near(schema = {}) {
  if (schema.anyOf || schema.oneOf) return fc.oneof(...(schema.anyOf ?? schema.oneOf).map(near));
  let valid = { string: word, integer: fc.nat(50), number: fc.nat(50), boolean: fc.boolean() }[schema.type] ?? anything;
  if (schema.enum) valid = fc.constantFrom(...schema.enum);
  if (schema.type === "array") valid = fc.array(near(schema.items), { maxLength: 2 });
  if (schema.properties)
    valid = fc.record(
      Object.fromEntries(Object.entries(schema.properties).map(([name, field]) => [name, near(field)])),
      { requiredKeys: schema.required ?? [] },
    );
  return fc.oneof({ arbitrary: valid, weight: 12 }, anything);
}

const jsonSchema = (schema) => schema?.toJSONSchema({ io: "input" });
const encode = (value) => encodeURIComponent(String(value).toWellFormed());

describe("generated input causes no 500", async () => {
  const tools = (await plane.must("GET", "/admin/tools")).items;

  it.each(tools)("in the arguments of $name", async ({ name, input_schema }) => {
    for (const args of await fc.sample(near(input_schema), { seed: 11, numRuns: 12 })) {
      const reply = await agent.call(name, args);
      expect(reply.error?.code, JSON.stringify([args, plane.logs.at(-1)])).not.toMatch(
        /INTERNAL|STORE_UNAVAILABLE|OUTCOME_UNKNOWN/,
      );
    }
  });

  // A generated server address is never a URL, so none is contacted. Waiting for an approval ends at once, as there is none.
  it.each(Object.values({ ...AGENT_ROUTES, ...OPERATOR_ROUTES }))("at $at", async (route) => {
    const { method, path } = splitRoute(route);
    const input = fc.record({
      parameter: fc.oneof(word.map(encode), fc.constantFrom("%", "%e0%80")),
      query: near(jsonSchema(route.query)),
      body: near(jsonSchema(route.body)),
    });
    for (const { parameter, query, body } of await fc.sample(input, { seed: 11, numRuns: 12 })) {
      const search = Object.entries(query ?? {})
        .slice(0, 4)
        .map(([name, value]) => `${encode(name)}=${encode(typeof value === "string" ? value : JSON.stringify(value))}`);
      const target = `${path.replace(/:\w+/g, () => parameter)}?${search.join("&")}`;
      const reply = await plane.request(method, target, {
        token: "access" in route ? plane.adminToken : agent.token,
        body: method === "GET" ? undefined : JSON.stringify(body),
      });
      expect(reply.status, JSON.stringify([target, body, plane.logs.at(-1)])).toBeLessThan(500);
    }
  });
});
