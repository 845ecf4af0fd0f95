import { type CallContext, defineTool, ok, PermissionTier, PlaneError, type Resolution } from "@plane/registry";
import * as z from "zod";
import type { Cloudflare, CloudflareTool } from "../cloudflare.ts";
import { bindingName, workerName } from "../names.ts";
import { listed, onePage, paging } from "../paging.ts";
import { invalid } from "../values.ts";
import { isSecret } from "./bindings.ts";
import { pinOf, scriptPath, type Worker } from "./state.ts";
import { existing, namedTargets, readingWorker, resolveChange } from "./targets.ts";

const MAX_SECRET_BYTES = 5 * 1024;

// The secret's name is called `variable`, since a field called `secret_name` would be blanked in results and audit rows.
const secret = { name: workerName, variable: bindingName.describe("The secret's name, such as STRIPE_KEY.") };

interface Secret {
  worker: Worker;
  exists: boolean;
}

export const listWorkerSecrets: CloudflareTool = (cloudflare) =>
  defineTool({
    name: "cloudflare.list_worker_secrets",
    description: "List the names of a Worker's secrets. Their values cannot be read.",
    keywords: ["configured, set, defined, present, missing, audit, env, variable, added"],
    ...readingWorker(cloudflare),
    parameters: z.strictObject({ name: workerName, ...paging }),
    handler(args, context) {
      const api = cloudflare.api(context);
      const Secrets = z.array(z.object({ name: z.string(), type: z.string().nullish() }));
      return listed(
        args,
        onePage(() => api.request({ path: scriptPath(api, args.name, "secrets") }, Secrets)),
      );
    },
  });

export const setWorkerSecret: CloudflareTool = (cloudflare) =>
  defineTool({
    name: "cloudflare.set_worker_secret",
    description:
      "Create or replace one secret of a Worker, with effect at once. The value is never stored, shown or logged, so " +
      "after approval repeat the whole call.",
    keywords: [
      "rotate, swap, renew, expired, leaked, new, provide, supply, inject, upload, env, environment, variable",
      "connection string, compromised, roll, private, signing, secure, new value, auth, authenticate",
    ],
    toolSet: "cloudflare-workers",
    permissionTier: PermissionTier.ALWAYS_CONFIRM,
    parameters: z.strictObject({
      ...secret,
      value: z
        .string()
        .min(1)
        .refine((value) => new TextEncoder().encode(value).length <= MAX_SECRET_BYTES, "a secret holds at most 5 KiB"),
    }),
    facts: ["self"],
    identifiers: ["name", "variable"],
    secretArguments: ["value"],
    targets: (args) => namedTargets(cloudflare.plane(), args.name),
    resolve: (args, context) => resolveSecret(cloudflare, context, args),
    prepare: async (_args, { resolved }) => ({ prepared: undefined, pin: pinOf(resolved.worker) }),
    controlPolicy: {
      confirm: ({ name, variable }, { resolved: { exists } }) => ({
        summary: `${exists ? "Replace" : "Add"} the secret ${variable} of the Worker ${name}`,
        parts: [
          { title: variable, before: exists ? "(the present value)\n" : null, after: "(a new value, not shown)\n" },
        ],
      }),
    },
    async handler({ name, variable, value }, context) {
      const api = cloudflare.api(context);
      const body = { name: variable, text: value, type: "secret_text" };
      await api.request({ method: "PUT", path: scriptPath(api, name, "secrets"), body }, z.unknown());
      return ok({ name, variable, created: !context.resolved.exists });
    },
  });

export const deleteWorkerSecret: CloudflareTool = (cloudflare) =>
  defineTool({
    name: "cloudflare.delete_worker_secret",
    description: "Remove one secret from a Worker, with effect at once.",
    keywords: ["revoke, leaked, old, deprecated, env, variable, compromised, exposed, stop using"],
    toolSet: "cloudflare-workers",
    permissionTier: PermissionTier.ALWAYS_CONFIRM,
    parameters: z.strictObject(secret),
    facts: ["self"],
    identifiers: ["name", "variable"],
    targets: (args) => namedTargets(cloudflare.plane(), args.name),
    resolve: (args, context) => resolveSecret(cloudflare, context, args),
    async prepare({ name, variable }, { resolved }) {
      if (!resolved.exists) throw new PlaneError("UPSTREAM_NOT_FOUND", `${name} has no secret named ${variable}`);
      return { prepared: undefined, pin: pinOf(resolved.worker) };
    },
    controlPolicy: {
      confirm: ({ name, variable }) => ({
        summary: `Delete the secret ${variable} of the Worker ${name}`,
        parts: [{ title: variable, before: "(the present value)\n", after: null }],
      }),
    },
    async handler({ name, variable }, context) {
      const api = cloudflare.api(context);
      const path = scriptPath(api, name, "secrets", variable);
      await api.request({ method: "DELETE", path, query: { url_encoded: true } }, z.unknown());
      return ok({ name, variable, deleted: true });
    },
  });

function resolveSecret(
  cloudflare: Cloudflare,
  context: CallContext,
  { name, variable }: { name: string; variable: string },
): Promise<Resolution<Secret>> {
  return resolveChange(cloudflare, context, name, (subject) => {
    const worker = existing(subject, name);
    // Changing a secret copies the newest version and serves the copy, which must not ship code that nobody promoted.
    if (!worker.isSettled)
      throw new PlaneError("UPSTREAM_CONFLICT", `the newest version of ${name} does not serve all of its traffic`, {
        hint: "promote that version or deploy, then repeat the call",
      });
    const present = worker.bindings.find((binding) => binding.name === variable);
    if (present && !isSecret(present))
      throw invalid(
        "variable",
        `${variable} is a ${present.type} binding`,
        "remove it with cloudflare.deploy_worker first",
      );
    return { plan: { worker, exists: present !== undefined } };
  });
}
