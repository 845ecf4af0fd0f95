import type { ToolTarget } from "@plane/registry";
import * as z from "zod";
import { bareId, canonicalHost, isWithin, spelled } from "../names.ts";
import { type Plane, recordReachesPlane, type Self } from "../plane.ts";

export const DnsRecord = z.object({
  id: z.string(),
  name: z.string(),
  type: z.string(),
  content: z.string().nullish(),
  data: z.unknown().optional(),
  priority: z.number().nullish(),
  ttl: z.number().nullish(),
  proxied: z.boolean().nullish(),
  comment: z.string().nullish(),
});
export type DnsRecord = z.infer<typeof DnsRecord>;

export const recordId = spelled(bareId, "a record's id, as cloudflare.list_dns_records gives it");

const TYPES =
  "A AAAA CAA CERT CNAME DNSKEY DS HTTPS LOC MX NAPTR NS OPENPGPKEY PTR SMIMEA SRV SSHFP SVCB TLSA TXT URI".split(" ");

export const recordFields = {
  name: spelled((text) => (text === "@" ? text : canonicalHost(text)), "a DNS name, or @ for the zone itself").describe(
    "www, www.example.com, or @ for the zone itself.",
  ),
  type: z.string().trim().toUpperCase().pipe(z.enum(TYPES)).describe("A, AAAA, CNAME, MX, TXT and so on."),
  content: z.string().trim().min(1).max(4096).optional(),
  data: z
    .record(z.string(), z.union([z.string(), z.number()]))
    // An older form of SRV record takes its name from these, in place of the name that was decided on.
    .refine((data) => !Object.keys(data).some((part) => /^(?:name|proto)$/i.test(part)), "put the whole name in name")
    .optional()
    .describe("In place of content for types with several parts, such as SRV and CAA."),
  priority: z.int().min(0).max(65_535).optional().describe("For MX and URI."),
  ttl: z
    .int()
    .refine((ttl) => ttl === 1 || (ttl >= 30 && ttl <= 86_400), "expected 1 for automatic, or 30 to 86400 seconds")
    .optional()
    .describe("Seconds, or 1 for automatic."),
  proxied: z.boolean().optional(),
  comment: z.string().max(500).optional(),
};

/** Cloudflare adds the zone to a name that lacks it. Doing so first means that rules see the name that will exist. */
export function withFullName<Args extends { zone: string; name?: string | undefined }>(args: Args): Args {
  const { zone, name } = args;
  if (typeof name !== "string" || isWithin(name, zone)) return args;
  return { ...args, name: name === "@" ? zone : `${name}.${zone}` };
}

export const RECORD_FACTS = ["self", "hostname", "record_type"] as const;

/** The zone, with the facts of every state that a record passes through. A part that is not known yet is left out. */
export function recordTargets(
  plane: Plane,
  zone: string,
  states: readonly { name?: string | undefined; type?: string | undefined }[],
): ToolTarget[] {
  const named = states.flatMap(({ name, type }) => (name === undefined ? [] : { host: canonicalHost(name), type }));
  const hosts = named.flatMap(({ host }) => host ?? []);
  const isReadable = hosts.length === named.length;
  const reaches = named.some(({ host, type }) => host && recordReachesPlane(plane, host, type));
  const self: Self = reaches ? ["hostname"] : isReadable ? [] : null;
  const types = states.flatMap(({ type }) => type ?? []);
  const facts = { self, hostname: isReadable ? [...new Set(hosts)] : null, record_type: [...new Set(types)] };
  return [{ resource: `zone:${zone}`, facts }];
}
