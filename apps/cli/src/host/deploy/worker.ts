import { existsSync, readFileSync, rmSync } from "node:fs";
import { CliError } from "../../errors.ts";
import { shippedConfig } from "../release.ts";
import { type Wrangler, WranglerError } from "./wrangler.ts";

/** The plane that is deployed now. */
export interface Deployed {
  version: string;
  databaseId: string;
  /** Every binding's name, secrets included. */
  names: string[];
  /** Bindings that someone has added, of a kind that an upload does not keep. */
  extras: string[];
  /** Left out if `PLANE_URL` is not set, or is a secret. */
  url: string | undefined;
}

/** Where a release goes, and with which settings. */
export interface Target {
  accountId: string | undefined;
  name: string;
  database: { name: string; uuid: string };
  /** `PLANE_URL`, once it is known. */
  url: string | undefined;
  settings: Record<string, string>;
}

interface Binding {
  name: string;
  type: string;
  text?: string;
  id?: string;
  database_id?: string;
}

/** What Wrangler carries over from one version to the next, given `keep_vars`. */
const KEPT_TYPES = ["plain_text", "json", "secret_text", "secret_key"];

/** Any other failure must not pass for "nothing is there", or an upgrade would replace the plane's secrets. */
const NO_SUCH_WORKER = /\[code: (10007|10090)\]/;

export async function readDeployed(wrangler: Wrangler, name: string): Promise<Deployed | undefined> {
  let versions: { version_id: string }[];
  try {
    ({ versions } = await wrangler.json<{ versions: typeof versions }>("deployments", "status", "--name", name));
  } catch (error) {
    if (error instanceof WranglerError && NO_SUCH_WORKER.test(error.output)) return undefined;
    throw error;
  }
  const version = versions[0]?.version_id;
  if (!version || versions.length > 1)
    throw new CliError(`${name} is split between versions`, { hint: "finish or roll back that deployment first" });

  const view = await wrangler.json<{ resources: { bindings: Binding[] } }>("versions", "view", version, "--name", name);
  const bindings = new Map(view.resources.bindings.map((binding) => [binding.name, binding]));
  const { assets, d1_databases } = shippedConfig();
  const database = bindings.get(d1_databases[0].binding);
  const databaseId = database?.database_id ?? database?.id;
  if (!databaseId || !bindings.has("PLANE_WORKER_NAME"))
    throw new CliError(`the Worker ${name} exists and is not a plane`, { hint: "choose another name with --name" });
  const extras = [...bindings.values()]
    .filter((binding) => binding !== database && binding.name !== assets.binding && !KEPT_TYPES.includes(binding.type))
    .map((binding) => binding.name);
  return { version, databaseId, names: [...bindings.keys()], extras, url: bindings.get("PLANE_URL")?.text };
}

/** A plane has one address: workers.dev left open beside a domain would be a way around whatever guards that domain. */
export function usesWorkersDev(url: string | undefined): boolean {
  return url === undefined || /\.workers\.dev\/?$/.test(url.trim());
}

/** The shipped configuration, plus the plane's identity. Nothing in it comes from the environment. */
export function configure(wrangler: Wrangler, { accountId, name, database, url, settings }: Target): void {
  const config = shippedConfig();
  wrangler.write("wrangler.json", {
    ...config,
    name,
    account_id: accountId,
    workers_dev: usesWorkersDev(url),
    keep_vars: true,
    vars: { ...settings, PLANE_URL: url, PLANE_WORKER_NAME: name, PLANE_D1_ID: database.uuid },
    d1_databases: [{ ...config.d1_databases[0], database_name: database.name, database_id: database.uuid }],
  });
}

/** Deploys the code and any new secrets as one version. Gives the workers.dev address, if the plane has one. */
export async function upload(
  wrangler: Wrangler,
  secrets: Record<string, string>,
  mayAsk: boolean,
): Promise<string | undefined> {
  const report = wrangler.path("report.jsonl");
  rmSync(report, { force: true });
  const withSecrets =
    Object.keys(secrets).length > 0 ? ["--secrets-file", wrangler.write("secrets.json", secrets)] : [];
  await wrangler.show(["deploy", ...withSecrets], { mayAsk, env: { WRANGLER_OUTPUT_FILE_PATH: report } });

  const lines = existsSync(report) ? readFileSync(report, "utf8").trim().split("\n") : [];
  const result: { version_id?: string | null; targets?: string[] } | undefined = lines
    .map((line) => JSON.parse(line))
    .find(({ type }) => type === "deploy");
  // Wrangler exits with 0 when one of its questions is answered with no.
  if (!result?.version_id) throw new CliError("Wrangler did not deploy the Worker");
  return result.targets?.find((target) => target.startsWith("https://") && usesWorkersDev(target));
}
