import { expect, it } from "vitest";
import guide from "../../../docs/adding-a-tool.md?raw";
import { billingTools } from "./support/billing.ts";
import source from "./support/billing.ts?raw";
import { codeOf, testPlane } from "./support/plane.ts";

it("runs the provider in the guide", async () => {
  expect(guide).toContain(source);
  const payment = { customer: "Acme", refundable_cents: 2000, card: "private" };
  const refunds = [];
  const fetch = async (_url, { body }) =>
    Response.json(body ? { id: `re_${refunds.push(JSON.parse(body))}` } : payment);
  const host = { fetch, setting: () => "https://billing.test", requireSecret: () => "a credential" };
  const plane = await testPlane({
    tools: () => billingTools(host),
    secrets: ["BILLING_TOKEN"],
    grants: [{ tool: "set:billing", resource: "payment:*" }],
  });
  const refund = () => plane.call("billing.refund", { payment: "pay_1", cents: "500" });

  expect((await plane.call("billing.get_payment", { payment: "pay_1" })).data).toEqual({
    customer: "Acme",
    refundable_cents: 2000,
  });
  const held = await refund();
  expect(await plane.review(held)).toMatchObject({
    summary: "Refund 500 cents to Acme",
    preview: { sections: [{ text: expect.stringContaining("-2000\n+1500\n") }] },
  });
  await plane.approve(held);

  payment.refundable_cents = 1900;
  const again = await refund();
  expect([codeOf(again), refunds]).toEqual(["APPROVAL_REQUIRED", []]);
  await plane.approve(again);
  expect([(await refund()).data, refunds]).toEqual([{ refund: "re_1" }, [{ cents: 500 }]]);
});
