import { defineTool, ok, PermissionTier } from "@plane/registry";
import * as z from "zod";
import type { CloudflareTool } from "../cloudflare.ts";
import { canonicalHost, isWithin, spelled } from "../names.ts";
import { zoneName, zonePath } from "./zones.ts";

const MAX_ITEMS = 100;

function items(item: z.ZodType<string, string>, description: string): z.ZodOptional<z.ZodType<string[]>> {
  return z.array(item).min(1).max(MAX_ITEMS).optional().describe(description);
}

/** The host of a URL, with or without its scheme. */
function hostOf(text: string): string | undefined {
  const url = URL.parse(/^https?:\/\//i.test(text) ? text : `https://${text}`);
  return url ? canonicalHost(url.hostname) : undefined;
}

const file = spelled(
  (text) => (/^https?:\/\//i.test(text) && hostOf(text) ? new URL(text).href : undefined),
  "a full URL",
);
const prefix = spelled((text) => hostOf(text) && text.replace(/^https?:\/\//i, ""), "a hostname and path");

const shape = z.strictObject({
  zone: zoneName,
  files: items(file, "Full URLs."),
  hosts: items(spelled(canonicalHost, "a hostname"), "Hostnames."),
  prefixes: items(prefix, "Such as www.example.com/images/."),
  tags: items(z.string().trim().min(1).max(1024), "Cache-Tag values."),
  purge_everything: z.boolean().optional(),
});
type Purge = z.infer<typeof shape>;

/** `null` for tags and for everything, which can match any host. */
function hostsOf({ files, hosts, prefixes }: Purge): string[] | null {
  const named = files ?? hosts ?? prefixes;
  return named ? [...new Set(named.flatMap((each) => hostOf(each) ?? []))] : null;
}

const parameters = shape
  .overwrite(({ purge_everything, ...args }) => (purge_everything ? { ...args, purge_everything } : args))
  .refine(
    (args) => Object.keys(args).length === 2,
    "expected exactly one of files, hosts, prefixes, tags and purge_everything",
  )
  .refine((args) => (hostsOf(args) ?? []).every((host) => isWithin(host, args.zone)), "every host must be in the zone");

export const purgeCache: CloudflareTool = (cloudflare) =>
  defineTool({
    name: "cloudflare.purge_cache",
    description: "Remove a zone's cached content by exactly one of URL, host, prefix or tag, or all of it.",
    keywords: [
      "refresh, refetch, reload, fresh, expire, outdated, old, still, seeing, serving, showing",
      "edge, static, assets, images, css, page, site, visitors, users, pick up, new, visible",
      "appear, updated, change, live, browser, bundle, js, homepage, copy, force, customers, forget",
    ],
    toolSet: "cloudflare-zones",
    permissionTier: PermissionTier.CONFIRM_ONCE,
    parameters,
    facts: ["self", "hostname"],
    identifiers: ["zone", "purge_everything"],
    targets(args) {
      // The plane keeps nothing in the cache, so only a purge aimed at it by name counts as touching it.
      const hostname = hostsOf(args);
      const self = hostname?.includes(cloudflare.plane().hostname) ? ["hostname"] : [];
      return [{ resource: `zone:${args.zone}`, facts: { self, hostname } }];
    },
    prepare: async (args, context) => ({ prepared: await zonePath(cloudflare.api(context), args.zone) }),
    controlPolicy: {
      confirm: ({ zone, purge_everything, ...lists }) => ({
        summary: `Purge ${purge_everything ? "everything" : "the listed content"} from the cache of ${zone}`,
        parts: Object.entries(lists).map(([title, list]) => ({ title, text: list?.join("\n") ?? "" })),
      }),
    },
    async handler({ zone, ...body }, context) {
      await cloudflare
        .api(context)
        .request({ method: "POST", path: [...context.prepared, "purge_cache"], body }, z.unknown());
      return ok({ zone, purged: true });
    },
  });
