import { canonicalJson, isRecord } from "@plane/registry";
import * as z from "zod";
import {
  bareId,
  bindingName,
  bucketName,
  canonicalUuid,
  databaseId,
  jurisdiction,
  namespaceId,
  workerName,
} from "../names.ts";

/** A binding as Cloudflare holds it. Fields that are not known here are carried along untouched. */
export const Binding = z.looseObject({ name: z.string(), type: z.string() });
export type Binding = z.infer<typeof Binding>;

export const SECRET_TYPES: readonly string[] = ["secret_text", "secret_key"];

/** Kinds that hold their own content and reach nothing outside the Worker. */
const CONTAINED_TYPES: readonly string[] = [
  ...SECRET_TYPES,
  "plain_text",
  "json",
  "assets",
  "version_metadata",
  "wasm_module",
  "text_blob",
  "data_blob",
];

/** Kinds that reach exactly the resources that `reachedBy` names. */
const RESOURCE_TYPES: readonly string[] = ["kv_namespace", "d1", "r2_bucket", "service", "durable_object_namespace"];

const name = bindingName;

/** Models send `null` for what they mean to leave out. */
function optional<Value>(schema: z.ZodType<Value>): z.ZodOptional<z.ZodType<Value | undefined>> {
  return schema
    .nullable()
    .transform((value) => value ?? undefined)
    .optional();
}

/** The bindings that a caller may add: those whose reach a grant can name. */
export const NewBinding = z.discriminatedUnion(
  "type",
  [
    z.strictObject({ type: z.literal("plain_text"), name, text: z.string() }),
    z.strictObject({ type: z.literal("json"), name, json: z.unknown().nonoptional() }),
    z.strictObject({ type: z.literal("kv_namespace"), name, namespace_id: namespaceId }),
    z
      .strictObject({
        type: z.literal("d1"),
        name,
        database_id: optional(databaseId),
        id: optional(databaseId).describe("An older name for database_id."),
      })
      .refine(({ database_id, id }) => new Set([database_id, id].filter(Boolean)).size === 1, {
        error: "expected one database, in database_id",
      })
      .overwrite(({ id, ...binding }) => ({ ...binding, database_id: binding.database_id ?? id })),
    z.strictObject({
      type: z.literal("r2_bucket"),
      name,
      bucket_name: bucketName,
      jurisdiction: optional(jurisdiction),
    }),
    z.strictObject({ type: z.literal("service"), name, service: workerName, entrypoint: optional(bindingName) }),
    z.strictObject({
      type: z.literal("durable_object_namespace"),
      name,
      class_name: bindingName,
      script_name: optional(workerName).describe("The Worker that defines the class, if it is another."),
    }),
    z.strictObject({ type: z.literal("version_metadata"), name }),
  ],
  {
    error:
      "only plain_text, json, kv_namespace, d1, r2_bucket, service, durable_object_namespace and version_metadata " +
      "bindings can be added; other kinds are kept if left out, and secrets are set with cloudflare.set_worker_secret",
  },
);

export type Reached = { kind: "kv" | "d1" | "r2" | "worker"; id: string } | { kind: "unknown" };

const UNKNOWN: Reached = { kind: "unknown" };

/** The resources that a binding gives a Worker, beyond itself. `unknown` is one that might be any, the plane included. */
export function reachedBy(binding: Binding): Reached[] {
  switch (binding.type) {
    case "kv_namespace":
      return [named("kv", binding.namespace_id, (id) => bareId(id) ?? id)];
    case "r2_bucket":
      return [named("r2", binding.bucket_name)];
    case "d1": {
      // Cloudflare takes either field and does not say which wins, so both count.
      const ids = [binding.database_id, binding.id].filter(Boolean);
      return ids.length > 0 ? ids.map((id) => named("d1", id, canonicalUuid)) : [UNKNOWN];
    }
    case "service":
      return [named("worker", binding.service)];
    case "durable_object_namespace":
      if (binding.script_name) return [named("worker", binding.script_name)];
      return binding.class_name ? [] : [UNKNOWN];
    case "inherit":
      return [UNKNOWN];
    default: {
      // A workflow, or a dispatch namespace's outbound Worker: the kind cannot be judged, but the Worker that it names can.
      const outbound =
        isRecord(binding.outbound) && isRecord(binding.outbound.worker) && binding.outbound.worker.service;
      return [binding.script_name, binding.service, outbound].filter(Boolean).map((id) => named("worker", id));
    }
  }
}

function named(
  kind: Exclude<Reached["kind"], "unknown">,
  given: unknown,
  canonical: (id: string) => string | undefined = (id) => id,
): Reached {
  const id = typeof given === "string" && canonical(given.trim().toLowerCase());
  return id ? { kind, id } : UNKNOWN;
}

/** Whether grants can speak for all that this binding reaches. One that is not may be kept, but never added. */
export function isJudgeable(binding: Binding): boolean {
  // These two lead to a Worker of that name somewhere else than in this account's own list.
  if (binding.dispatch_namespace || binding.cross_account_grant) return false;
  return CONTAINED_TYPES.includes(binding.type) || RESOURCE_TYPES.includes(binding.type);
}

export function isSecret(binding: Binding): boolean {
  return SECRET_TYPES.includes(binding.type);
}

export function includesBinding(bindings: readonly Binding[], wanted: Binding): boolean {
  return bindings.some((binding) => binding.name === wanted.name && canonicalJson(binding) === canonicalJson(wanted));
}

/** One line for each, in order of name, for a preview to diff. A secret shows its name alone. */
export function bindingLines(bindings: readonly Binding[]): string {
  return bindings
    .map((binding) => {
      const { name, type, ...fields } = binding;
      const details = isSecret(binding) ? "{}" : canonicalJson(fields);
      return `${name} (${type})${details === "{}" ? "" : ` ${details}`}\n`;
    })
    .sort()
    .join("");
}
