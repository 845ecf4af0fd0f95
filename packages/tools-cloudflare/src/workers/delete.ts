import { defineTool, ok, PermissionTier } from "@plane/registry";
import * as z from "zod";
import type { CloudflareTool } from "../cloudflare.ts";
import { workerName } from "../names.ts";
import { bindingLines } from "./bindings.ts";
import { pinOf, scriptPath, trafficLines } from "./state.ts";
import { existing, namedTargets, resolveChange } from "./targets.ts";

export const deleteWorker: CloudflareTool = (cloudflare) =>
  defineTool({
    name: "cloudflare.delete_worker",
    description: "Delete a Worker for good, with its versions, secrets and Durable Objects.",
    keywords: [
      "undeploy, unpublish, shut down, take down, offline, permanently, entirely",
      "old, legacy, preview, sunset, demo, test, temporary, service, app, completely",
    ],
    toolSet: "cloudflare-workers",
    permissionTier: PermissionTier.MANUAL_ONLY,
    parameters: z.strictObject({ name: workerName }),
    facts: ["self"],
    identifiers: ["name"],
    targets: (args) => namedTargets(cloudflare.plane(), args.name),
    resolve: ({ name }, context) =>
      resolveChange(cloudflare, context, name, (subject) => ({
        plan: { worker: existing(subject, name), routes: subject.script?.routes.map(({ pattern }) => pattern) ?? [] },
      })),
    prepare: async (_args, { resolved }) => ({ prepared: undefined, pin: [pinOf(resolved.worker), resolved.routes] }),
    controlPolicy: {
      confirm: ({ name }, { resolved: { worker, routes } }) => ({
        summary: `Delete the Worker ${name}, with its versions, secrets and Durable Objects`,
        parts: [
          { title: "Traffic", before: trafficLines(worker.live), after: null },
          { title: "Routes", before: routes.join("\n"), after: null },
          { title: "Bindings", before: bindingLines(worker.bindings), after: null },
        ],
      }),
    },
    async handler({ name }, context) {
      const api = cloudflare.api(context);
      // Never forced: Cloudflare then refuses while another Worker, which is no target of this call, depends on this one.
      await api.request({ method: "DELETE", path: scriptPath(api, name) }, z.unknown());
      return ok({ name, deleted: true });
    },
  });
