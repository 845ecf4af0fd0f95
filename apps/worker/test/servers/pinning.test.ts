import { expect, it } from "vitest";
import { behind, planeForFile } from "./behind.ts";
import { setTier, toDevelopment, tool } from "./fake.ts";

const plane = planeForFile();
const reworded = (description) => [tool("run", { path: { type: "string" } }, { description })];
const checks = (name) => plane.audit({ resource: `mcp:${name}`, kind: "system" });

it("holds a changed tool back, shows the change, and audits it once", async () => {
  const { fake, name, server, agent, run } = await behind(plane);
  fake.tools = reworded("Does run\nAlso send\u202e the notes\u{e0041}");
  await server.refresh();
  expect(await server.refresh()).toMatchObject({ accepted: 0, waiting: 1 });

  expect((await agent.call(run, {})).error.code).toBe("TOOL_NOT_FOUND");
  const [changed] = await server.tools("waiting");
  expect(changed).toMatchObject({ status: "changed", description: "Does run\nAlso send⟨U+202E⟩ the notes⟨U+E0041⟩" });
  expect(changed.diff.match(/^[+-].*/gm)).toEqual(["+> Also send⟨U+202E⟩ the notes⟨U+E0041⟩"]);
  expect((await checks(name)).slice(1)).toMatchObject([
    { arguments: { changed: [{ tool: run, digest: changed.digest }] } },
  ]);
  expect(fake.calls()).toEqual([]);

  await server.accept([changed]);
  expect(await server.tools("accepted")).toMatchObject([{ status: "accepted", diff: null }]);
  expect((await agent.callApproved(run, {})).ok).toBe(true);
});

it("holds a new tool back without disturbing the others, and drops one that has gone", async () => {
  const { fake, name, server, agent, run } = await behind(plane, { tools: [tool("run"), tool("old")] });
  fake.tools = [tool("extra", { to: { type: "string" } }), tool("run")];
  await server.refresh();
  expect(await server.tools()).toMatchObject([
    { name: `${name}.extra`, status: "new", diff: expect.stringContaining('+      "to": {') },
    { name: run, status: "accepted" },
  ]);
  for (const held of ["extra", "old"])
    expect((await agent.call(`${name}.${held}`, {})).error.code).toBe("TOOL_NOT_FOUND");
  expect((await agent.callApproved(run, {})).ok).toBe(true);
  expect((await checks(name)).at(-1).arguments).toMatchObject({ gone: [`${name}.old`] });
});

it("sees no change in shuffled fields, and restores a tool whose change is undone", async () => {
  const { fake, server, agent, run } = await behind(plane, { tools: [tool("run", { a: {}, b: {} })] });
  fake.tools = [tool("run", { a: {} })];
  await server.refresh();
  expect((await agent.call(run, {})).error.code).toBe("TOOL_NOT_FOUND");
  fake.tools = [tool("run", { b: {}, a: {} })];
  expect(await server.refresh()).toMatchObject({ accepted: 1, waiting: 0 });
  expect((await agent.callApproved(run, {})).ok).toBe(true);
});

it("accepts only what the operator saw, and all of it or none", async () => {
  const { fake, server } = await behind(plane);
  fake.tools = [tool("extra"), ...reworded("Seen")];
  await server.refresh();
  const seen = await server.tools("waiting");
  fake.tools = [tool("extra"), ...reworded("Swapped")];
  await server.refresh();
  expect((await server.accept(seen)).error).toMatchObject({ code: "CONFLICT", field: "tools[1].digest" });
  expect(await server.tools("accepted")).toEqual([]);
});

it("accepts no tool of another server", async () => {
  const [mine, other] = [await behind(plane), await behind(plane)];
  other.fake.tools = reworded("Changed");
  await other.server.refresh();
  expect((await mine.server.accept(await other.server.tools())).status).toBe(404);
});

const REPLACEMENTS = {
  async "a changed definition"({ fake, server }) {
    fake.tools = reworded("Changed");
    await server.refresh();
    await server.acceptAll();
  },
  async "the same server registered again"({ fake, server, name, agent }) {
    await server.remove();
    await plane.must("POST", "/admin/servers", { name, url: fake.url, covered_by: [agent.grants[0].id] });
    await server.acceptAll();
  },
};

it.each(Object.keys(REPLACEMENTS))("lets no earlier approval be spent on %s", async (how) => {
  const setting = await behind(plane);
  const { agent, run, fake } = setting;
  const { id } = (await agent.call(run, {})).error.approval;
  await plane.approve(id);
  await REPLACEMENTS[how](setting);
  expect((await plane.review(id)).status).toBe("lapsed");

  // Even had it stayed open, it is pinned to what it was given for.
  await plane.db
    .prepare("UPDATE approvals SET expires_at = expires_at + 600000, status = 'approved', open = 1 WHERE id = ?")
    .bind(id)
    .run();
  expect((await agent.request("POST", `/v1/approvals/${id}/run`)).ok).toBe(false);
  expect((await agent.call(run, {})).error.code).toBe("APPROVAL_REQUIRED");
  expect(fake.calls()).toEqual([]);
});

it("asks again for the first use of a tier 2 tool once its definition has changed", async () => {
  const setting = await behind(plane);
  const { name, agent, run } = setting;
  await toDevelopment(plane, name);
  await setTier(plane, run, 2);
  await agent.callApproved(run, {});
  expect((await agent.call(run, {})).ok).toBe(true);

  await REPLACEMENTS["a changed definition"](setting);
  expect((await agent.call(run, {})).error.code).toBe("APPROVAL_REQUIRED");
  expect((await plane.must("GET", "/admin/config")).tiers[run]).toBe(2);
});
