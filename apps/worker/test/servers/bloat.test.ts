import { expect, it } from "vitest";
import { behind, planeForFile } from "./behind.ts";
import { tool } from "./fake.ts";

const plane = planeForFile();
const nested = (depth, value) => (depth ? [nested(depth - 1, value)] : value);

it("pages definitions that swell when they are written out for an operator, and leaves none out", async () => {
  const { fake, name, server } = await behind(plane);
  const swelling = { value: { default: nested(50, new Array(5000).fill(0)) } };
  fake.tools = Array.from({ length: 6 }, (_, at) => tool(`swell${at}`, swelling));
  await server.refresh();

  const page = await plane.must("GET", `/admin/servers/${name}/tools?limit=1000`);
  expect(JSON.stringify(page).length).toBeLessThan(2_000_000);
  expect((await server.tools()).map((each) => each.name)).toEqual(fake.tools.map((each) => `${name}.${each.name}`));
});

it("keeps the audit row small for a server that changes all of its tools", async () => {
  const { fake, name, server } = await behind(plane);
  fake.tools = Array.from({ length: 500 }, (_, at) => tool(`other${at}`));
  await server.refresh();

  const row = (await plane.audit({ tool_id: "plane.check_server", resource: `mcp:${name}` })).at(-1);
  expect(row.decision_reason).toContain("500 new, 1 gone");
  expect(JSON.stringify(row).length).toBeLessThan(5000);
});
