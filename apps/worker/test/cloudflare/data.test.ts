import { describe, expect, it } from "vitest";
import { failed, startAccount } from "./account.ts";

const { fake, plane, agent, expectRefused } = await startAccount();
const bot = await agent();
const bytes = (text) => new TextEncoder().encode(text);

describe("DNS", () => {
  const stored = fake.zones.add("shop.example");
  const zone = stored.name;
  const add = (name, more) => fake.zones.write(stored, { name, type: "A", content: "192.0.2.1", ...more });

  it("creates, finds and deletes a record by the zone's name", async () => {
    const { id } = await bot.run("create_dns_record", {
      zone: "Shop.Example",
      name: "@",
      type: "mx",
      content: "mail.example",
      priority: 10,
    });
    const { items } = (await bot.call("list_dns_records", { zone, name: "@", type: "MX" })).data;
    expect(items).toMatchObject([{ id, name: zone, content: "mail.example", priority: 10, ttl: 1 }]);
    expect((await bot.ask("delete_dns_record", { zone, record_id: id })).text).toContain('-content: "mail.example"');
    expect(await bot.run("delete_dns_record", { zone, record_id: id })).toMatchObject({
      content: "mail.example",
      deleted: true,
    });
    expect(stored.records).toEqual([]);
  });

  it("changes only the fields given, on an approval that is pinned to the old value", async () => {
    const record = add("www", { proxied: true, ttl: 300, comment: "web", tags: ["team:web"] });
    const args = { zone, record_id: record.id, content: "192.0.2.2" };
    const request = await bot.ask("update_dns_record", args);
    expect(request.text).toContain('-content: "192.0.2.1"\n+content: "192.0.2.2"');
    await plane.approve(request.id);

    record.content = "192.0.2.9";
    expectRefused(await bot.call("update_dns_record", args), { code: "APPROVAL_REQUIRED" });
    await bot.run("update_dns_record", args);
    expect(stored.records).toContainEqual({ ...record, content: args.content });
  });

  it("confines a grant to some hostnames, on both sides of a rename", async () => {
    const previews = await agent(`zone:${zone}`, { when: { hostname: ["*.preview.shop.example"] } });
    const [inside, outside] = [add("a.preview").id, add("api").id];
    for (const args of [
      { record_id: outside, name: "b.preview" },
      { record_id: inside, name: "b" },
      { record_id: outside, ttl: 60 },
    ])
      expectRefused(await previews.call("update_dns_record", { zone, ...args }), { source: "default-deny" });
    await previews.run("update_dns_record", { zone, record_id: inside, name: "b.preview" });
    await previews.run("delete_dns_record", { zone, record_id: inside });
  });

  it("does not reach a zone of another account", async () => {
    const args = { zone: fake.zones.add("other.example", "another").name, name: "a", type: "A", content: "192.0.2.1" };
    expectRefused(await bot.call("create_dns_record", args), { code: "UPSTREAM_NOT_FOUND" });
  });

  it("reports a clash as a conflict", async () => {
    const reply = await bot.attempt("create_dns_record", {
      zone,
      name: add("taken").name,
      type: "CNAME",
      content: "a.example",
    });
    expect(reply.error.code).toBe("UPSTREAM_CONFLICT");
  });

  it("purges what the approver saw", async () => {
    const files = ["https://www.shop.example/logo.png"];
    expect((await bot.ask("purge_cache", { zone, files })).text).toContain(files[0]);
    await bot.run("purge_cache", { zone, files, purge_everything: false });
    await bot.run("purge_cache", { zone, purge_everything: true });
    expect(stored.purges).toEqual([{ files }, { purge_everything: true }]);
  });

  it("passes on throttling, and success: false with a 200", async () => {
    fake.interfere = (line) => (line.startsWith("POST") ? failed(200, 1107, "Unable to purge") : undefined);
    expect(await bot.attempt("purge_cache", { zone, tags: ["a"] })).toMatchObject({ status: 422, ok: false });
    fake.interfere = () => failed(429, 971, "Please wait", { "retry-after": "42" });
    const { error, headers } = await bot.call("list_zones", {});
    expect([error.code, headers.get("retry-after")]).toEqual(["UPSTREAM_THROTTLED", "42"]);
  });
});

describe("KV", () => {
  const { id: namespace_id, entries } = fake.storage.addNamespace("settings");
  const inAnHour = Math.floor(Date.now() / 1000) + 3600;

  it.each([
    ["a/b?c=%2F#d é", "line\nline\r\n", "utf-8"],
    ["empty", "", "utf-8"],
    ["marked", "\ufeffwith a byte order mark", "utf-8"],
    ["envelope", '{"success":false,"errors":[]}', "utf-8"],
    ["logo.png", Buffer.from([0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0, 0xff]).toString("base64"), "base64"],
  ])("gives back the same bytes for %s", async (key, value, encoding) => {
    await bot.run("put_kv_value", { namespace_id, key, value, encoding });
    expect(Buffer.from(entries.get(key).value)).toEqual(Buffer.from(value, encoding));
    expect(await bot.run("get_kv_value", { namespace_id, key })).toMatchObject({ name: key, value, encoding });
  });

  it("keeps a key's expiry and metadata unless told otherwise", async () => {
    const args = { namespace_id, key: "flag", value: "on" };
    entries.set("flag", { value: bytes("off"), expiration: inAnHour, metadata: { by: "ann" } });
    expect((await bot.ask("put_kv_value", args)).text).toMatch(/^-off$[\s\S]*^\+on$/m);
    await bot.run("put_kv_value", args);
    expect(entries.get("flag")).toEqual({ value: bytes("on"), expiration: inAnHour, metadata: { by: "ann" } });
    await bot.run("put_kv_value", { ...args, expiration_ttl: 0, metadata: {} });
    expect(entries.get("flag")).toEqual({ value: bytes("on"), metadata: {} });
  });

  it("rewrites a key that is about to expire, which still expires", async () => {
    entries.set("soon", { value: bytes("a"), expiration: inAnHour - 3570 });
    await bot.run("put_kv_value", { namespace_id, key: "soon", value: "b" });
    expect(entries.get("soon").expiration).toBeLessThan(inAnHour);
  });

  it.each(["put_kv_value", "delete_kv_value"])("pins %s to the old value", async (tool) => {
    const args = { namespace_id, key: tool, ...(tool === "put_kv_value" && { value: "new" }) };
    entries.set(tool, { value: bytes("old") });
    await plane.approve((await bot.ask(tool, args)).id);
    entries.set(tool, { value: bytes("changed") });
    expectRefused(await bot.call(tool, args), { code: "APPROVAL_REQUIRED" });
    await bot.run(tool, args);
    expect(entries.get(tool)?.value).toEqual(args.value && bytes(args.value));
  });

  it("lets no credential out, and no mask in, through base64", async () => {
    entries.set("blob", { value: new Uint8Array([0xff, 0x20, ...bytes(fake.token)]) });
    expect((await bot.attempt("get_kv_value", { namespace_id, key: "blob" })).error.code).toBe("MASKED_CONTENT");
    const masked = { namespace_id, key: "blob", value: btoa("[plane-redacted:secret]"), encoding: "base64" };
    expectRefused(await bot.call("put_kv_value", masked), { code: "MASKED_CONTENT" });
  });

  it("serves a long value in pages, under a grant for some keys only", async () => {
    const { id, entries } = fake.storage.addNamespace("pages");
    await plane.must("POST", "/admin/environments", { id: "pages", resource: `kv:${id}`, environment: "staging" });
    const reader = await agent(`kv:${id}`, { when: { entry: ["public/*"] } });
    const value = "a line of text\n".repeat(8000);
    entries.set("public/long", { value: bytes(value) });
    let page = { cursor: null };
    let read = "";
    do {
      page = (await reader.call("get_kv_value", { namespace_id: id, key: "public/long", cursor: page.cursor })).data;
      read += page.value;
    } while (page.cursor);
    expect(read).toBe(value);
    expectRefused(await reader.call("get_kv_value", { namespace_id: id, key: "private" }), { source: "default-deny" });
    expectRefused(await reader.call("list_kv_keys", { namespace_id: id }), { source: "default-deny" });
  });
});

describe("D1", () => {
  const { uuid: database_id, sqlite } = fake.storage.addDatabase("shop");
  sqlite.exec("CREATE TABLE users (name TEXT, password TEXT); INSERT INTO users VALUES ('ann', 'hunter2')");

  it("treats a SELECT as a write, shows it whole, and blanks secret columns", async () => {
    const args = { database_id, sql: "SELECT * FROM users WHERE name = ?", params: ["ann"] };
    const { text } = await bot.ask("query_d1", args);
    expect(text).toContain(args.sql);
    expect(text).toContain('?1 = "ann"');
    expect(fake.received).toEqual([]);
    expect(await bot.attempt("query_d1", args)).toMatchObject({
      operation_id: expect.any(String),
      data: { statements: [{ rows: [{ name: "ann", password: expect.stringContaining("plane-redacted") }] }] },
    });
  });

  it("gives a result for each statement, and SQLite's words for a bad one", async () => {
    const sql = "INSERT INTO users VALUES ('bob', ''); SELECT count(*) AS n FROM users";
    expect((await bot.run("query_d1", { database_id, sql })).statements).toMatchObject([
      { changes: 1 },
      { rows: [{ n: 2 }] },
    ]);
    const { error } = await bot.attempt("query_d1", { database_id, sql: "SELECT * FROM absent" });
    expect(error).toMatchObject({ code: "UPSTREAM_REJECTED", message: expect.stringContaining("no such table") });
  });
});

it("lists containers in development, and what they hold only in production, with no name blanked", async () => {
  const { id: namespace_id, entries } = fake.storage.addNamespace("sessions");
  entries.set("session/1", { value: bytes("") });
  fake.storage.buckets.push({ name: "files", jurisdiction: "eu", objects: [{ key: "a/b.png", size: 3 }] });
  const developer = await agent("*", { environment_scope: "development" });
  for (const tool of ["list_workers", "list_zones", "list_kv_namespaces", "list_d1_databases", "list_r2_buckets"]) {
    const reply = await developer.call(tool, {});
    expect(reply.ok).toBe(true);
    expect(JSON.stringify(reply.data)).not.toContain("plane-redacted");
  }
  for (const [tool, args, name] of [
    ["list_kv_keys", { namespace_id }, "session/1"],
    ["list_r2_objects", { bucket: "files", jurisdiction: "eu", prefix: "a/" }, "a/b.png"],
  ]) {
    expectRefused(await developer.call(tool, args), { source: "default-deny" });
    expect((await bot.run(tool, args)).items).toMatchObject([{ name }]);
  }
});

it.each([
  [429, 7429, "D1 DB storage operation exceeded timeout which caused object to be reset.", "OUTCOME_UNKNOWN"],
  [400, 7500, "D1_ERROR: Network connection lost.", "OUTCOME_UNKNOWN"],
  [400, 7500, "internal error; reference = 1", "OUTCOME_UNKNOWN"],
  [429, 7429, "D1 DB is overloaded. Too many requests queued.", "UPSTREAM_THROTTLED"],
  [400, 7500, "no such table: reset: SQLITE_ERROR", "UPSTREAM_REJECTED"],
])("knows whether SQL may have run when D1 answers %i, %i, %s", async (status, cause, message, code) => {
  fake.interfere = () => failed(status, cause, message);
  const reply = await bot.attempt("query_d1", { database_id: crypto.randomUUID(), sql: "DELETE FROM orders" });
  expect(reply.error.code).toBe(code);
});
