import { expect, it } from "vitest";
import { behind, outlasting, planeForFile } from "./behind.ts";
import { tool } from "./fake.ts";

const plane = planeForFile();

it("reads a few servers a run, each in turn, whatever the others do", async () => {
  const all = [];
  for (let count = 0; count < 7; count++) all.push(await behind(plane));
  const [slow, broken, ...sound] = all;
  slow.fake.on["*"] = outlasting(plane);
  broken.fake.stop();
  for (const { fake } of sound) fake.tools = [tool("run")];
  const servers = async () => (await plane.must("GET", "/admin/servers")).items;

  await plane.cron();
  expect((await servers()).filter(({ error, waiting }) => error || waiting)).toHaveLength(5);
  await plane.cron();
  expect(await servers()).toMatchObject([
    { accepted: 1, error: expect.stringContaining("did not answer in time") },
    { accepted: 1, error: expect.stringContaining(`the server ${broken.name}`) },
    ...sound.map(() => ({ accepted: 0, waiting: 1, error: null })),
  ]);
  // One row for the first reading and one for what then happened, though some were read twice since.
  for (const { name } of all) expect(await plane.audit({ resource: `mcp:${name}`, kind: "system" })).toHaveLength(2);
});
