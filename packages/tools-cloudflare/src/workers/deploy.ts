import { defineTool, ok, PermissionTier, type PreviewPart } from "@plane/registry";
import * as z from "zod";
import type { CloudflareTool } from "../cloudflare.ts";
import { bindingName, canonicalUuid, workerName } from "../names.ts";
import { fieldLines } from "../values.ts";
import { bindingLines, NewBinding } from "./bindings.ts";
import { annotate, message, messageParts } from "./message.ts";
import { decodeModules, Modules, previewModules, uploadForm } from "./modules.ts";
import { pinOf, scriptPath, trafficLines, type Worker } from "./state.ts";
import { namedTargets, resolveChange } from "./targets.ts";
import { DEFAULT_COMPATIBILITY_DATE, planUpload } from "./upload-plan.ts";

const MAX_BINDINGS = 128;

const parameters = z
  .strictObject({
    name: workerName,
    modules: Modules.describe("All of the Worker's code, the entry first."),
    bindings: z.array(NewBinding).max(MAX_BINDINGS).default([]).describe("Bindings to add, or to replace by name."),
    remove_bindings: z.array(bindingName).max(MAX_BINDINGS).default([]).describe("Names of bindings to remove."),
    compatibility_date: z
      .string()
      .trim()
      .pipe(z.iso.date())
      .optional()
      .describe(`YYYY-MM-DD. A new Worker gets ${DEFAULT_COMPATIBILITY_DATE}.`),
    compatibility_flags: z
      .array(
        z
          .string()
          .trim()
          .regex(/^\w{1,100}$/),
      )
      .max(100)
      .optional()
      .describe("Replaces the list."),
    message,
  })
  .refine(
    ({ bindings, remove_bindings }) =>
      new Set([...bindings.map(({ name }) => name), ...remove_bindings]).size ===
      bindings.length + remove_bindings.length,
    { path: ["bindings"], error: "a name appears twice among bindings and remove_bindings" },
  );

/** Cloudflare calls the new version's id `deployment_id` here. */
const Uploaded = z.object({ deployment_id: z.string().nullish() }).nullish();

export const deployWorker: CloudflareTool = (cloudflare) =>
  defineTool({
    name: "cloudflare.deploy_worker",
    description:
      "Upload a Worker's code and serve it at once, creating the Worker if need be. Bindings, secrets and settings that " +
      "you do not mention are kept. Each resource that the Worker is bound to needs its own grant. For a bundle that CI " +
      "built, use cloudflare.promote_worker_version.",
    keywords: [
      "wrangler, go live, production, staging, redeploy, new, spin up, update, replace, source",
      "module, add binding, bind, attach, env, vars, compatibility date, prod, variable, host",
      "access, connect, wire, javascript, handler, hotfix, patch, fix, service, app, running",
    ],
    toolSet: "cloudflare-workers",
    permissionTier: PermissionTier.CONFIRM_ONCE,
    parameters,
    facts: ["self"],
    identifiers: ["name", "compatibility_date"],
    targets: (args) => namedTargets(cloudflare.plane(), args.name, args.bindings),
    resolve: (args, context) => resolveChange(cloudflare, context, args.name, (subject) => planUpload(subject, args)),
    prepare: async (args, context) => ({
      prepared: decodeModules(args.modules, context),
      pin: pinOf(context.resolved.worker),
    }),
    controlPolicy: {
      async confirm(args, context) {
        const { worker, bindings, settings } = context.resolved;
        return {
          summary: worker ? `Deploy new code to the Worker ${args.name}` : `Create the Worker ${args.name}`,
          parts: [
            ...messageParts(args.message),
            ...versionParts(worker),
            { title: "Bindings", before: worker && bindingLines(worker.bindings), after: bindingLines(bindings) },
            { title: "Settings", before: worker && fieldLines(worker.settings), after: fieldLines(settings) },
            ...(await previewModules(cloudflare.api(context), worker, context.prepared)),
          ],
        };
      },
    },
    async handler(args, context) {
      const api = cloudflare.api(context);
      const { worker, bindings, metadata } = context.resolved;
      const uploaded = await api.request(
        {
          method: "PUT",
          path: scriptPath(api, args.name),
          // Unless it is strict, a binding that cannot be inherited vanishes without a word.
          query: { excludeScript: true, bindings_inherit: "strict" },
          body: uploadForm({ ...metadata, ...annotate(args.message) }, context.prepared),
        },
        Uploaded,
      );
      const id = uploaded?.deployment_id;
      const version_id = id ? (canonicalUuid(id) ?? id) : null;
      return ok(
        { name: args.name, created: !worker, version_id, bindings: bindings.map(({ name, type }) => ({ name, type })) },
        { made: version_id ? { version: version_id } : {} },
      );
    },
  });

function versionParts(worker: Worker | null): PreviewPart[] {
  if (!worker) return [];
  const traffic = { title: "Traffic", before: trafficLines(worker.live), after: "100% the new version\n" };
  if (worker.isSettled) return [traffic];
  const text = `Secret values and static assets, and perhaps placement and cache options, will be those of the newest version, ${worker.newest.id}, which does not serve all of the traffic now.`;
  return [traffic, { title: "Warning", text }];
}
