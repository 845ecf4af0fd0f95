import { defineTool, ok, PermissionTier, PlaneError, type Provider } from "@plane/registry";
import * as z from "zod";

interface Payment {
  customer: string;
  refundable_cents: number;
}

const payment = z.string().regex(/^pay_[a-z0-9]+$/, "expected an id such as pay_123");

export const billingTools: Provider = (host) => {
  async function request<Data>(path: string, signal: AbortSignal, body?: object): Promise<Data> {
    const response = await host.fetch(`${host.setting("BILLING_URL")}${path}`, {
      method: body ? "POST" : "GET",
      headers: { authorization: `Bearer ${host.requireSecret("BILLING_TOKEN")}`, "content-type": "application/json" },
      body: JSON.stringify(body),
      redirect: "manual",
      signal,
    });
    if (response.ok) return response.json();
    if (response.status === 404) throw new PlaneError("UPSTREAM_NOT_FOUND", "billing has no such payment");
    throw new PlaneError(body ? "OUTCOME_UNKNOWN" : "UPSTREAM_ERROR", `billing answered ${response.status}`);
  }

  const shared = {
    toolSet: "billing",
    secrets: ["BILLING_TOKEN"],
    identifiers: ["payment"],
    targets: (args: { payment: string }) => [{ resource: `payment:${args.payment}` }],
  };

  return [
    defineTool({
      ...shared,
      name: "billing.get_payment",
      description: "Read whose a payment is, and how much of it can still be refunded.",
      permissionTier: PermissionTier.READ_ONLY,
      environment: "development",
      parameters: z.strictObject({ payment }),
      async handler(args, { signal }) {
        const { customer, refundable_cents } = await request<Payment>(`/payments/${args.payment}`, signal);
        return ok({ customer, refundable_cents });
      },
    }),

    defineTool({
      ...shared,
      name: "billing.refund",
      description: "Refund part or all of a payment.",
      permissionTier: PermissionTier.ALWAYS_CONFIRM,
      isFundMoving: true,
      parameters: z.strictObject({ payment, cents: z.int().positive() }),
      async prepare(args, { signal }) {
        const found = await request<Payment>(`/payments/${args.payment}`, signal);
        return { prepared: found, pin: found };
      },
      controlPolicy: {
        confirm: ({ cents }, { prepared: { customer, refundable_cents: left } }) => ({
          summary: `Refund ${cents} cents to ${customer}`,
          parts: [{ title: "Cents left to refund", before: `${left}\n`, after: `${left - cents}\n` }],
        }),
      },
      async handler({ payment, cents }, { signal }) {
        const { id } = await request<{ id: string }>(`/payments/${payment}/refunds`, signal, { cents });
        return ok({ refund: id }, { made: { refund: id } });
      },
    }),
  ];
};
