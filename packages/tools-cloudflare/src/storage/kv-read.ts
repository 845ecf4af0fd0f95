import { defineTool, embeddedText, err, ok, PermissionTier, toBase64 } from "@plane/registry";
import * as z from "zod";
import { accountTargets, type CloudflareTool, METADATA } from "../cloudflare.ts";
import { namespaceId } from "../names.ts";
import { cursorPages, listed, numberedPages, paging } from "../paging.ts";
import { asText } from "../values.ts";
import { entryAddress, entryTargets, expiresAt, namespacePath, readEntry } from "./kv-entry.ts";

const Namespaces = z.array(z.object({ id: z.string(), title: z.string() }));
const Keys = z.array(
  z.object({ name: z.string(), expiration: z.number().nullish(), metadata: z.unknown().optional() }),
);

export const listKvNamespaces: CloudflareTool = (cloudflare) =>
  defineTool({
    name: "cloudflare.list_kv_namespaces",
    description: "List the account's KV namespaces, with their ids.",
    keywords: ["namespace id, title, called, named"],
    toolSet: "cloudflare-storage",
    ...METADATA,
    parameters: z.strictObject(paging),
    targets: accountTargets,
    handler(args, context) {
      const api = cloudflare.api(context);
      return listed(args, numberedPages(api, { path: namespacePath(api) }, Namespaces));
    },
  });

export const listKvKeys: CloudflareTool = (cloudflare) =>
  defineTool({
    name: "cloudflare.list_kv_keys",
    description: "List the keys in a KV namespace, with their expiry and metadata but not their values.",
    keywords: [
      "entries, scan, iterate, starting with, begin, prefix, expire, inside",
      "contents, sessions, names, dump, cached, empty, everything, pattern, matching",
    ],
    toolSet: "cloudflare-storage",
    // Not metadata: applications put session ids and email addresses in their keys.
    permissionTier: PermissionTier.READ_ONLY,
    parameters: z.strictObject({ namespace_id: namespaceId, prefix: z.string().max(512).optional(), ...paging }),
    facts: ["entry"],
    identifiers: ["namespace_id"],
    targets: (args) => [{ resource: `kv:${args.namespace_id}`, facts: { entry: null } }],
    handler(args, context) {
      const api = cloudflare.api(context);
      const request = {
        path: namespacePath(api, args.namespace_id, "keys"),
        query: { prefix: args.prefix, limit: 100 },
      };
      return listed(args, cursorPages(api, request, Keys), ({ name, expiration, metadata }) => ({
        name,
        expires_at: expiresAt(expiration),
        metadata,
      }));
    },
  });

export const getKvValue: CloudflareTool = (cloudflare) =>
  defineTool({
    name: "cloudflare.get_kv_value",
    description: "Read the value of one KV key: as text, or as base64 if it is not UTF-8. A long value comes in pages.",
    keywords: [
      "look up, saved, cached, current, holds, contents, config",
      "setting, session, set to, state, enabled, contain, json, data",
    ],
    toolSet: "cloudflare-storage",
    permissionTier: PermissionTier.READ_ONLY,
    parameters: z.strictObject({ ...entryAddress, cursor: paging.cursor }),
    facts: ["entry"],
    identifiers: ["namespace_id"],
    targets: (args) => entryTargets(args),
    async handler(args, context) {
      const entry = await readEntry(cloudflare.api(context), args);
      if (!entry) return err("UPSTREAM_NOT_FOUND", "there is no such key, or no such namespace");
      const text = asText(entry.value);
      if (text === undefined && context.masking.wouldChange(embeddedText(entry.value)))
        return err("MASKED_CONTENT", "the value is binary and holds a credential, which cannot be masked in base64");
      return ok(
        {
          name: args.key,
          size_bytes: entry.value.length,
          expires_at: expiresAt(entry.expiration),
          metadata: entry.metadata,
          encoding: text === undefined ? "base64" : "utf-8",
        },
        { window: { field: "value", text: text ?? toBase64(entry.value), cursor: args.cursor } },
      );
    },
  });
