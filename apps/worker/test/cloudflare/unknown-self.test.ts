import { expect, it } from "vitest";
import { CODE, startAccount } from "./account.ts";

const { fake, planeDatabaseId, agent, expectRefused } = await startAccount({ PLANE_D1_ID: undefined });
const bot = await agent();

it.each([
  ["deploy_worker", { name: "app", modules: CODE }],
  ["query_d1", { database_id: planeDatabaseId, sql: "SELECT 1" }],
  ["get_kv_value", { namespace_id: planeDatabaseId, key: "a" }],
])("a plane that does not know its database refuses %s, and names the setting", async (tool, args) => {
  expectRefused(await bot.call(tool, args), { code: "SECRET_NOT_CONFIGURED", setting: "PLANE_D1_ID" });
  expect(fake.received).toEqual([]);
});

it("still lists metadata", async () => {
  expect((await bot.run("list_workers", {})).items).toMatchObject([{ name: "tool-plane" }]);
  const listed = (await bot.request("GET", "/v1/tools")).data.items.map(({ name }) => name);
  expect(listed).toContain("cloudflare.list_workers");
  expect(listed).not.toContain("cloudflare.deploy_worker");
});
