import { PlaneError } from "@plane/registry";
import { z } from "zod";
import type { Api } from "../api.ts";
import { unlessMissing } from "../failures.ts";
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

export function readSettings(api: Api, name: string): Promise<Settings | null> {
  return unlessMissing(api.request({ path: scriptPath(api, name, "settings") }, Settings));
}

export function readVersion(api: Api, name: string, id: string): Promise<Version> {
  return api.request({ path: scriptPath(api, name, "versions", id) }, Version);
}

/** `null` if there is no such Worker. It reads no code. */
export async function readWorker(api: Api, name: string): Promise<Worker | null> {
  const [current, deployments, versions] = await Promise.all([
    readSettings(api, name),
    unlessMissing(api.request({ path: scriptPath(api, name, "deployments"), query: { per_page: 100 } }, Deployments)),
    unlessMissing(api.request({ path: scriptPath(api, name, "versions") }, Versions)),
  ]);
  if (!current) return null;

  const { bindings, ...settings } = current;
  const newestId = versions?.[0]?.id;
  const live = (deployments?.[0]?.versions ?? []).toSorted((a, b) => b.percentage - a.percentage);
  const worker: Worker = {
    name,
    bindings,
    settings,
    live,
    deployments: deployments ?? [],
    newest: { id: newestId, bindings },
    isSettled: live.every((share) => share.version_id === newestId),
    everyBinding: bindings,
  };
  return worker.isSettled ? worker : withVersions(api, worker);
}

/** After an upload from CI or a rollback, the Worker's settings need not be those that are live: only the versions say. */
async function withVersions(api: Api, worker: Worker): Promise<Worker> {
  const ids = new Set([...worker.live.map((share) => share.version_id), worker.newest.id ?? []].flat());
  const versions = await Promise.all([...ids].map((id) => readVersion(api, worker.name, id)));
  const main = versions[0]?.resources;
  const newest = versions.find(({ id }) => id === worker.newest.id)?.resources;
  const { compatibility_date, compatibility_flags, usage_model, limits, exports } = main?.script_runtime ?? {};
  return {
    ...worker,
    bindings: main?.bindings ?? [],
    settings: { ...worker.settings, compatibility_date, compatibility_flags, usage_model, limits, exports },
    newest: { id: worker.newest.id, bindings: newest?.bindings ?? [] },
    everyBinding: [...worker.bindings, ...versions.flatMap(({ resources }) => resources.bindings)],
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
