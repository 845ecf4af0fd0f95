import { type Account, chooseAccount } from "./account.ts";
import { type DatabasePlan, planDatabase } from "./database.ts";
import { findGains, type Gain } from "./gains.ts";
import type { Request } from "./options.ts";
import { type Deployed, readDeployed } from "./worker.ts";
import type { Wrangler } from "./wrangler.ts";

/** The secrets that a plane makes for itself, with the kind of token that each is. */
export const OWN_SECRETS = { ADMIN_TOKEN: "admin", AUDIT_KEY: "audit" } as const;
export type OwnSecret = keyof typeof OWN_SECRETS;

export interface Plan extends DatabasePlan {
  account: Account;
  name: string;
  deployed: Deployed | undefined;
  url: string | undefined;
  settings: Record<string, string>;
  /** Only those that the Worker lacks. */
  newSecrets: OwnSecret[];
  /** Left out if the running plane was not asked. */
  gains: Gain[] | undefined;
}

/** Reads what is there and changes nothing. */
export async function makePlan(
  wrangler: Wrangler,
  { name, settings, ...request }: Request,
  { mayAsk, checkTools }: { mayAsk: boolean; checkTools: boolean },
): Promise<Plan> {
  const account = await chooseAccount(wrangler, request.account, mayAsk);
  const deployed = await readDeployed(wrangler, name);
  const gains = checkTools && deployed?.url ? await findGains(deployed.url) : undefined;
  return {
    ...(await planDatabase(wrangler, name, deployed)),
    account,
    name,
    deployed,
    url: settings.PLANE_URL ?? deployed?.url,
    settings,
    newSecrets: (Object.keys(OWN_SECRETS) as OwnSecret[]).filter((secret) => !deployed?.names.includes(secret)),
    gains,
  };
}
