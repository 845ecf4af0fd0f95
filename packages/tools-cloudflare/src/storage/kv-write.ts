import { base64Argument, defineTool, ok, PermissionTier } from "@plane/registry";
import * as z from "zod";
import type { CloudflareTool } from "../cloudflare.ts";
import { type Bytes, fieldLines, readable, sha256 } from "../values.ts";
import { type Entry, entryAddress, entryTargets, expiresAt, namespacePath, readEntry } from "./kv-entry.ts";

const MIN_TTL_SECONDS = 60;
const MAX_METADATA_BYTES = 1024;
/** A diff against more than this could make the preview too large to store, and so the key impossible to change. */
const MAX_SHOWN_BYTES = 256 * 1024;

export const putKvValue: CloudflareTool = (cloudflare) =>
  defineTool({
    name: "cloudflare.put_kv_value",
    description:
      "Write the value of one KV key. An existing key keeps its expiry and metadata unless you give new ones.",
    keywords: [
      "persist, cache, remember, stash, seed, overwrite, ttl, expire, json, flip, turn",
      "enable, disable, switch, config, data, counter, redirect, mapping, temporary",
    ],
    toolSet: "cloudflare-storage",
    permissionTier: PermissionTier.CONFIRM_ONCE,
    parameters: z.strictObject({
      ...entryAddress,
      value: z.string(),
      encoding: z.enum(["utf-8", "base64"]).default("utf-8"),
      expiration_ttl: z
        .int()
        .max(2 ** 31 - 1)
        .refine((ttl) => ttl === 0 || ttl >= MIN_TTL_SECONDS, `expected 0, or at least ${MIN_TTL_SECONDS}`)
        .optional()
        .describe("Seconds until it expires, at least 60; 0 for never."),
      metadata: z
        .record(z.string(), z.unknown())
        .refine((metadata) => new TextEncoder().encode(JSON.stringify(metadata)).length <= MAX_METADATA_BYTES, {
          error: `metadata has at most ${MAX_METADATA_BYTES} bytes`,
        })
        .optional(),
    }),
    facts: ["entry"],
    identifiers: ["namespace_id"],
    targets: (args) => entryTargets(args),
    async prepare(args, context) {
      const value: Bytes =
        args.encoding === "base64"
          ? base64Argument(args.value, "value", context.masking)
          : new TextEncoder().encode(args.value);
      const old = await readEntry(cloudflare.api(context), args);
      // A write replaces the expiry and metadata too, so what the caller left out is carried over.
      const expiration = args.expiration_ttl === undefined ? old?.expiration : undefined;
      const entry: Entry = { value, expiration, metadata: args.metadata ?? old?.metadata ?? null };
      return { prepared: { old, entry }, pin: context.reviewed ? await pinOf(old) : undefined };
    },
    controlPolicy: {
      confirm: async (args, { prepared: { old, entry } }) => ({
        summary: `${old ? "Replace" : "Create"} a key in the KV namespace ${args.namespace_id}`,
        parts: [
          { title: "Key", text: args.key },
          { title: "Value", before: await oldValue(old), after: await readable(entry.value) },
          {
            title: "Expiry and metadata",
            before: old && attributes(old),
            after: attributes(entry, args.expiration_ttl),
          },
        ],
      }),
    },
    async handler(args, context) {
      const api = cloudflare.api(context);
      const { old, entry } = context.prepared;
      const body = new FormData();
      // As a file: a text field would have its line endings rewritten.
      body.set("value", new Blob([entry.value]));
      if (entry.metadata !== null) body.set("metadata", JSON.stringify(entry.metadata));
      // Cloudflare refuses an expiry that is less than a minute away, so one that close becomes a minute.
      const isImminent = entry.expiration && entry.expiration - cloudflare.now() / 1000 <= MIN_TTL_SECONDS;
      const query = isImminent
        ? { expiration_ttl: MIN_TTL_SECONDS }
        : { expiration: entry.expiration, expiration_ttl: args.expiration_ttl || undefined };
      const path = namespacePath(api, args.namespace_id, "values", args.key);
      await api.request({ method: "PUT", path, query, body }, z.unknown());
      return ok({ name: args.key, size_bytes: entry.value.length, created: !old });
    },
  });

export const deleteKvValue: CloudflareTool = (cloudflare) =>
  defineTool({
    name: "cloudflare.delete_kv_value",
    description: "Delete one KV key and its value. Deleting a key that does not exist succeeds.",
    keywords: ["forget, invalidate, expire, stale, cached, session, reset, revoke, item, lock, counter"],
    toolSet: "cloudflare-storage",
    permissionTier: PermissionTier.CONFIRM_ONCE,
    parameters: z.strictObject(entryAddress),
    facts: ["entry"],
    identifiers: ["namespace_id"],
    targets: (args) => entryTargets(args),
    async prepare(args, context) {
      const old = context.reviewed ? await readEntry(cloudflare.api(context), args) : null;
      return { prepared: old, pin: await pinOf(old) };
    },
    controlPolicy: {
      confirm: async (args, { prepared: old }) => ({
        summary: `Delete a key${old ? "" : " that does not exist now"} from the KV namespace ${args.namespace_id}`,
        parts: [
          { title: "Key", text: args.key },
          { title: "Value", before: await oldValue(old), after: null },
          { title: "Expiry and metadata", before: old && attributes(old), after: null },
        ],
      }),
    },
    async handler({ namespace_id, key }, context) {
      const api = cloudflare.api(context);
      await api.request({ method: "DELETE", path: namespacePath(api, namespace_id, "values", key) }, z.unknown());
      return ok({ name: key, deleted: true });
    },
  });

async function pinOf(entry: Entry | null): Promise<unknown> {
  return entry && { ...entry, value: await sha256(entry.value) };
}

async function oldValue(entry: Entry | null): Promise<string | null> {
  if (!entry) return null;
  const { value } = entry;
  return value.length > MAX_SHOWN_BYTES ? `(${value.length} bytes, SHA-256 ${await sha256(value)})\n` : readable(value);
}

function attributes({ expiration, metadata }: Entry, ttlSeconds?: number): string {
  return fieldLines({
    expires: ttlSeconds ? `${ttlSeconds} s after the write` : (expiresAt(expiration) ?? "never"),
    metadata,
  });
}
