import { defineTool, ok } from "@plane/registry";
import * as z from "zod";
import { accountTargets, type Cloudflare, type CloudflareTool, METADATA } from "../cloudflare.ts";
import { workerName } from "../names.ts";
import { listed, numberedPages, onePage, paging } from "../paging.ts";
import { isPlaneWorker } from "../plane.ts";
import { type Binding, reachedBy } from "./bindings.ts";
import { Deployments, showVersion, Versions } from "./shapes.ts";
import { noSuchWorker, readScripts, readWorker, scriptPath, type Worker } from "./state.ts";
import { holdsPlaneData, readingWorker } from "./targets.ts";

export const listWorkers: CloudflareTool = (cloudflare) =>
  defineTool({
    name: "cloudflare.list_workers",
    description: "List the account's Workers, with their routes.",
    keywords: ["running, deployed, hosted, apps, services, names, handles, serves, applications, endpoints, url, own"],
    toolSet: "cloudflare-workers",
    ...METADATA,
    parameters: z.strictObject(paging),
    targets: accountTargets,
    handler: (args, context) =>
      listed(
        args,
        // Sorted, so that a deploy between two pages does not move a Worker from one to the other.
        onePage(async () => (await readScripts(cloudflare.api(context))).sort((a, b) => (a.id < b.id ? -1 : 1))),
        ({ id, created_on, modified_on, routes }) => ({
          name: id,
          created_at: created_on,
          modified_at: modified_on,
          routes: routes.map(({ pattern }) => pattern),
        }),
      ),
  });

export const getWorker: CloudflareTool = (cloudflare) =>
  defineTool({
    name: "cloudflare.get_worker",
    description:
      "Read a Worker's live settings: its versions in service, bindings, variables and compatibility settings.",
    keywords: [
      "configuration, setup, env, vars, environment, flags, runtime, enabled, bound",
      "wired, attached, connected, uses, set up, resources, access, cron, triggers",
      "limits, observability, kv, d1, r2, database, bucket, queue, config, deployed",
    ],
    ...readingWorker(cloudflare),
    parameters: z.strictObject({ name: workerName }),
    async handler({ name }, context) {
      const worker = await readWorker(cloudflare.api(context), name);
      if (!worker) throw noSuchWorker(name);
      return ok({
        name,
        live: worker.live,
        newest_version_id: worker.newest.id,
        bindings: worker.bindings.map(showBinding),
        variables: mayShowVariables(cloudflare, worker) ? variablesOf(worker.bindings) : null,
        ...worker.settings,
      });
    },
  });

export const listWorkerVersions: CloudflareTool = (cloudflare) =>
  defineTool({
    name: "cloudflare.list_worker_versions",
    description: "List the uploaded versions of a Worker, newest first, whether or not they were ever served.",
    keywords: [
      "history, builds, bundles, revisions, past, older, earlier, previous, staged",
      "candidates, version id, roll back, promote, latest, undeployed, ci, preview",
    ],
    ...readingWorker(cloudflare),
    parameters: z.strictObject({ name: workerName, ...paging }),
    handler(args, context) {
      const api = cloudflare.api(context);
      return listed(args, numberedPages(api, { path: scriptPath(api, args.name, "versions") }, Versions), showVersion);
    },
  });

export const listWorkerDeployments: CloudflareTool = (cloudflare) =>
  defineTool({
    name: "cloudflare.list_worker_deployments",
    description: "List which versions of a Worker served its traffic and when. The first deployment is the live one.",
    keywords: [
      "history, timeline, rollouts, current, live, production, running, split, who, last, recent",
      "went out, canary, percent, prod, active, changed, trail, rolled out, today, yesterday",
    ],
    ...readingWorker(cloudflare),
    parameters: z.strictObject({ name: workerName, ...paging }),
    handler(args, context) {
      const api = cloudflare.api(context);
      const pages = numberedPages(api, { path: scriptPath(api, args.name, "deployments") }, Deployments);
      return listed(args, pages, ({ id, created_on, author_email, source, annotations, versions }) => ({
        id,
        created_at: created_on,
        author: author_email,
        source,
        message: annotations?.["workers/message"],
        versions,
      }));
    },
  });

function showBinding(binding: Binding): object {
  const [reached] = reachedBy(binding);
  const resource = reached && reached.kind !== "unknown" ? `${reached.kind}:${reached.id}` : undefined;
  return { name: binding.name, type: binding.type, resource };
}

/** The plane's own variables are its data. They are withheld from any Worker that might be the plane. */
function mayShowVariables(cloudflare: Cloudflare, { name, everyBinding }: Worker): boolean {
  if (!cloudflare.knowsPlane) return false;
  return !isPlaneWorker(cloudflare.plane(), name) && !holdsPlaneData(cloudflare.plane(), everyBinding);
}

/** By name, so that the gateway blanks a credential that someone saved as a plain variable called `API_TOKEN`. */
function variablesOf(bindings: readonly Binding[]): object {
  const variables = bindings.filter(({ type }) => type === "plain_text" || type === "json");
  return Object.fromEntries(variables.map(({ name, text, json }) => [name, text ?? json]));
}
