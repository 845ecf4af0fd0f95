import { defineTool, PermissionTier } from "@plane/registry";
import * as z from "zod";
import { accountTargets, type CloudflareTool, METADATA } from "../cloudflare.ts";
import { bucketName, jurisdiction } from "../names.ts";
import { cursorPages, listed, paging } from "../paging.ts";

const text = z.string().nullish();

const Buckets = z
  .object({ buckets: z.array(z.object({ name: z.string(), creation_date: text, location: text })).nullish() })
  .transform(({ buckets }) => buckets ?? []);

const Objects = z.array(
  z.object({
    key: z.string(),
    size: z.number().nullish(),
    etag: text,
    last_modified: text,
    http_metadata: z.object({ contentType: text }).nullish(),
  }),
);

const scope = { jurisdiction: jurisdiction.optional().describe("For buckets that were created in one."), ...paging };

function headersFor(args: { jurisdiction?: string | undefined }): Record<string, string> {
  return args.jurisdiction ? { "cf-r2-jurisdiction": args.jurisdiction } : {};
}

export const listR2Buckets: CloudflareTool = (cloudflare) =>
  defineTool({
    name: "cloudflare.list_r2_buckets",
    description: "List the account's R2 buckets.",
    keywords: ["containers, region, backups, stored, files, uploads, media, assets, location"],
    toolSet: "cloudflare-storage",
    ...METADATA,
    parameters: z.strictObject(scope),
    identifiers: ["jurisdiction"],
    targets: accountTargets,
    handler(args, context) {
      const api = cloudflare.api(context);
      const request = { path: api.account("r2", "buckets"), query: { per_page: 100 }, headers: headersFor(args) };
      return listed(args, cursorPages(api, request, Buckets), ({ name, creation_date, location }) => ({
        name,
        created_at: creation_date,
        location,
      }));
    },
  });

export const listR2Objects: CloudflareTool = (cloudflare) =>
  defineTool({
    name: "cloudflare.list_r2_objects",
    description: "List the objects in an R2 bucket, with their sizes but not their content.",
    keywords: [
      "inside, folder, uploads, backups, dumps, archives, exports, assets, images, media, artifacts, stored",
      "big, large, ls, photos, videos, pdf, logs, documents, attachments, space, usage, newest, directory",
    ],
    toolSet: "cloudflare-storage",
    // Not metadata: the names are the application's data, and an unguessable one is often all that guards a file.
    permissionTier: PermissionTier.READ_ONLY,
    parameters: z.strictObject({ bucket: bucketName, prefix: z.string().max(1024).optional(), ...scope }),
    identifiers: ["bucket", "jurisdiction"],
    targets: ({ bucket }) => [{ resource: `r2:${bucket}` }],
    handler(args, context) {
      const api = cloudflare.api(context);
      const path = api.account("r2", "buckets", args.bucket, "objects");
      const request = { path, query: { prefix: args.prefix, per_page: 100 }, headers: headersFor(args) };
      return listed(args, cursorPages(api, request, Objects), ({ key, size, etag, last_modified, http_metadata }) => ({
        name: key,
        size_bytes: size,
        etag,
        modified_at: last_modified,
        content_type: http_metadata?.contentType,
      }));
    },
  });
