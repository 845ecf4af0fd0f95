import { describe, expect, it } from "vitest";
import { provider } from "./host.ts";

const { parse } = provider();
const uuid = crypto.randomUUID();
const hex = uuid.replaceAll("-", "");
const entry = { name: "index.js", content: "" };
const deploy = (more) => ({ name: "app", modules: [entry], ...more });
const record = (more) => ({ zone: "example.com", name: "www", type: "A", content: "192.0.2.1", ...more });
const purge = (more) => ({ zone: "example.com", ...more });

describe("one thing has one spelling", () => {
  it.each([
    ["get_worker", { name: " My-App\n" }, { name: "my-app" }],
    ["query_d1", { database_id: hex.toUpperCase(), sql: "SELECT 1" }, { database_id: uuid }],
    ["list_kv_keys", { namespace_id: uuid.toUpperCase() }, { namespace_id: hex }],
    [
      "create_dns_record",
      record({ zone: "Example.COM.", type: "a" }),
      { zone: "example.com", name: "www.example.com", type: "A" },
    ],
    [
      "create_dns_record",
      record({ name: "@", ttl: "300", proxied: "true" }),
      { name: "example.com", ttl: 300, proxied: true },
    ],
    ["create_dns_record", record({ name: "WWW.example.com." }), { name: "www.example.com", ttl: 1 }],
    ["create_dns_record", record({ name: "notexample.com" }), { name: "notexample.com.example.com" }],
    ["create_dns_record", record({ name: "*.Bücher" }), { name: "*.xn--bcher-kva.example.com" }],
    ["create_dns_record", record({ name: "ｐlane。example。com。" }), { name: "plane.example.com" }],
    ["create_dns_record", record({ zone: "2.0.192.in-addr.arpa", name: "5" }), { name: "5.2.0.192.in-addr.arpa" }],
    ["purge_cache", purge({ prefixes: ["https://example.com/a/"] }), { prefixes: ["example.com/a/"] }],
    ["deploy_worker", deploy({ modules: JSON.stringify([{ ...entry, name: "./index.js" }]) }), { modules: [entry] }],
  ])("%s %j", (tool, given, parsed) => {
    expect(parse(tool, given)).toMatchObject(parsed);
  });

  it("reads a D1 binding the same under either field", () => {
    const [first, ...rest] = [
      { database_id: uuid },
      { id: hex },
      { id: uuid, database_id: hex },
      { id: null, database_id: uuid },
    ].map((ids) => parse("deploy_worker", deploy({ bindings: [{ type: "d1", name: "DB", ...ids }] })).bindings);
    expect(first).toEqual([{ type: "d1", name: "DB", database_id: uuid }]);
    for (const other of rest) expect(other).toEqual(first);
  });

  it("leaves data as it is", () => {
    const given = { namespace_id: hex, key: " A/b ", value: ' {"a": 1}\r\n' };
    expect(parse("put_kv_value", given)).toMatchObject(given);
  });
});

it.each([
  ["get_worker", { name: "app/settings" }, /name.*Worker's name/],
  ["get_worker", { name: "%74ool-plane" }, /name.*Worker's name/],
  ["get_worker", { name: ".." }, /name.*Worker's name/],
  ["query_d1", { database_id: "my-database", sql: "SELECT 1" }, /database_id.*UUID/],
  ["get_kv_value", { namespace_id: hex, key: ".." }, /key.*whole part/],
  ["get_kv_value", { namespace_id: hex, key: "a/../../b" }, /key.*whole part/],
  ["get_kv_value", { namespace_id: hex, key: "é".repeat(257) }, /key.*512 bytes/],
  ["put_kv_value", { namespace_id: hex, key: "a", value: "", expiration_ttl: 59 }, /expiration_ttl/],
  ["list_dns_records", { zone: hex }, /zone.*example.com/],
  ["list_dns_records", { zone: "contains:example.com" }, /zone/],
  ["create_dns_record", record({ name: "\\112lane" }), /name.*DNS name/],
  ["create_dns_record", record({ name: "%70lane" }), /name.*DNS name/],
  ["create_dns_record", record({ name: "a.*.b" }), /name.*DNS name/],
  ["create_dns_record", record({ name: "plane.example.com.." }), /name.*DNS name/],
  ["create_dns_record", record({ content: undefined }), /content.*data/],
  ["update_dns_record", { zone: "example.com", record_id: hex }, /at least one field/],
  ["purge_cache", purge({ purge_everything: false }), /exactly one/],
  ["purge_cache", purge({ tags: ["a"], purge_everything: true }), /exactly one/],
  ["purge_cache", purge({ files: ["https://example.com@other.org/"] }), /in the zone/],
  ["purge_cache", purge({ files: ["/logo.png"] }), /files\[0\].*full URL/],
  ["set_worker_secret", { name: "app", variable: "A", value: "x".repeat(5121) }, /value.*5 KiB/],
  ["deploy_worker", deploy({ modules: [{ ...entry, name: "index.ts" }] }), /nothing is compiled/],
  ["deploy_worker", deploy({ modules: [entry, { ...entry, name: "metadata" }] }), /modules\[1\].name/],
  ["deploy_worker", deploy({ modules: [{ ...entry, name: 'a"; name="metadata.js' }] }), /relative path/],
  ["deploy_worker", deploy({ modules: [{ ...entry, name: "../a.js" }] }), /relative path/],
  ["deploy_worker", deploy({ modules: [{ ...entry, name: "a.wasm" }, entry] }), /the entry/],
  ["deploy_worker", deploy({ modules: [entry, entry] }), /same name/],
  ["deploy_worker", deploy({ compatibility_date: "2026-13-01" }), /compatibility_date/],
  ["deploy_worker", deploy({ bindings: [{ type: "d1", name: "DB" }] }), /one database/],
  ["deploy_worker", deploy({ bindings: [{ type: "json", name: "A" }] }), /bindings\[0\].json/],
  ["deploy_worker", deploy({ bindings: [{ type: "secret_text", name: "A", text: "b" }] }), /set_worker_secret/],
  [
    "deploy_worker",
    deploy({ bindings: [{ type: "plain_text", name: "A", text: "" }], remove_bindings: ["A"] }),
    /twice/,
  ],
])("%s refuses bad input %#, naming the cause", (tool, given, message) => {
  expect(() => parse(tool, given)).toThrow(
    expect.objectContaining({ code: "INVALID_ARGUMENTS", message: expect.stringMatching(message) }),
  );
});
