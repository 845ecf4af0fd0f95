import { describe, expect, it } from "vitest";
import { randomSecret } from "../support/plane.ts";
import { CODE, failed, startAccount, unique } from "./account.ts";

const { fake, plane, agent, expectRefused } = await startAccount();
const { workers } = fake;
const bot = await agent();

const mode = { type: "plain_text", name: "MODE", text: "fast" };
const secret = { type: "secret_text", name: "STRIPE_KEY", text: randomSecret() };
const cache = { type: "kv_namespace", name: "CACHE", namespace_id: randomSecret(16) };
const data = { type: "d1", name: "DB", database_id: crypto.randomUUID() };
const queue = { type: "queue", name: "JOBS", queue_name: "jobs" };

function existing(bindings = [], settings = {}) {
  const name = unique();
  workers.put(name, { bindings, ...settings });
  return name;
}

const liveBindings = (name) => new Set(workers.live(name).metadata.bindings);

describe("deploy", () => {
  it("creates a Worker, with a recent runtime, once a person approves", async () => {
    const args = { name: unique(), modules: CODE, bindings: [mode], message: "first" };
    const request = await bot.ask("deploy_worker", args);
    expect(request.text).toContain(`+${CODE[0].content}`);
    expect(request.text).toMatch(/\+MODE \(plain_text\).*fast/);
    expect(fake.writes).toEqual([]);

    await plane.approve(request.id);
    const reply = await bot.request("POST", `/v1/approvals/${request.id}/run`);
    const { id, metadata } = workers.live(args.name);
    expect(reply.data).toMatchObject({ created: true, version_id: id });
    expect(metadata).toMatchObject({
      compatibility_date: "2026-12-01",
      bindings: [mode],
      annotations: { "workers/message": "first" },
    });
  });

  it("keeps every binding, secret, asset and setting that the caller did not mention", async () => {
    const bindings = [
      ...[mode, secret, cache, data, queue],
      { type: "json", name: "LIMITS", json: { most: 3 } },
      { type: "service", name: "AUTH", service: existing(), entrypoint: "Check" },
      { type: "durable_object_namespace", name: "ROOMS", class_name: "Room" },
    ];
    const settings = {
      compatibility_date: "2025-03-04",
      compatibility_flags: ["nodejs_compat"],
      limits: { cpu_ms: 50 },
      placement: { mode: "smart" },
      cache_options: { enabled: true },
      exports: { Room: { type: "durable-object", storage: "sqlite" } },
      containers: [{ class_name: "Room" }],
      logpush: true,
      observability: { enabled: true, head_sampling_rate: 0.5 },
      tags: ["team:web"],
      tail_consumers: [{ service: "logs" }],
    };
    const name = existing(bindings, { ...settings, assets: { jwt: "uploaded" } });

    await bot.run("deploy_worker", { name, modules: CODE });

    const live = workers.live(name);
    expect(await live.modules[0].text()).toBe(CODE[0].content);
    expect(liveBindings(name)).toEqual(new Set(bindings));
    expect(live).toMatchObject({ hasAssets: true, metadata: settings });
    expect(live.metadata.placement).toEqual(settings.placement);
  });

  it("shows old and new code, bindings and settings, and removes only what was asked", async () => {
    const name = existing([mode, cache, secret], { compatibility_flags: ["nodejs_compat"] });
    const changed = { ...mode, text: "slow" };
    const args = { name, modules: CODE, bindings: [changed], remove_bindings: ["CACHE"], compatibility_flags: [] };
    const { text } = await bot.ask("deploy_worker", args);
    for (const line of [
      /^-CACHE /m,
      /^-MODE.*fast/m,
      /^\+MODE.*slow/m,
      /^-compatibility_flags.*nodejs/m,
      /^-export default \{\};/m,
    ])
      expect(text).toMatch(line);

    await bot.run("deploy_worker", args);
    expect(liveBindings(name)).toEqual(new Set([changed, secret]));
  });

  it("shows all of the new code when the old cannot be read", async () => {
    fake.interfere = (line) => (line.endsWith("/content/v2") ? failed(403, 10000, "no") : undefined);
    expect((await bot.ask("deploy_worker", { name: existing(), modules: CODE })).text).toContain(CODE[0].content);
  });

  it("asks again if the Worker changed after the approval", async () => {
    const args = { name: existing(), modules: CODE };
    await plane.approve((await bot.ask("deploy_worker", args)).id);
    workers.put(args.name);
    expectRefused(await bot.call("deploy_worker", args), { code: "APPROVAL_REQUIRED" });
  });

  it("needs a grant on each resource that the Worker keeps or gains", async () => {
    const peer = existing();
    const name = existing([cache, data, { type: "service", name: "PEER", service: peer }]);
    const args = { name, modules: CODE, bindings: [{ type: "r2_bucket", name: "FILES", bucket_name: "files" }] };
    const needed = [
      `worker:${name}`,
      `kv:${cache.namespace_id}`,
      `d1:${data.database_id}`,
      `worker:${peer}`,
      "r2:files",
    ];
    for (const missing of needed) {
      const partly = await agent(needed.filter((resource) => resource !== missing));
      const denial = { source: "default-deny", message: expect.stringContaining(missing) };
      expectRefused(await partly.call("deploy_worker", args), denial);
    }
    await (await agent(needed)).run("deploy_worker", args);
  });

  it("runs a preview Worker unattended, until it is bound to production data", async () => {
    await plane.must("POST", "/admin/environments", {
      id: "previews",
      resource: "worker:preview-*",
      environment: "development",
    });
    const previewer = await agent("*", { tool: "cloudflare.deploy_worker" });
    const args = { name: "preview-1", modules: CODE };
    expect((await previewer.call("deploy_worker", { ...args, bindings: [data] })).error.code).toBe("APPROVAL_REQUIRED");
    expect((await previewer.call("deploy_worker", args)).ok).toBe(true);
  });

  it("keeps what is live, not what a newer version holds", async () => {
    const json = { type: "json", name: "LIMITS", json: 1 };
    const name = existing([mode, json, secret], { compatibility_date: "2025-01-01" });
    workers.upload(name, { bindings: [cache, queue, { ...json, json: 2 }, secret], compatibility_date: "2026-01-01" });
    expect((await bot.ask("deploy_worker", { name, modules: CODE })).text).toContain("Secret values and static assets");

    await bot.run("deploy_worker", { name, modules: CODE });
    expect(liveBindings(name)).toEqual(new Set([mode, json, secret]));
    expect(workers.live(name).metadata.compatibility_date).toBe("2025-01-01");
  });

  it("takes no exports from a version that is not live", async () => {
    const name = existing();
    workers.upload(name, { exports: { Room: { type: "durable-object", state: "deleted" } } });
    await bot.run("deploy_worker", { name, modules: CODE });
    expect(workers.live(name).metadata.exports).toBeUndefined();
  });

  it.each([secret, queue, { type: "assets", name: "FILES" }])(
    "refuses to lose a live $type that the newest version lacks",
    async (binding) => {
      const name = existing([binding]);
      workers.upload(name);
      const refusal = { code: "UPSTREAM_CONFLICT", message: expect.stringContaining(binding.name) };
      expectRefused(await bot.call("deploy_worker", { name, modules: CODE }), refusal);
    },
  );

  it.each([
    [{ remove_bindings: ["STRIPE_KEY"] }, "is a secret"],
    [{ bindings: [{ ...mode, name: "STRIPE_KEY" }] }, "is a secret"],
    [{ remove_bindings: ["CAHCE"] }, "no binding named CAHCE"],
    [{ modules: [...CODE, { name: "a.wasm", content: "not base64!" }] }, "expected base64"],
  ])("refuses %j before anyone is asked", async (more, message) => {
    const reply = await bot.call("deploy_worker", { name: existing([secret]), modules: CODE, ...more });
    expectRefused(reply, { code: "INVALID_ARGUMENTS", message: expect.stringContaining(message) });
  });

  it.each([
    [404, "UPSTREAM_ERROR"],
    [500, "UPSTREAM_ERROR"],
    [429, "UPSTREAM_THROTTLED"],
  ])("does not take a Worker for new when its settings answer %i", async (status, code) => {
    fake.interfere = (line) => (line.endsWith("/settings") ? failed(status, 1, "no") : undefined);
    expectRefused(await bot.call("deploy_worker", { name: existing([secret]), modules: CODE }), { code });
  });

  it("reports an upload whose answer was lost as unknown, and sends it once", async () => {
    fake.interfere = (line, proceed) => (line.startsWith("PUT") ? proceed().then(() => Promise.reject()) : undefined);
    const reply = await bot.attempt("deploy_worker", { name: existing(), modules: CODE });
    expect(reply.error).toMatchObject({ code: "OUTCOME_UNKNOWN", operation_id: expect.any(String) });
    expect(fake.writes).toHaveLength(1);
  });
});

describe("promotion and rollback", () => {
  it("promotes what CI uploaded, in steps, and goes back", async () => {
    const name = existing([mode, queue]);
    const first = workers.live(name).id;
    const { id } = workers.upload(name, { bindings: [cache, queue], annotations: { "workers/message": "build 7" } });
    const { text } = await bot.ask("promote_worker_version", { name, version_id: id, percentage: 10 });
    for (const line of [`-100% ${first}`, `+10% ${id}`, `+90% ${first}`, "build 7", "+CACHE", "-MODE"])
      expect(text).toContain(line);

    await bot.run("promote_worker_version", { name, version_id: id, percentage: 10 });
    await bot.run("promote_worker_version", { name, version_id: id });
    await bot.run("rollback_worker", { name, message: "errors" });

    const history = (await bot.run("list_worker_deployments", { name })).items;
    expect(history[0].message).toBe("errors");
    expect(history.map(({ versions }) => versions.flatMap(Object.values))).toEqual([
      [first, 100],
      [id, 100],
      [id, 10, first, 90],
      [first, 100],
    ]);
  });

  it("needs a grant on what the version is bound to", async () => {
    const name = existing();
    const reply = await (await agent(`worker:${name}`)).call("promote_worker_version", {
      name,
      version_id: workers.upload(name, { bindings: [data] }).id,
    });
    expectRefused(reply, { source: "default-deny" });
  });

  it("asks again if something else went live after the approval", async () => {
    const name = existing();
    workers.put(name);
    await plane.approve((await bot.ask("rollback_worker", { name })).id);
    workers.put(name);
    expectRefused(await bot.call("rollback_worker", { name }), { code: "APPROVAL_REQUIRED" });
  });

  it("gives the rest of the traffic only to a version that has some", async () => {
    const name = existing();
    const version_id = workers.live(name).id;
    const staged = { version_id: workers.upload(name, { bindings: [queue] }).id, percentage: 0 };
    workers.deploy(name, [{ version_id, percentage: 100 }, staged]);
    expectRefused(await bot.call("promote_worker_version", { name, version_id, percentage: 1 }), {
      field: "percentage",
    });
    expectRefused(await bot.call("promote_worker_version", { name, version_id: staged.version_id }), {
      code: "PERMISSION_DENIED",
    });
  });

  it("does not roll back to a version that was never live", async () => {
    const name = existing();
    expectRefused(await bot.call("rollback_worker", { name, version_id: workers.upload(name).id }), {
      field: "version_id",
    });
    expectRefused(await bot.call("rollback_worker", { name }), { code: "UPSTREAM_CONFLICT" });
  });

  it("does not roll back to a canary, which would ship it", async () => {
    const name = existing();
    const version_id = workers.upload(name).id;
    workers.deploy(name, [
      { version_id: workers.live(name).id, percentage: 99 },
      { version_id, percentage: 1 },
    ]);
    expectRefused(await bot.call("rollback_worker", { name, version_id }), { field: "version_id" });
  });

  it("restores earlier secrets only when forced, and tells the approver", async () => {
    const name = existing([secret]);
    workers.changeSecret(name, secret.name, randomSecret());
    const refused = await bot.attempt("rollback_worker", { name });
    expect(refused.error).toMatchObject({ code: "UPSTREAM_CONFLICT", hint: expect.stringContaining("force") });
    expect((await bot.ask("rollback_worker", { name, force: true })).text).toContain("earlier values");
    await bot.run("rollback_worker", { name, force: true });
    expect(liveBindings(name)).toEqual(new Set([secret]));
  });
});

describe("secrets", () => {
  it("sets, lists and deletes one, and its value is nowhere but in the Worker", async () => {
    const args = { name: existing([mode]), variable: "STRIPE_KEY", value: `correct horse ${randomSecret(6)}` };
    const { name, variable, value } = args;
    fake.interfere = (line) => (line.startsWith("PUT") ? failed(400, 10021, `cannot take ${value}`) : undefined);
    expect((await bot.attempt("set_worker_secret", args)).error.code).toBe("UPSTREAM_REJECTED");
    fake.reset();

    expect(await bot.run("set_worker_secret", args)).toEqual({ name, variable, created: true });
    expect(liveBindings(name)).toEqual(new Set([mode, { ...secret, text: value }]));
    expect((await bot.run("list_worker_secrets", { name })).items).toEqual([{ name: variable, type: "secret_text" }]);
    expect([await plane.dump(), ...plane.logs, ...plane.replies].join()).not.toContain(value);

    await bot.run("delete_worker_secret", { name, variable });
    expect(liveBindings(name)).toEqual(new Set([mode]));
  });

  it("does not let an approval for one value set another", async () => {
    const args = { name: existing(), variable: "A", value: "one" };
    await plane.approve((await bot.ask("set_worker_secret", args)).id);
    expectRefused(await bot.call("set_worker_secret", { ...args, value: "two" }), { code: "APPROVAL_REQUIRED" });
  });

  it("is no way to ship a version that nobody promoted, or to replace a binding", async () => {
    const name = existing([cache]);
    expectRefused(await bot.call("set_worker_secret", { name, variable: "CACHE", value: "b" }), { field: "variable" });
    workers.upload(name);
    expectRefused(await bot.call("set_worker_secret", { name, variable: "A", value: "b" }), {
      code: "UPSTREAM_CONFLICT",
    });
  });
});

it.each([
  ["get_worker", {}],
  ["list_worker_versions", {}],
  ["list_worker_deployments", {}],
  ["list_worker_secrets", {}],
  ["deploy_worker", { modules: CODE }],
])("judges %s on a Worker's id by the rules for its name", async (tool, more) => {
  const name = existing();
  const args = { name: workers.get(name).tag, ...more };
  const barred = await agent();
  await barred.grant({ tool: "cloudflare.*", resource: `worker:${name}`, effect: "deny" });
  expectRefused(await barred.call(tool, args), { code: "PERMISSION_DENIED" });
  expectRefused(await bot.call(tool, args), { code: "INVALID_ARGUMENTS", field: "name" });
});

it("leaves deletion to an admin, who previews it first", async () => {
  const name = existing([data]);
  expectRefused(await bot.call("delete_worker", { name }), { code: "MANUAL_ONLY" });
  const run = (more) => plane.must("POST", "/admin/tools/cloudflare.delete_worker", { arguments: { name }, ...more });
  const preview = await run();
  expect(JSON.stringify(preview)).toContain(data.database_id);
  expect(fake.writes).toEqual([]);
  await run({ fingerprint: preview.fingerprint });
  expect(workers.find(name)).toBeUndefined();
});

it("reads metadata under a development grant, hiding only a credential saved as a variable", async () => {
  const name = existing([mode, secret, cache, { ...mode, name: "API_TOKEN" }]);
  const reader = await agent("*", { environment_scope: "development" });
  const { data: worker } = await reader.call("get_worker", { name });
  expect(worker.bindings).toContainEqual({ name: "CACHE", type: "kv_namespace", resource: `kv:${cache.namespace_id}` });
  expect(worker.variables).toEqual({ MODE: "fast", API_TOKEN: expect.stringContaining("plane-redacted") });
  expect((await reader.call("list_worker_versions", { name })).data.items).toMatchObject([
    { id: worker.live[0].version_id },
  ]);
  expect((await reader.call("get_worker", { name: "absent" })).error.code).toBe("UPSTREAM_NOT_FOUND");
  expectRefused(await reader.call("deploy_worker", { name, modules: CODE }), { source: "default-deny" });
});
