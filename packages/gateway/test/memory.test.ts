import { expect, it } from "vitest";
import { testPlane } from "./support/plane.ts";

/** About 15,000 characters each. */
const longGrants = (agent, count) =>
  Array.from({ length: count }, (_, grant) => ({
    agent,
    tool: "demo.read",
    resource: ["acme/site", ...Array.from({ length: 30 }, (_, at) => `acme/${grant}-${at}`.padEnd(500, "x"))],
    environment_scope: "*",
  }));

it("keeps only so many agents' rules, and reads the others' again", async () => {
  const plane = await testPlane();
  const other = await plane.agent("other");
  await plane.admin("replaceConfig", { body: { grants: [...longGrants("bot", 40), ...longGrants("other", 40)] } });
  async function wasCached(agent) {
    await plane.settle();
    const before = plane.database.trips.length;
    expect((await agent.call("demo.read")).ok).toBe(true);
    return JSON.parse(plane.database.trips[before][0].values[0])[0].version !== -1;
  }

  const cached = [];
  for (const agent of [plane, plane, other, other, plane]) cached.push(await wasCached(agent));
  expect(cached).toEqual([false, true, false, true, false]);
});

it("sends each changed rule to the database once, and refuses more than it can hold", async () => {
  const plane = await testPlane();
  const apply = (count) => plane.admin("replaceConfig", { body: { grants: longGrants("bot", count) } });
  await expect(apply(270)).rejects.toMatchObject({ code: "TOO_LARGE" });
  expect((await plane.admin("getConfig")).grants).toEqual([]);

  expect((await apply(50)).grants).toHaveLength(50);
  const carrying = plane.database.trips.flat().filter(({ values }) => String(values).includes("acme/49-0x"));
  expect(carrying).toHaveLength(1);
  expect(await plane.database.all("SELECT staged FROM state")).toEqual([{ staged: null }]);
});
