import { type Failure, PlaneError, type Provider } from "@plane/registry";
import { createApi } from "./api.ts";
import { type Cloudflare, type CloudflareTool, METADATA } from "./cloudflare.ts";
import { readPlane } from "./plane.ts";
import { API_TOKEN, isFailure, readAccount } from "./settings.ts";
import { listD1Databases, queryD1 } from "./storage/d1.ts";
import { getKvValue, listKvKeys, listKvNamespaces } from "./storage/kv-read.ts";
import { deleteKvValue, putKvValue } from "./storage/kv-write.ts";
import { listR2Buckets, listR2Objects } from "./storage/r2.ts";
import { deleteWorker } from "./workers/delete.ts";
import { deployWorker } from "./workers/deploy.ts";
import { getWorker, listWorkerDeployments, listWorkers, listWorkerVersions } from "./workers/inspect.ts";
import { promoteWorkerVersion, rollbackWorker } from "./workers/release.ts";
import { deleteWorkerSecret, listWorkerSecrets, setWorkerSecret } from "./workers/secrets.ts";
import { createDnsRecord, deleteDnsRecord, listDnsRecords, updateDnsRecord } from "./zones/dns.ts";
import { purgeCache } from "./zones/purge.ts";
import { listZones } from "./zones/zones.ts";

const TOOLS: readonly CloudflareTool[] = [
  listWorkers,
  getWorker,
  listWorkerVersions,
  listWorkerDeployments,
  deployWorker,
  promoteWorkerVersion,
  rollbackWorker,
  listWorkerSecrets,
  setWorkerSecret,
  deleteWorkerSecret,
  deleteWorker,
  listZones,
  listDnsRecords,
  createDnsRecord,
  updateDnsRecord,
  deleteDnsRecord,
  purgeCache,
  listKvNamespaces,
  listKvKeys,
  getKvValue,
  putKvValue,
  deleteKvValue,
  listD1Databases,
  queryD1,
  listR2Buckets,
  listR2Objects,
];

/** The Cloudflare tools. A missing or unusable setting never throws here: the tools that need it name it when called. */
export const cloudflareTools: Provider = (host) => {
  const account = readAccount(host);
  const plane = readPlane(host);
  const cloudflare: Cloudflare = {
    api: ({ signal }) => createApi(host, required(account), signal),
    plane: () => required(plane),
    knowsPlane: !isFailure(plane),
    now: () => host.now(),
  };
  return TOOLS.map((tool) => {
    const entry = tool(cloudflare);
    const needs = entry.environment === METADATA.environment ? [account] : [account, plane];
    // A missing token is the first thing to put right, and the registry reports it.
    const unavailable = host.hasSecret(API_TOKEN) ? needs.find(isFailure) : undefined;
    return { ...entry, secrets: [API_TOKEN], unavailable };
  });
};

function required<Value extends object>(value: Value | Failure): Value {
  if (isFailure(value)) throw PlaneError.from(value);
  return value;
}
