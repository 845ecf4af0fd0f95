import { defineTool, PermissionTier, PlaneError, type Provider } from "@plane/registry";
import { z } from "zod";
import { createApi } from "./api.ts";
import { listed, numberedPages, paging } from "./paging.ts";
import { API_TOKEN, isFailure, readAccount } from "./settings.ts";

export const cloudflareTools: Provider = (host) => {
  const account = readAccount(host);
  return [
    defineTool({
      name: "cloudflare.list_zones",
      description: "List the account's zones (domains).",
      toolSet: "cloudflare-zones",
      permissionTier: PermissionTier.READ_ONLY,
      environment: "development",
      secrets: [API_TOKEN],
      unavailable: host.hasSecret(API_TOKEN) && isFailure(account) ? account : undefined,
      parameters: z.strictObject(paging),
      targets: () => [{ resource: "account" }],
      handler(args, { signal }) {
        if (isFailure(account)) throw PlaneError.from(account);
        const zones = z.array(z.object({ id: z.string(), name: z.string(), status: z.string().nullish() }));
        const request = { path: ["zones"], query: { "account.id": account.id } };
        return listed(args, numberedPages(createApi(host, account, signal), request, zones, 50));
      },
    }),
  ];
};
