import type { Failure, ProviderHost } from "@plane/registry";
import { canonicalHost, databaseId, isWithin, spelled, workerName } from "./names.ts";
import { readSetting } from "./settings.ts";

/** What the plane is, in canonical spellings. Whatever touches one of these carries the fact `self`. */
export interface Plane {
  worker: string;
  databaseId: string;
  hostname: string;
}

/** The value of the fact `self`: how a target touches the plane, or `null` where that cannot be told. */
export type Self = readonly ("worker" | "database" | "hostname" | "logs")[] | null;

const planeHostname = spelled((text) => {
  const url = URL.parse(text);
  if (!url || !/^https?:$/.test(url.protocol)) return undefined;
  return url.hostname.startsWith("[") ? url.hostname : canonicalHost(url.hostname);
}, "an address");

export function readPlane(host: ProviderHost): Plane | Failure {
  const worker = readSetting(host, "PLANE_WORKER_NAME", workerName, "the name of the plane's own Worker");
  if (typeof worker !== "string") return worker;
  const database = readSetting(host, "PLANE_D1_ID", databaseId, "the UUID of the plane's own D1 database");
  if (typeof database !== "string") return database;
  const hostname = readSetting(host, "PLANE_URL", planeHostname, "the plane's own address, starting with https://");
  return typeof hostname === "string" ? { worker, databaseId: database, hostname } : hostname;
}

/** A `workers.dev` address names the Worker that serves it, whatever the setting says. */
export function isPlaneWorker(plane: Plane, name: string): boolean {
  return name === plane.worker || (plane.hostname.endsWith(".workers.dev") && plane.hostname.startsWith(`${name}.`));
}

/** Whether a Worker route, such as `*.example.com/api/*`, takes any request that is meant for the plane. */
export function routeReachesPlane(plane: Plane, pattern: string): boolean {
  const [, star, written = ""] = /^(?:[a-z]+:\/\/)?(\*?)([^/:]*)/.exec(pattern.toLowerCase()) ?? [];
  const dot = written.startsWith(".") ? "." : "";
  const host = canonicalHost(written.slice(dot.length));
  if (host === undefined) return true;
  return star ? plane.hostname.endsWith(dot + host) : plane.hostname === host;
}

/** Types that speak only for their own name. The rest, such as NS, DS and CAA, also govern the names below. */
const LOCAL_TYPES: readonly string[] = ["A", "AAAA", "CNAME", "HTTPS", "MX", "TXT"];

/** Where certificate authorities look for proof that one controls a name, which is also proof for the names below it. */
const PROOF = /^(?:(?:_[\w-]+\.)?_acme-challenge|_validation-[a-z]+|_pki-validation|_dnsauth|_[0-9a-f]{32})\.(.+)$/;

/**
 * Whether a DNS record could redirect the plane, take it offline or win a certificate for it. With no type it answers for
 * the name alone.
 */
export function recordReachesPlane({ hostname }: Plane, name: string, type?: string): boolean {
  if (isWithin(name, hostname)) return true;
  const covered = name.startsWith("*.") ? name.slice(2) : PROOF.exec(name)?.[1];
  if (covered) return isWithin(hostname, covered);
  return type !== undefined && !LOCAL_TYPES.includes(type) && isWithin(hostname, name);
}
