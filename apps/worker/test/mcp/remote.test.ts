import { afterAll, beforeAll, expect, it } from "vitest";
import { behind } from "../servers/behind.ts";
import { tool } from "../servers/fake.ts";
import { startPlane } from "../support/plane.ts";
import { connect, OWN_TOOLS } from "./support/clients.ts";

let plane;
beforeAll(async () => {
  plane = await startPlane({ env: { PLANE_LOCAL: "true" } });
});
afterAll(() => plane.stop());

it("keeps a remote server's tools out of the list, yet finds, holds and runs them", async () => {
  const tools = [tool("sendInvoice", { amount: { type: "number" } }), tool("list_customers")];
  const { fake, name, agent } = await behind(plane, { tools });
  const client = await connect(plane, agent.token);
  const call = async (name, args) => (await client.callTool({ name, arguments: args })).structuredContent;
  expect((await client.listTools()).tools.map(({ name }) => name)).toEqual(OWN_TOOLS);

  const [found] = (await call("tool_search", { query: "send an invoice" })).data.tools;
  expect(found).toMatchObject({ name: `${name}_send_invoice`, annotations: { destructiveHint: true } });
  const { approval } = (await call(found.name, { amount: "5" })).error;
  expect(fake.calls()).toEqual([]);

  await plane.approve(approval.id);
  expect(await call("resume_approved_call", { approval_id: approval.id })).toMatchObject({ ok: true });
  expect(fake.calls()).toMatchObject([{ params: { name: "sendInvoice", arguments: { amount: 5 } } }]);
});
