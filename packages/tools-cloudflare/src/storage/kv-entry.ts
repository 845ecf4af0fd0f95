import { type ToolTarget, unlessMissing } from "@plane/registry";
import * as z from "zod";
import { type Api, isAddressable } from "../api.ts";
import { namespaceId } from "../names.ts";
import type { Bytes } from "../values.ts";

const MAX_KEY_BYTES = 512;

export const entryAddress = {
  namespace_id: namespaceId,
  key: z
    .string()
    .min(1)
    .refine((key) => new TextEncoder().encode(key).length <= MAX_KEY_BYTES, `a key has at most ${MAX_KEY_BYTES} bytes`)
    .refine(isAddressable, 'a key with "." or ".." as a whole part cannot be reached through the API'),
};

export interface EntryAddress {
  namespace_id: string;
  key: string;
}

export interface Entry {
  value: Bytes;
  /** Epoch seconds. */
  expiration: number | undefined;
  metadata: unknown;
}

/** The key is the fact `entry`, since a field called `key` would be blanked in audit rows. */
export function entryTargets({ namespace_id, key }: EntryAddress): ToolTarget[] {
  return [{ resource: `kv:${namespace_id}`, facts: { entry: [key] } }];
}

export function namespacePath(api: Api, ...rest: string[]): string[] {
  return api.account("storage", "kv", "namespaces", ...rest);
}

/** `null` if the key, or the namespace, does not exist. */
export async function readEntry(api: Api, { namespace_id, key }: EntryAddress): Promise<Entry | null> {
  const [found, metadata] = await Promise.all([
    unlessMissing(api.download({ path: namespacePath(api, namespace_id, "values", key) })),
    unlessMissing(api.request({ path: namespacePath(api, namespace_id, "metadata", key) }, z.unknown())),
  ]);
  if (!found) return null;
  return {
    value: found.bytes,
    expiration: Number(found.headers.get("expiration")) || undefined,
    metadata: metadata ?? null,
  };
}

export function expiresAt(expiration: number | null | undefined): string | null {
  return expiration ? new Date(expiration * 1000).toISOString() : null;
}
