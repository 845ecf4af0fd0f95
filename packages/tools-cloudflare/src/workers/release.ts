import { defineTool, ok, PermissionTier, PlaneError, type Preview, type ToolEntry } from "@plane/registry";
import * as z from "zod";
import type { Api } from "../api.ts";
import type { Cloudflare, CloudflareTool } from "../cloudflare.ts";
import { versionId, workerName } from "../names.ts";
import { fieldLines, invalid } from "../values.ts";
import { bindingLines, includesBinding, isJudgeable } from "./bindings.ts";
import { annotate, message, messageParts } from "./message.ts";
import { Runtime, type Share, showVersion, type Version } from "./shapes.ts";
import { readVersion, scriptPath, trafficLines, type Worker } from "./state.ts";
import { type Change, existing, namedTargets, resolveChange } from "./targets.ts";

interface ReleaseArgs {
  name: string;
  message?: string | undefined;
  force?: boolean;
}

interface Release {
  worker: Worker;
  version: Version;
  shares: Share[];
}

export const promoteWorkerVersion: CloudflareTool = (cloudflare) =>
  releaseTool(cloudflare, {
    name: "cloudflare.promote_worker_version",
    description:
      "Serve a version of a Worker that is already uploaded, as by `wrangler versions upload` in CI. This is the usual " +
      "way to ship a real bundle. Each resource that the version is bound to needs its own grant.",
    keywords: [
      "deploy, release, roll out, gradual, canary, ramp, percent, activate, live, production, switch",
      "cut over, blue green, route, send, staged, build, users, rollout, shift, split, traffic, requests",
      "half, prod, slice, fraction, portion, increase, full, finish, weight, latest, new, go live, ab test",
    ],
    verb: "Promote",
    identifiers: ["name", "version_id", "percentage"],
    parameters: z.strictObject({
      name: workerName,
      version_id: versionId,
      percentage: z
        .number()
        .min(0.01)
        .max(100)
        .default(100)
        .describe("Its share of traffic. The live version keeps the rest."),
      message,
    }),
    shares({ version_id, percentage }, worker) {
      if (percentage === 100) return [{ version_id, percentage }];
      const other = worker.live.find((share) => share.version_id !== version_id && share.percentage > 0);
      if (!other) throw invalid("percentage", "no other version is live to take the rest of the traffic");
      return [
        { version_id, percentage },
        { version_id: other.version_id, percentage: Number((100 - percentage).toFixed(6)) },
      ];
    },
  });

export const rollbackWorker: CloudflareTool = (cloudflare) =>
  releaseTool(cloudflare, {
    name: "cloudflare.rollback_worker",
    description:
      "Go back to a version of a Worker that was live before. Stored data is not rolled back. Each resource that the " +
      "version is bound to needs its own grant.",
    keywords: [
      "back out, put back, switch back, return, recover, downgrade, known good, stable, working, earlier",
      "old, prior, bad, broke, broken, outage, incident, errors, deploy, release, production, prod, go back",
      "mistake, emergency, regression, failing, yesterday, last, reverse, back to, abort, canary, cancel",
    ],
    verb: "Roll back to",
    identifiers: ["name", "version_id", "force"],
    parameters: z.strictObject({
      name: workerName,
      version_id: versionId.optional().describe("By default, the last other version that served all of the traffic."),
      force: z.boolean().default(false).describe("Go back even though that restores earlier secret values."),
      message,
    }),
    shares: (args, worker) => [{ version_id: earlierVersion(worker, args.version_id), percentage: 100 }],
  });

/** Only a version that has served all of the traffic, so that a grant to roll back is not a grant to ship. */
function earlierVersion({ name, live, deployments }: Worker, wanted: string | undefined): string {
  const isCurrent = (id: string): boolean => live.length === 1 && live[0]?.version_id === id;
  const found = deployments
    .flatMap(({ versions }) => versions)
    .find(
      ({ version_id, percentage }) => percentage === 100 && (wanted ? version_id === wanted : !isCurrent(version_id)),
    );
  if (found) return found.version_id;
  throw wanted
    ? invalid(
        "version_id",
        `it served all of the traffic in none of the recent deployments of ${name}`,
        "use cloudflare.promote_worker_version",
      )
    : new PlaneError("UPSTREAM_CONFLICT", `${name} has no earlier deployment to go back to`);
}

/** A promotion and a rollback are one operation, and differ in how they choose the version. */
function releaseTool<Args extends ReleaseArgs>(
  cloudflare: Cloudflare,
  {
    verb,
    shares,
    ...entry
  }: Pick<ToolEntry<Args>, "name" | "description" | "keywords" | "identifiers" | "parameters"> & {
    verb: string;
    /** Who serves the traffic afterwards, the chosen version first. */
    shares(args: Args, worker: Worker): [Share, ...Share[]];
  },
): ToolEntry {
  return defineTool<Args, Release>({
    ...entry,
    toolSet: "cloudflare-workers",
    permissionTier: PermissionTier.CONFIRM_ONCE,
    facts: ["self"],
    targets: (args) => namedTargets(cloudflare.plane(), args.name),
    resolve: (args, context) =>
      resolveChange(cloudflare, context, args.name, (subject, api) => {
        const worker = existing(subject, args.name);
        return planRelease(api, worker, shares(args, worker));
      }),
    // Versions never change, so their ids stand for all that the preview shows.
    prepare: async (_args, { resolved }) => ({
      prepared: undefined,
      pin: { before: resolved.worker.live, after: resolved.shares },
    }),
    controlPolicy: { confirm: (args, { resolved }) => previewRelease(verb, args, resolved) },
    async handler(args, context) {
      const api = cloudflare.api(context);
      const { worker, shares: versions } = context.resolved;
      const { id } = await api.request(
        {
          method: "POST",
          path: scriptPath(api, args.name, "deployments"),
          query: { force: args.force || undefined },
          body: { strategy: "percentage", versions, ...annotate(args.message) },
        },
        z.object({ id: z.string() }),
      );
      return ok({ name: args.name, deployment_id: id, versions, previous: worker.live }, { made: { deployment: id } });
    },
  });
}

async function planRelease(api: Api, worker: Worker, shares: [Share, ...Share[]]): Promise<Change<Release>> {
  const read = ({ version_id }: Share): Promise<Version> => readVersion(api, worker.name, version_id);
  const [chosen, ...rest] = shares;
  const [version, ...others] = await Promise.all([read(chosen), ...rest.map(read)]);
  const isLive = worker.live.some(({ version_id, percentage }) => version_id === version.id && percentage > 0);
  const added = version.resources.bindings.find(
    (each) => !isJudgeable(each) && !includesBinding(worker.bindings, each),
  );
  const problem =
    added &&
    !isLive &&
    new PlaneError("PERMISSION_DENIED", `that version adds or changes the ${added.type} binding ${added.name}`, {
      hint: "no grant can cover that kind of binding: a person must deploy it once, after which it is kept",
    });
  const bindings = [version, ...others].flatMap(({ resources }) => resources.bindings);
  return { plan: { worker, version, shares }, bindings, problem: problem || undefined };
}

function previewRelease(verb: string, args: ReleaseArgs, { worker, version, shares }: Release): Preview {
  const { bindings, script, script_runtime } = version.resources;
  const forced = {
    title: "Forced",
    text: "Secrets that have changed since this version go back to their earlier values.",
  };
  return {
    summary: `${verb} version ${version.id} of the Worker ${args.name}`,
    parts: [
      ...messageParts(args.message),
      ...(args.force ? [forced] : []),
      { title: "Traffic", before: trafficLines(worker.live), after: trafficLines(shares) },
      {
        title: "Version (its code is not shown)",
        text: fieldLines({ ...showVersion(version), code_hash: script?.etag }),
      },
      { title: "Bindings", before: bindingLines(worker.bindings), after: bindingLines(bindings) },
      {
        title: "Settings",
        before: fieldLines(Runtime.parse(worker.settings)),
        after: fieldLines(script_runtime ?? {}),
      },
    ],
  };
}
