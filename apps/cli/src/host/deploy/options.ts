import { planeUrl, setting } from "../../connection.ts";
import { usageError } from "../../errors.ts";
import { ownSecret } from "../own-secret.ts";
import { shippedConfig } from "../release.ts";

export interface DeployOptions {
  name?: string;
  account?: string;
  repo?: string;
  url?: string;
  var?: string[];
  keepAuditKey?: boolean;
  newAuditKey?: boolean;
  skipToolCheck?: boolean;
  dryRun?: boolean;
  yes?: boolean;
}

/** What the operator asked for, checked before anything is contacted. */
export interface Request {
  name: string;
  account: string | undefined;
  /** To add or replace. Every other setting of a deployed plane is kept. */
  settings: Record<string, string>;
  /** For a Worker that has no `AUDIT_KEY`: the one that its database was sealed with, or leave to do without it. */
  earlierAuditKey: string | undefined;
  mayChangeAuditKey: boolean;
}

const WORKER_NAME = /^[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?$/;
/** The names that the Worker treats as secrets. Only the Worker may import `@plane/secrets`, so a test holds the two alike. */
const SECRET_NAME = /^MCP_|(^|_)(TOKEN|SECRET|PASSWORD|KEY|WEBHOOK_URL)$/;

export function readRequest(options: DeployOptions): Request {
  const name = options.name?.trim() ?? shippedConfig().name;
  if (!WORKER_NAME.test(name))
    throw usageError("--name takes up to 63 lowercase letters, digits and dashes, with no dash at either end");

  const settings = Object.fromEntries((options.var ?? []).map((pair) => readSetting(pair, name)));
  const url = options.url ?? settings.PLANE_URL;
  if (url !== undefined) settings.PLANE_URL = new URL(planeUrl({ PLANE_URL: url })).origin;
  const repo = options.repo?.trim() ?? settings.PLANE_REPO;
  if (repo !== undefined) {
    if (!/^(none|[\w-]+\/[\w.-]+)$/.test(repo) || /\.git$/i.test(repo))
      throw usageError("--repo takes owner/repo, without an address or .git, or the word none");
    settings.PLANE_REPO = repo;
  }
  const earlierAuditKey = options.keepAuditKey ? ownSecret("AUDIT_KEY") : undefined;
  if (options.keepAuditKey && !earlierAuditKey) throw usageError("--keep-audit-key needs AUDIT_KEY to be exported");
  const account = options.account?.trim() ?? setting("CLOUDFLARE_ACCOUNT_ID");
  return { name, account, settings, earlierAuditKey, mayChangeAuditKey: options.newAuditKey === true };
}

/** No message quotes the value, which may be a secret given by mistake. */
function readSetting(pair: string, worker: string): [string, string] {
  const [, name, value] = /^([A-Z][A-Z0-9_]*)=(.*)$/s.exec(pair.trim()) ?? [];
  if (name === undefined || value === undefined) throw usageError("--var takes NAME=VALUE, with the name in capitals");
  if (SECRET_NAME.test(name))
    throw usageError(
      `${name} is a secret, and a setting can be read back by anyone with access to the account`,
      `once the plane is deployed, run: npx wrangler secret put ${name} --name ${worker}`,
    );
  const { assets, d1_databases } = shippedConfig();
  if (["PLANE_WORKER_NAME", "PLANE_D1_ID", assets.binding, d1_databases[0].binding].includes(name))
    throw usageError(`${name} is set by plane deploy itself`);
  if (name === "PLANE_LOCAL") throw usageError("PLANE_LOCAL is for plane dev alone");
  return [name, value.trim()];
}
