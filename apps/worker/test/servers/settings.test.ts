import { expect, it } from "vitest";
import { behind, planeForFile } from "./behind.ts";
import { setTier, toDevelopment, tool } from "./fake.ts";

const plane = planeForFile();

it("allows tier 1 only for a tool that an operator vouches for, whatever the server claims", async () => {
  const { name, server, agent, run } = await behind(plane, {
    tools: [tool("run", {}, { annotations: { readOnlyHint: true } })],
  });
  await toDevelopment(plane, name);
  expect((await setTier(plane, run, 1)).error.message).toContain("cannot be tier 1");

  await server.configure("run", { read_only: true });
  await setTier(plane, run, 1);
  expect(await agent.call(run, {})).toMatchObject({ ok: true });

  await server.configure("run", {});
  expect((await agent.call(run, {})).error.code).toBe("APPROVAL_REQUIRED");
});

const config = () => plane.must("GET", "/admin/config");
const resetTier = (name) => plane.admin("DELETE", `/admin/tools/${name}/tier`);

it("sets, changes and resets one tool's tier, from the next call and on the record", async () => {
  const { name, agent, run, fake } = await behind(plane);
  await toDevelopment(plane, name);
  await agent.grant({ tool: run });
  const before = await config();

  expect((await setTier(plane, run, 2)).data).toEqual({ id: run, tier: 2 });
  expect(await config()).toEqual({ ...before, version: before.version + 1, tiers: { ...before.tiers, [run]: 2 } });
  expect((await plane.admin("PUT", "/admin/config", before)).error.code).toBe("CONFLICT");
  expect((await agent.call(run, {})).ok).toBe(true);

  await setTier(plane, run, 4);
  expect((await agent.call(run, {})).error.code).toBe("MANUAL_ONLY");

  expect([(await resetTier(run)).ok, (await resetTier(run)).ok]).toEqual([true, true]);
  expect(await config()).toEqual({ ...before, version: before.version + 3 });
  expect((await agent.call(run, {})).error.code).toBe("APPROVAL_REQUIRED");
  expect(fake.calls()).toHaveLength(1);
  expect(await plane.audit({ resource: `tier:${run}` })).toMatchObject([
    { tool_id: "admin.set_tier", arguments: { before: null, after: { tier: 2 } } },
    { tool_id: "admin.set_tier", arguments: { before: { tier: 2 }, after: { tier: 4 } } },
    { tool_id: "admin.reset_tier", operator: "root", arguments: { before: { tier: 4 }, after: null } },
  ]);
});

it("resets a tier that has outlived its tool, and then knows no such tool", async () => {
  const { server, run } = await behind(plane);
  await setTier(plane, run, 4);
  await server.remove();

  expect((await setTier(plane, run, 2)).error.message).toContain("matches no tool");
  expect((await config()).tiers[run]).toBe(4);
  expect([(await resetTier(run)).status, (await resetTier(run)).status]).toEqual([200, 404]);
  expect((await config()).tiers[run]).toBeUndefined();
});

async function guardedByPath() {
  const setting = await behind(plane, { tools: [tool("run", { path: {} })] });
  await setting.server.configure("run", { facts: ["path"], read_only: true });
  await setting.agent.grant({ tool: setting.run, effect: "deny", when: { path: ["private/*"] } });
  return setting;
}

it("decides on an argument that serves as a fact, and denies where it cannot be read", async () => {
  const { agent, run, fake } = await guardedByPath();
  for (const path of ["private/a", ["docs/a", "private/a"], { nested: "private/a" }, [], undefined])
    expect((await agent.call(run, { path })).error.code).toBe("PERMISSION_DENIED");
  expect(fake.calls()).toEqual([]);

  expect((await agent.callApproved(run, { path: ["docs/a", 7] })).ok).toBe(true);
  expect((await plane.audit({ tool_id: run })).at(-1).targets).toMatchObject([{ facts: { path: ["docs/a", "7"] } }]);
});

it("lets no server shed a restriction by dropping a tool for a while, or renaming its argument", async () => {
  const { agent, run, fake, server } = await guardedByPath();
  fake.tools = [];
  expect(await server.refresh()).toMatchObject({ accepted: 0, waiting: 0 });
  expect(await server.tools()).toEqual([]);

  fake.tools = [tool("run", { file: {} })];
  await server.refresh();
  expect((await server.tools()).map(({ status, settings }) => [status, settings])).toEqual([
    ["new", { facts: ["path"] }],
  ]);
  await server.acceptAll();
  expect((await agent.call(run, { file: "private/a" })).error.code).toBe("PERMISSION_DENIED");
});

it.each([
  ["pth", "did you mean path?"],
  ["self", "for itself"],
  ["release", "for itself"],
  [" odd", "starting with a letter"],
])("refuses the fact %j", async (fact, cause) => {
  const { server } = await behind(plane, { tools: [tool("run", { path: {}, self: {}, release: {}, " odd": {} })] });
  const { error } = await server.configure("run", { facts: [fact] });
  expect(error.field).toBe("facts[0]");
  expect(`${error.message} ${error.hint}`).toContain(cause);
});

it("applies grants, limits and idempotency keys as to any tool", async () => {
  const { agent, run, fake } = await behind(plane);
  const stranger = await plane.agent();
  expect((await stranger.call(run, {})).error.source).toBe("default-deny");

  await plane.must("POST", "/admin/limits", { agent: agent.id, tool: run, writes_per_hour: 1 });
  const keyed = { headers: { "idempotency-key": "first" } };
  await agent.callApproved(run, {}, keyed);
  expect(await agent.call(run, {}, keyed)).toMatchObject({ ok: true, replayed: true });
  expect((await agent.callApproved(run, { path: "other" })).error.code).toBe("RATE_LIMITED");
  expect(fake.calls()).toHaveLength(1);
});
