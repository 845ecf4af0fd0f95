import Cloudflare from "cloudflare";
import { describe, expect, it } from "vitest";
import { answer } from "./fake/index.ts";
import { provider } from "./host.ts";

const COUNT = 200;
const { fake, env, host, handle } = provider();
const names = Array.from({ length: COUNT }, (_, index) => `n${String(index).padStart(3, "0")}`);

for (const name of names) {
  fake.workers.put(name);
  if (name !== "n000") fake.workers.put("n000");
  const zone = fake.zones.add(`${name}.com`);
  fake.zones.write(fake.zones.all[0], { name: zone.id, type: "TXT" });
  fake.storage.addNamespace(name);
  fake.storage.namespaces[0].entries.set(name, { value: new Uint8Array() });
  fake.storage.addDatabase(name);
  fake.storage.buckets.push({ name, objects: [] });
  fake.storage.buckets[0].objects.push({ key: name });
}
fake.zones.add("another-account.com", "another");

const namespace_id = fake.storage.namespaces[0].id;
const account_id = fake.accountId;
const official = new Cloudflare({ apiToken: fake.token, baseURL: env.CLOUDFLARE_API_URL, fetch: host.fetch });

async function walk(tool, args, next = (result) => [result.data.items, result.data.cursor]) {
  const all = [];
  let cursor = "";
  do {
    const [items, after] = next(await handle(tool, { ...args, cursor }));
    all.push(...items.map((item) => item.id ?? item.name));
    cursor = after;
  } while (cursor);
  return all;
}

describe.each([
  ["list_workers", {}, () => official.workers.scripts.list({ account_id })],
  ["list_worker_versions", { name: "n000" }, () => official.workers.scripts.versions.list("n000", { account_id })],
  ["list_worker_deployments", { name: "n000" }, () => fake.workers.get("n000").deployments],
  ["list_zones", {}, () => official.zones.list({ account: { id: account_id } })],
  ["list_dns_records", { zone: "n000.com" }, () => official.dns.records.list({ zone_id: fake.zones.all[0].id })],
  ["list_kv_namespaces", {}, () => official.kv.namespaces.list({ account_id })],
  ["list_kv_keys", { namespace_id }, () => official.kv.namespaces.keys.list(namespace_id, { account_id })],
  ["list_d1_databases", {}, () => official.d1.database.list({ account_id })],
  ["list_r2_buckets", {}, () => fake.storage.buckets],
  ["list_r2_objects", { bucket: "n000" }, () => official.r2.buckets.objects.list("n000", { account_id })],
])("%s", (tool, args, reference) => {
  const expected = async () =>
    (await Array.fromAsync(reference())).map((item) => item.id ?? item.uuid ?? item.name ?? item.key);

  it.each([33, 100])("gives every item once, in order, %i at a time", async (limit) => {
    const walked = await walk(tool, { ...args, limit });
    expect(walked).toHaveLength(COUNT);
    expect(walked).toEqual(await expected());
  });

  it("carries on from wherever the gateway cuts a page", async () => {
    const cutAtNine = ({ data, cursorAfter }) =>
      data.items.length > 9 ? [data.items.slice(0, 9), cursorAfter(9)] : [data.items, data.cursor];
    expect(await walk(tool, args, cutAtNine)).toEqual(await expected());
  });
});

it("follows a cursor past an empty page", async () => {
  const { fake, handle } = provider();
  fake.interfere = () => answer([], { cursor: "more" });
  expect((await handle("list_kv_keys", { namespace_id })).data).toEqual({ items: [], cursor: "0:more" });
});

it.each(["2", "0:x", "-1:"])("refuses the made-up cursor %s", async (cursor) => {
  expect((await handle("list_zones", { cursor })).error).toMatchObject({ code: "INVALID_ARGUMENTS", field: "cursor" });
});
