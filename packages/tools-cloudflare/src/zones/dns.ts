import { type CallContext, defineTool, ok, PermissionTier, type Preview, type Resolution } from "@plane/registry";
import * as z from "zod";
import { type Cloudflare, type CloudflareTool, METADATA } from "../cloudflare.ts";
import { listed, numberedPages, paging } from "../paging.ts";
import { fieldLines } from "../values.ts";
import { DnsRecord, RECORD_FACTS, recordFields, recordId, recordTargets, withFullName } from "./records.ts";
import { zoneName, zonePath } from "./zones.ts";

const zone = zoneName;
const name = recordFields.name.optional();
const type = recordFields.type.optional();

export const listDnsRecords: CloudflareTool = (cloudflare) =>
  defineTool({
    name: "cloudflare.list_dns_records",
    description: "List a zone's DNS records, or those with one name or type.",
    keywords: [
      "dig, nslookup, look up, zone file, export, configured, setup, mail, email",
      "where, settings, ttl, proxied, verification, propagated, provider, lookup",
    ],
    toolSet: "cloudflare-zones",
    ...METADATA,
    parameters: z.strictObject({ zone, name, type, ...paging }).overwrite(withFullName),
    identifiers: ["zone", "name", "type"],
    targets: (args) => [{ resource: `zone:${args.zone}` }],
    async handler(args, context) {
      const api = cloudflare.api(context);
      const path = [...(await zonePath(api, args.zone)), "dns_records"];
      const query = { "name.exact": args.name, type: args.type };
      return listed(args, numberedPages(api, { path, query }, z.array(DnsRecord)));
    },
  });

export const createDnsRecord: CloudflareTool = (cloudflare) =>
  defineTool({
    name: "cloudflare.create_dns_record",
    description: "Add a DNS record to a zone.",
    keywords: [
      "new subdomain, verify, verification, ownership, prove, challenge, hook up, connect",
      "map, alias, publish, mail, email, route, custom domain, server, certificate, ssl",
    ],
    toolSet: "cloudflare-zones",
    permissionTier: PermissionTier.CONFIRM_ONCE,
    parameters: z
      .strictObject({ zone, ...recordFields })
      .refine(({ content, data }) => !content !== !data, { path: ["content"], error: "expected either this or data" })
      .overwrite((args) => withFullName({ ...args, ttl: args.ttl ?? 1 })),
    facts: RECORD_FACTS,
    identifiers: ["zone", "name", "type"],
    targets: (args) => recordTargets(cloudflare.plane(), args.zone, [args]),
    prepare: async (args, context) => ({ prepared: await zonePath(cloudflare.api(context), args.zone) }),
    controlPolicy: { confirm: ({ zone, ...record }) => previewRecord("Create", zone, record, null, record) },
    async handler({ zone: _zone, ...body }, context) {
      const path = [...context.prepared, "dns_records"];
      const record = await cloudflare.api(context).request({ method: "POST", path, body }, DnsRecord);
      return ok(record, { made: { record: record.id } });
    },
  });

export const updateDnsRecord: CloudflareTool = (cloudflare) =>
  defineTool({
    name: "cloudflare.update_dns_record",
    description: "Change a DNS record. Fields that you leave out stay as they are.",
    keywords: [
      "repoint, redirect, migrate, fail over, failover, new ip, origin, server, target, ttl, proxy, unproxy",
      "orange cloud, grey cloud, swing, cut over, load balancer, value, wrong, different, another, existing",
    ],
    toolSet: "cloudflare-zones",
    permissionTier: PermissionTier.CONFIRM_ONCE,
    parameters: z
      .strictObject({ zone, record_id: recordId, ...recordFields, name, type })
      .refine((args) => Object.keys(args).length > 2, "expected at least one field to change")
      .overwrite(withFullName),
    facts: RECORD_FACTS,
    identifiers: ["zone", "record_id", "name", "type"],
    targets: (args) => recordTargets(cloudflare.plane(), args.zone, [args]),
    resolve: (args, context) => resolveRecord(cloudflare, context, args),
    prepare: async (_args, { resolved }) => ({ prepared: undefined, pin: resolved.record }),
    controlPolicy: {
      confirm: ({ zone, record_id: _id, ...changes }, { resolved: { record } }) =>
        previewRecord("Change", zone, record, record, { ...record, ...changes }),
    },
    async handler({ zone: _zone, record_id: _id, ...changes }, context) {
      const { path, record } = context.resolved;
      // PUT would reset every field that is left out. The name and type that were decided on are always stated.
      const body = { name: record.name, type: record.type, ttl: record.ttl ?? 1, ...changes };
      return ok(await cloudflare.api(context).request({ method: "PATCH", path, body }, DnsRecord));
    },
  });

export const deleteDnsRecord: CloudflareTool = (cloudflare) =>
  defineTool({
    name: "cloudflare.delete_dns_record",
    description: "Delete a DNS record. The result holds what it was.",
    keywords: ["dangling, stale, old, stop resolving, take down, unhook, disconnect, unpublish, takeover, duplicate"],
    toolSet: "cloudflare-zones",
    permissionTier: PermissionTier.ALWAYS_CONFIRM,
    parameters: z.strictObject({ zone, record_id: recordId }),
    facts: RECORD_FACTS,
    identifiers: ["zone", "record_id"],
    targets: (args) => recordTargets(cloudflare.plane(), args.zone, []),
    resolve: (args, context) => resolveRecord(cloudflare, context, args),
    prepare: async (_args, { resolved }) => ({ prepared: undefined, pin: resolved.record }),
    controlPolicy: {
      confirm: (args, { resolved: { record } }) => previewRecord("Delete", args.zone, record, record, null),
    },
    async handler(_args, context) {
      const { path, record } = context.resolved;
      await cloudflare.api(context).request({ method: "DELETE", path }, z.unknown());
      return ok({ ...record, deleted: true });
    },
  });

/** An id says nothing of the name behind it, so the record is read, and judged both as it is and as it would be. */
async function resolveRecord(
  cloudflare: Cloudflare,
  context: CallContext,
  args: { zone: string; record_id: string; name?: string | undefined; type?: string | undefined },
): Promise<Resolution<{ path: string[]; record: DnsRecord }>> {
  const api = cloudflare.api(context);
  const path = [...(await zonePath(api, args.zone)), "dns_records", args.record_id];
  const record = await api.request({ path }, DnsRecord);
  const after = { name: args.name ?? record.name, type: args.type ?? record.type };
  return { targets: recordTargets(cloudflare.plane(), args.zone, [record, after]), resolved: { path, record } };
}

function previewRecord(
  verb: string,
  zone: string,
  { name, type }: Pick<DnsRecord, "name" | "type">,
  before: object | null,
  after: object | null,
): Preview {
  return {
    summary: `${verb} the ${type} record ${name} in the zone ${zone}`,
    parts: [{ title: "Record", before: before && fieldLines(before), after: after && fieldLines(after) }],
  };
}
