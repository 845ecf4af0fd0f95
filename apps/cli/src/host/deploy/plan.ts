import { CliError } from "../../errors.ts";
import { count } from "../../output.ts";
import { OWN_SECRETS, type OwnSecret } from "../own-secret.ts";
import { type Account, chooseAccount } from "./account.ts";
import { countSealedRows, type Database, type DatabasePlan, planDatabase } from "./database.ts";
import { findGains, type Gain } from "./gains.ts";
import type { Request } from "./options.ts";
import { type Deployed, readDeployed } from "./worker.ts";
import type { Wrangler } from "./wrangler.ts";

export interface Plan extends DatabasePlan {
  account: Account;
  name: string;
  deployed: Deployed | undefined;
  url: string | undefined;
  settings: Record<string, string>;
  /** Of the secrets that the Worker lacks, those to make and those that the operator gave. One that it has is never replaced. */
  newSecrets: OwnSecret[];
  givenSecrets: Partial<Record<OwnSecret, string>>;
  /** Left out if no running plane was asked. */
  gains: Gain[] | undefined;
}

/** Reads what is there and changes nothing. */
export async function makePlan(
  wrangler: Wrangler,
  { name, settings, earlierAuditKey, ...request }: Request,
  { mayAsk, checkTools }: { mayAsk: boolean; checkTools: boolean },
): Promise<Plan> {
  const account = await chooseAccount(wrangler, request.account, mayAsk);
  const deployed = await readDeployed(wrangler, name);
  const url = settings.PLANE_URL ?? deployed?.url;
  // Taking it for unset would turn workers.dev on, beside a domain that may be guarded.
  if (url === undefined && deployed?.names.includes("PLANE_URL"))
    throw new CliError(`the PLANE_URL of ${name} is a secret, so it cannot be read`, { hint: "give it with --url" });
  const gains = checkTools && deployed?.url ? await findGains(deployed.url) : undefined;
  const stored = await planDatabase(wrangler, name, deployed);

  const lacking = (Object.keys(OWN_SECRETS) as OwnSecret[]).filter((secret) => !deployed?.names.includes(secret));
  const givenSecrets = earlierAuditKey && lacking.includes("AUDIT_KEY") ? { AUDIT_KEY: earlierAuditKey } : {};
  const newSecrets = lacking.filter((secret) => !(secret in givenSecrets));
  if (newSecrets.includes("AUDIT_KEY") && stored.database && stored.bookmark && !request.mayChangeAuditKey)
    await refuseSealed(wrangler, stored.database, name);
  return { ...stored, account, name, deployed, url, settings, newSecrets, givenSecrets, gains };
}

/** The database of a Worker that was renamed is still in use, and two keys sealing by turns leave nothing that verifies. */
async function refuseSealed(wrangler: Wrangler, database: Database, name: string): Promise<void> {
  const sealed = await countSealedRows(wrangler, database);
  if (sealed > 0)
    throw new CliError(
      `the database ${database.name} has ${count(sealed, "audit row")} sealed with an AUDIT_KEY that ${name} does not have`,
      {
        hint: "if another Worker uses this database, pass its name with --name. Otherwise export that key and pass --keep-audit-key, or if it is lost, pass --new-audit-key",
      },
    );
}

/** A plan can wait long for its answer. Carrying it out over another deploy would replace the secrets that that one made. */
export async function requireCurrent(wrangler: Wrangler, { name, deployed }: Plan): Promise<void> {
  if ((await readDeployed(wrangler, name))?.version !== deployed?.version)
    throw new CliError(`${name} has changed since this plan was made`, { hint: "run plane deploy again" });
}
