import { expect, it } from "vitest";
import { behind, planeForFile } from "./behind.ts";
import { manyTools, tool } from "./fake.ts";

const plane = planeForFile();

it("keeps the first listing under 20 KB with 2,000 tools, each of which can be found and called", async () => {
  const { fake, name, server, agent } = await behind(plane, { tools: manyTools(2000) });
  fake.on["tools/list"] = ({ params: { cursor = "0" } }) => {
    const end = Number(cursor) + 300;
    return { tools: fake.tools.slice(Number(cursor), end), ...(end < 2000 && { nextCursor: String(end) }) };
  };
  expect(await server.refresh()).toMatchObject({ accepted: 2000, waiting: 0, error: null });

  const overHttp = await agent.request("GET", "/v1/tools?limit=1000");
  expect(overHttp.data.cursor).toBeNull();
  expect(JSON.stringify(overHttp.data).length).toBeLessThan(20_000);
  const overMcp = await fetch(`${plane.url}/mcp`, {
    method: "POST",
    headers: {
      authorization: `Bearer ${agent.token}`,
      accept: "application/json, text/event-stream",
      "content-type": "application/json",
    },
    body: JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/list" }),
  }).then((response) => response.text());
  expect(overMcp).toContain("tool_search");
  expect(overMcp.length).toBeLessThan(20_000);

  const [best] = (await agent.request("GET", "/v1/tools?query=ledger1234")).data.items;
  expect(best.name).toBe(`${name}.record1234`);
  expect((await agent.callApproved(best.name, { path: "a" })).ok).toBe(true);
  expect(fake.calls()).toMatchObject([{ params: { name: "record1234", arguments: { path: "a" } } }]);
  await server.remove();
});

it("accepts no more than every isolate can hold", async () => {
  const tools = Array.from({ length: 50 }, (_, at) => tool(`t${at}`, {}, { description: "word ".repeat(12_000) }));
  await behind(plane, { tools });
  const { fake, server } = await behind(plane);
  fake.tools = tools;
  await server.refresh();
  expect((await server.acceptAll()).error.code).toBe("TOO_LARGE");
});
