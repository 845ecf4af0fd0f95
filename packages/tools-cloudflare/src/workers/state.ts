import { PlaneError, unlessMissing } from "@plane/registry";
import * as z from "zod";
import type { Api } from "../api.ts";
import type { Binding } from "./bindings.ts";
import { type Deployment, Deployments, Script, Settings, type Share, Version, Versions } from "./shapes.ts";

/** A Worker as it is now. */
export interface Worker {
  name: string;
  /** Those of the version that serves the most traffic. */
  bindings: Binding[];
  settings: Omit<Settings, "bindings">;
  /** The versions that serve traffic, the largest share first. */
  live: Share[];
  /** Newest first. */
  deployments: Deployment[];
  /** The version uploaded last. Cloudflare takes what an upload inherits from this one, whether or not it is live. */
  newest: { id: string | undefined; bindings: Binding[] };
  /** Whether the newest version serves all of the traffic. */
  isSettled: boolean;
  /** Those of every live version and of the newest. */
  everyBinding: Binding[];
}

export function scriptPath(api: Api, name: string, ...rest: string[]): string[] {
  return api.account("workers", "scripts", name, ...rest);
}

export function readScripts(api: Api): Promise<Script[]> {
  return api.request({ path: api.account("workers", "scripts") }, z.array(Script));
}

export function readSettings(api: Api, name: string): Promise<Settings | undefined> {
  return unlessMissing(api.request({ path: scriptPath(api, name, "settings") }, Settings));
}

export function readVersion(api: Api, name: string, id: string): Promise<Version> {
  return api.request({ path: scriptPath(api, name, "versions", id) }, Version);
}

async function readDeployments(api: Api, name: string): Promise<Deployment[]> {
  const request = { path: scriptPath(api, name, "deployments"), query: { per_page: 100 } };
  return (await unlessMissing(api.request(request, Deployments))) ?? [];
}

/** The bindings of every version that is deployed now. */
export async function readLiveBindings(api: Api, name: string): Promise<Binding[]> {
  const [current] = await readDeployments(api, name);
  const versions = await Promise.all(
    (current?.versions ?? []).map((share) => readVersion(api, name, share.version_id)),
  );
  return versions.flatMap(({ resources }) => resources.bindings);
}

/** `null` if there is no such Worker. It reads no code. */
export async function readWorker(api: Api, name: string): Promise<Worker | null> {
  const [current, deployments, summaries] = await Promise.all([
    readSettings(api, name),
    readDeployments(api, name),
    unlessMissing(api.request({ path: scriptPath(api, name, "versions") }, Versions)),
  ]);
  if (!current) return null;

  const newestId = summaries?.[0]?.id;
  const live = (deployments[0]?.versions ?? []).toSorted((a, b) => b.percentage - a.percentage);
  const liveIds = live.map((share) => share.version_id);
  const ids = new Set([...liveIds, newestId ?? []].flat());
  const versions = await Promise.all([...ids].map((id) => readVersion(api, name, id)));
  const [main, newest] = [liveIds[0], newestId].map((wanted) => versions.find(({ id }) => id === wanted)?.resources);

  // After an upload from CI or a rollback, the Worker's settings need not be those that are live: only the versions say.
  // They alone give the exports and containers, in any case.
  const isSettled = liveIds[0] === newestId && ids.size <= 1;
  const { bindings, ...settings } = current;
  const { compatibility_date, compatibility_flags, usage_model, limits, exports, containers } =
    main?.script_runtime ?? {};
  const liveRuntime = main && !isSettled && { compatibility_date, compatibility_flags, usage_model, limits };
  return {
    name,
    bindings: isSettled ? bindings : (main?.bindings ?? []),
    settings: { ...settings, ...liveRuntime, exports, containers },
    live,
    deployments,
    newest: { id: newestId, bindings: isSettled ? bindings : (newest?.bindings ?? []) },
    isSettled,
    everyBinding: [...bindings, ...versions.flatMap(({ resources }) => resources.bindings)],
  };
}

/** What an approval to change this Worker is pinned to. */
export function pinOf(worker: Worker | null): unknown {
  return (
    worker && { live: worker.live, newest: worker.newest.id, bindings: worker.bindings, settings: worker.settings }
  );
}

export function trafficLines(shares: readonly Share[]): string {
  return shares.map(({ version_id, percentage }) => `${percentage}% ${version_id}\n`).join("");
}

export function noSuchWorker(name: string): PlaneError {
  return new PlaneError("UPSTREAM_NOT_FOUND", `the account has no Worker named ${name}`, {
    hint: "cloudflare.list_workers gives the names",
  });
}
