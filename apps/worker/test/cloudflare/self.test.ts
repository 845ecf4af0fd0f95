import { describe, expect, it } from "vitest";
import { CODE, HOSTNAME, startAccount, unique } from "./account.ts";

// One test for each road by which a Cloudflare token could change the plane. The agent holds every grant there is.

const { fake, plane, planeDatabaseId, agent, expectRefused } = await startAccount();
const { workers, zones } = fake;
const bot = await agent();
const planeData = { type: "d1", name: "DATA", database_id: planeDatabaseId };
const planeTag = workers.get("tool-plane").tag;

async function expectSelfDenied(tool, args) {
  expectRefused(await bot.call(tool, args), { code: "PERMISSION_DENIED", source: "policy:no-self-deploy" });
  const rows = await plane.audit({ agent_id: bot.id });
  expect(rows.at(-1)).toMatchObject({ tool_id: `cloudflare.${tool}`, decision: "deny", status: "denied" });
}

const deploy = (name, more = {}) => expectSelfDenied("deploy_worker", { name, modules: CODE, ...more });

function workerWith(...bindings) {
  const name = unique();
  workers.put(name, { bindings });
  return name;
}

describe("the plane's Worker", () => {
  describe.each([
    ["its name", "tool-plane"],
    ["capitals and spaces", " Tool-Plane "],
    ["its id", planeTag],
    ["its id as a UUID", planeTag.replace(/(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-").toUpperCase()],
  ])("by %s", (_spelling, name) => {
    it.each([
      ["deploy_worker", { modules: CODE }],
      ["promote_worker_version", { version_id: workers.live("tool-plane").id }],
      ["rollback_worker", {}],
      ["set_worker_secret", { variable: "ADMIN_TOKEN", value: "chosen by the agent" }],
      ["delete_worker_secret", { variable: "ADMIN_TOKEN" }],
    ])("cannot be changed with %s", (tool, args) => expectSelfDenied(tool, { name, ...args }));

    it("cannot be deleted by an admin's manual run", async () => {
      const reply = await plane.admin("POST", "/admin/tools/cloudflare.delete_worker", { arguments: { name } });
      expectRefused(reply, { code: "PERMISSION_DENIED", source: "policy:no-self-deploy" });
    });
  });

  it("is refused by name before anything is asked of Cloudflare, and nobody is asked to approve", async () => {
    await deploy("tool-plane");
    expect(fake.received).toEqual([]);
    expect((await plane.must("GET", "/admin/approvals?status=pending")).items).toEqual([]);
  });

  it("is known by its database after a rename, even to a deploy that would drop that binding", async () => {
    const renamed = workerWith(planeData);
    await deploy(renamed, { remove_bindings: ["DATA"] });
    await expectSelfDenied("set_worker_secret", { name: renamed, variable: "ADMIN_TOKEN", value: "chosen" });
    await deploy(unique(), { bindings: [{ type: "service", name: "PLANE", service: renamed }] });
  });

  it("stays denied under an exact grant and a rule that makes it development", async () => {
    await bot.grant({ tool: "cloudflare.deploy_worker", resource: "worker:tool-plane" });
    await plane.must("POST", "/admin/environments", {
      id: "low",
      resource: "worker:tool-plane",
      environment: "development",
    });
    await deploy("tool-plane");
  });

  it("shows its metadata, but not its variables", async () => {
    expect(await bot.run("get_worker", { name: "tool-plane" })).toMatchObject({ name: "tool-plane", variables: null });
    expect(await bot.run("get_worker", { name: workerWith(planeData) })).toMatchObject({ variables: null });
  });
});

describe("another Worker", () => {
  it.each([
    ["the database", planeData],
    ["the database under the older field", { type: "d1", name: "DATA", id: planeDatabaseId }],
    [
      "the database in capitals, without dashes",
      { ...planeData, database_id: planeDatabaseId.toUpperCase().replaceAll("-", "") },
    ],
    ["the Worker as a service", { type: "service", name: "PLANE", service: "TOOL-PLANE" }],
    ["the Worker by id", { type: "service", name: "PLANE", service: planeTag }],
    [
      "a Durable Object of the Worker",
      { type: "durable_object_namespace", name: "DO", class_name: "A", script_name: "tool-plane" },
    ],
  ])("cannot be bound to %s, keep that binding, or be promoted or rolled back to it", async (_road, binding) => {
    await deploy(unique(), { bindings: [binding] });
    await deploy(workerWith(binding));

    const clean = workerWith();
    await expectSelfDenied("promote_worker_version", {
      name: clean,
      version_id: workers.upload(clean, { bindings: [binding] }).id,
    });

    const cleaned = workerWith(binding);
    workers.put(cleaned);
    await expectSelfDenied("rollback_worker", { name: cleaned });
  });

  it.each([
    [
      "the database behind a decoy",
      { type: "d1", name: "DATA", database_id: crypto.randomUUID(), id: planeDatabaseId },
    ],
    ["a database by name", { type: "d1", name: "DATA", database_id: "tool-plane" }],
    [
      "a Durable Object by namespace id alone",
      { type: "durable_object_namespace", name: "DO", namespace_id: planeTag },
    ],
    ["a workflow of the Worker", { type: "workflow", name: "FLOW", workflow_name: "a", script_name: "tool-plane" }],
    [
      "the Worker as an outbound",
      { type: "dispatch_namespace", name: "D", namespace: "a", outbound: { worker: { service: "tool-plane" } } },
    ],
  ])("cannot get new code while it holds %s", (_road, binding) => deploy(workerWith(binding)));

  it("cannot inherit the database from a version that is not live", async () => {
    const name = workerWith();
    workers.upload(name, { bindings: [planeData] });
    await deploy(name);
  });

  it("cannot leave a share of its traffic on a version that is bound to the plane", async () => {
    const name = workerWith({ type: "service", name: "PLANE", service: "tool-plane" });
    await expectSelfDenied("promote_worker_version", { name, version_id: workers.upload(name).id, percentage: 50 });
  });

  it("is judged again when its approval is spent", async () => {
    const name = workerWith();
    await plane.approve((await bot.ask("deploy_worker", { name, modules: CODE })).id);
    workers.put(name, { bindings: [planeData] });
    await deploy(name);
  });

  it.each([
    { type: "inherit", name: "DATA", version_id: crypto.randomUUID() },
    { type: "secrets_store_secret", name: "SHARED", store_id: "a", secret_name: "ADMIN_TOKEN" },
    { type: "dispatch_namespace", name: "ALL", namespace: "a" },
    { type: "d1", name: "DATA", database_id: crypto.randomUUID(), id: planeDatabaseId },
    { type: "durable_object_namespace", name: "DO", class_name: "A", namespace_id: planeTag },
    { type: "D1", name: "DATA", database_id: planeDatabaseId },
  ])("cannot be given a $type binding that no grant can speak for", async (binding) => {
    const reply = await bot.call("deploy_worker", { name: unique(), modules: CODE, bindings: [binding] });
    expectRefused(reply, { code: "INVALID_ARGUMENTS" });
  });

  it("cannot gain a Secrets Store binding by promotion or rollback", async () => {
    const shared = { type: "secrets_store_secret", name: "SHARED", store_id: "a", secret_name: "ADMIN_TOKEN" };
    const name = workerWith(shared);
    workers.put(name, { bindings: [{ ...shared, secret_name: "HARMLESS" }] });
    const refusal = { code: "PERMISSION_DENIED", message: expect.stringContaining("secrets_store_secret") };
    expectRefused(await bot.call("rollback_worker", { name }), refusal);
    const version_id = workers.upload(name, { bindings: [shared] }).id;
    expectRefused(await bot.call("promote_worker_version", { name, version_id }), refusal);
  });

  it.each(["tail_consumers", "logpush", "routes", "keep_bindings", "migrations"])(
    "cannot be given %s",
    async (field) => {
      expectRefused(await bot.call("deploy_worker", { name: unique(), modules: CODE, [field]: [] }), {
        code: "INVALID_ARGUMENTS",
      });
    },
  );

  it.each([`${HOSTNAME}/v1/*`, "*.example.com/*"])("cannot get new code while it has the route %s", async (pattern) => {
    const name = workerWith();
    workers.get(name).routes.push(pattern);
    await deploy(name);
  });

  it("cannot get new code while it serves the plane's Custom Domain", async () => {
    const front = workerWith({ type: "service", name: "PLANE", service: "tool-plane" });
    workers.domains.set(HOSTNAME, front);
    await deploy(front, { remove_bindings: ["PLANE"] });
    workers.domains.set(HOSTNAME, "tool-plane");
  });

  it("cannot get new code while it receives the plane's logs", async () => {
    const tail = workerWith();
    workers.get("tool-plane").settings.tail_consumers = [{ service: tail }];
    await deploy(tail);
  });

  it.each([
    ["a stream of the plane's logs", "tool-plane", "streaming_tail_consumers"],
    ["the logs of a Worker in front of the plane", "front", "tail_consumers"],
  ])("cannot get new code while it receives %s", async (_what, producer, kind) => {
    workers.put("front");
    workers.get("front").routes = [`${HOSTNAME}/*`];
    const tail = workerWith();
    workers.get(producer).settings[kind] = [{ service: tail }];
    await deploy(tail);
  });

  it("cannot be bound to a Worker whose live version, but not its newest, holds the database", async () => {
    const peer = workerWith(planeData);
    workers.upload(peer);
    await deploy(unique(), { bindings: [{ type: "service", name: "PEER", service: peer }] });
  });

  it("cannot gain a Secrets Store binding by being promoted for the first time", async () => {
    const name = unique();
    const bindings = [{ type: "secrets_store_secret", name: "SHARED", store_id: "a", secret_name: "ADMIN_TOKEN" }];
    const version_id = workers.upload(name, { bindings }).id;
    expectRefused(await bot.call("promote_worker_version", { name, version_id }), { code: "PERMISSION_DENIED" });

    await bot.run("deploy_worker", { name, modules: CODE });
    expect(workers.live(name).metadata.bindings).toEqual([]);
  });

  it("is deployed when it is only near the plane", async () => {
    const name = "tool-plane-docs";
    workers.put(name, { bindings: [{ ...planeData, database_id: crypto.randomUUID() }] });
    workers.get(name).routes.push("docs.example.com/*");
    await bot.run("deploy_worker", { name, modules: CODE });
    expect(fake.writes).toEqual([`PUT /workers/scripts/${name}`]);
  });
});

describe("the plane's database", () => {
  it.each([planeDatabaseId, ` ${planeDatabaseId.toUpperCase()}`, planeDatabaseId.replaceAll("-", "")])(
    "cannot be queried under spelling %#",
    (database_id) => expectSelfDenied("query_d1", { database_id, sql: "SELECT * FROM agents" }),
  );

  it.each([
    ["its name", "query_d1", { database_id: "tool-plane", sql: "SELECT 1" }],
    ["a path in an id", "query_d1", { database_id: `${crypto.randomUUID()}/../${planeDatabaseId}`, sql: "SELECT 1" }],
    [
      "a path in a KV key",
      "delete_kv_value",
      { namespace_id: planeTag, key: `../../../../../d1/database/${planeDatabaseId}` },
    ],
  ])("cannot be reached by %s", async (_road, tool, args) => {
    expectRefused(await bot.call(tool, args), { code: "INVALID_ARGUMENTS" });
  });
});

describe("the plane's hostname", () => {
  const stored = zones.add("example.com");
  const zone = stored.name;
  const own = zones.write(stored, { name: HOSTNAME, type: "AAAA", content: "100::", proxied: true });
  const other = zones.write(stored, { name: "www", type: "A", content: "192.0.2.1" });
  const apex = zones.write(stored, { name: "@", type: "TXT", content: "hello" });

  it.each([
    ["plane", "A"],
    ["PLANE.example.com.", "CNAME"],
    ["ｐｌａｎｅ", "A"],
    ["*", "A"],
    ["_acme-challenge.plane", "TXT"],
    ["_validation-persist", "TXT"],
    ["_ujmmovf2vn55tgye._acme-challenge", "TXT"],
    [`_${planeTag}`, "CNAME"],
    ["@", "CAA"],
  ])("cannot get the record %s %s", (name, type) =>
    expectSelfDenied("create_dns_record", { zone, name, type, content: "x" }),
  );

  it("cannot have its record changed, renamed or deleted by id", async () => {
    await expectSelfDenied("update_dns_record", { zone, record_id: own.id, proxied: false });
    await expectSelfDenied("update_dns_record", { zone, record_id: own.id, name: "elsewhere" });
    await expectSelfDenied("delete_dns_record", { zone, record_id: own.id });
  });

  it("cannot have another record moved or turned onto it", async () => {
    await expectSelfDenied("update_dns_record", { zone, record_id: other.id, name: "plane" });
    await expectSelfDenied("update_dns_record", { zone, record_id: apex.id, type: "NS" });
  });

  it("cannot be named inside a record's data", async () => {
    const data = { service: "_a", proto: "_tcp", name: HOSTNAME, port: 1, priority: 1, weight: 1, target: zone };
    expectRefused(await bot.call("create_dns_record", { zone, name: "www", type: "SRV", data }), { field: "data" });
  });

  it("cannot be purged by name", () =>
    expectSelfDenied("purge_cache", { zone, files: [`https://${HOSTNAME}/health`] }));

  it("leaves the rest of its zone open", async () => {
    expect(await bot.run("update_dns_record", { zone, record_id: other.id, ttl: 300 })).toMatchObject({ ttl: 300 });
  });
});
