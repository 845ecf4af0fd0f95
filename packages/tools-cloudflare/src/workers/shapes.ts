import * as z from "zod";
import { Binding } from "./bindings.ts";

// The parts of Cloudflare's replies that the Workers tools rely on. A reply that does not fit is an error, never a guess.

const text = z.string().nullish();

function list<Item>(item: z.ZodType<Item>): z.ZodType<Item[]> {
  return z
    .array(item)
    .nullish()
    .transform((items) => items ?? []);
}

export const Script = z.object({
  /** Its name. */
  id: z.string().toLowerCase(),
  /** The id that stays with it through a rename. */
  tag: text,
  created_on: text,
  modified_on: text,
  has_assets: z.boolean().nullish(),
  routes: list(z.object({ pattern: z.string() })),
});
export type Script = z.infer<typeof Script>;

export const Domains = list(z.object({ hostname: z.string().toLowerCase(), service: z.string().toLowerCase() }));

const carried = z.unknown().optional();

const Consumers = z.array(z.looseObject({ service: z.string() })).nullish();

/** Settings that belong to one version. */
export const Runtime = z.object({
  compatibility_date: text,
  compatibility_flags: z.array(z.string()).nullish(),
  usage_model: carried,
  limits: carried,
  exports: carried,
  containers: carried,
});
export type Runtime = z.infer<typeof Runtime>;

/** Every setting that an upload takes, and would reset if it were left out. */
export const Settings = Runtime.extend({
  bindings: list(Binding),
  cache_options: carried,
  logpush: carried,
  observability: carried,
  placement: z
    .looseObject({})
    .nullish()
    .transform((placement) => {
      // These two are Cloudflare's findings: they change by themselves, and an upload does not take them.
      const { status: _status, last_analyzed_at: _analyzed, ...chosen } = placement ?? {};
      return Object.keys(chosen).length > 0 ? chosen : undefined;
    }),
  tags: carried,
  tail_consumers: Consumers,
  streaming_tail_consumers: Consumers,
});
export type Settings = z.infer<typeof Settings>;

const Annotations = z.object({ "workers/message": text, "workers/tag": text, "workers/triggered_by": text }).nullish();

const VersionSummary = z.object({
  id: z.string(),
  number: z.number().nullish(),
  metadata: z.object({ created_on: text, author_email: text, source: text }).nullish(),
  annotations: Annotations,
});
export type VersionSummary = z.infer<typeof VersionSummary>;

export const Versions = z.object({ items: list(VersionSummary) }).transform(({ items }) => items);

export const Version = VersionSummary.extend({
  resources: z.object({
    bindings: list(Binding),
    script: z.object({ etag: text }).nullish(),
    script_runtime: Runtime.nullish(),
  }),
});
export type Version = z.infer<typeof Version>;

const Share = z.object({ version_id: z.string(), percentage: z.number() });
export type Share = z.infer<typeof Share>;

export const Deployment = z.object({
  id: z.string(),
  created_on: text,
  author_email: text,
  source: text,
  annotations: Annotations,
  versions: z.array(Share),
});
export type Deployment = z.infer<typeof Deployment>;

export const Deployments = z.object({ deployments: list(Deployment) }).transform(({ deployments }) => deployments);

export function showVersion({ id, number, metadata, annotations }: VersionSummary): object {
  return {
    id,
    number,
    created_at: metadata?.created_on,
    author: metadata?.author_email,
    source: metadata?.source,
    message: annotations?.["workers/message"],
    tag: annotations?.["workers/tag"],
  };
}
