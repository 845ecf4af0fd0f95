import { defineTool, PlaneError } from "@plane/registry";
import * as z from "zod";
import type { Api, ApiRequest } from "../api.ts";
import { accountTargets, type CloudflareTool, METADATA } from "../cloudflare.ts";
import { canonicalHost, spelled } from "../names.ts";
import { listed, numberedPages, paging } from "../paging.ts";

export const zoneName = spelled((text) => {
  const name = canonicalHost(text);
  return name?.includes(".") && !name.startsWith("*") ? name : undefined;
}, "a zone's name, such as example.com").describe("The zone's name, such as example.com.");

const Zones = z.array(
  z.object({
    id: z.string(),
    name: z.string().transform((name) => canonicalHost(name) ?? name),
    status: z.string().nullish(),
    paused: z.boolean().nullish(),
    name_servers: z.array(z.string()).nullish(),
  }),
);

/** A token may reach several accounts, and these tools are for one. */
function zonesRequest(api: Api, name?: string): ApiRequest {
  return { path: ["zones"], query: { "account.id": api.accountId, name } };
}

/** The path under which the zone's own endpoints are. */
export async function zonePath(api: Api, name: string): Promise<string[]> {
  const zones = (await api.request(zonesRequest(api, name), Zones)).filter((zone) => zone.name === name);
  const zone = zones.find(({ status }) => status === "active") ?? zones[0];
  if (zone) return ["zones", zone.id];
  throw new PlaneError("UPSTREAM_NOT_FOUND", `the account has no zone named ${name} that the token can read`, {
    hint: "cloudflare.list_zones gives the names",
  });
}

export const listZones: CloudflareTool = (cloudflare) =>
  defineTool({
    name: "cloudflare.list_zones",
    description: "List the account's zones (domains), with their status and name servers.",
    keywords: [
      "websites, nameservers, zone id, managed, own, hosted, registered",
      "active, pending, onboarded, dns, properties, plan, delegation, added",
    ],
    toolSet: "cloudflare-zones",
    ...METADATA,
    parameters: z.strictObject(paging),
    targets: accountTargets,
    handler(args, context) {
      const api = cloudflare.api(context);
      return listed(args, numberedPages(api, zonesRequest(api), Zones, 50));
    },
  });
