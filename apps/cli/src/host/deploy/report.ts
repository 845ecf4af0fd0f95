import { print, printFields, printTable } from "../../output.ts";
import { appRegistrationLink } from "../github-app.ts";
import { printCommands, shellWord } from "../shell.ts";
import type { Gain } from "./gains.ts";
import type { Plan } from "./plan.ts";
import { type Target, usesWorkersDev } from "./worker.ts";

/** A pasted command is held to the account too: the one that Wrangler would pick may have a Worker of the same name. */
function wranglerIn(accountId: string | undefined): string {
  return `${accountId ? `CLOUDFLARE_ACCOUNT_ID=${shellWord(accountId)} ` : ""}npx wrangler`;
}

export function printPlan(plan: Plan): void {
  const { account, name, deployed, database, bookmark, url, newSecrets } = plan;
  print(deployed ? `Upgrade ${name}\n` : `Deploy ${name} for the first time\n`, "bold");
  printFields({
    Account: `${account.name} (${account.id})`,
    Address: usesWorkersDev(url) ? (url ?? "on workers.dev") : `${url}, with workers.dev turned off`,
    Database: database ? `${database.name} (${database.uuid})` : `${name}, to be created`,
    Migrations: plan.pendingMigrations.join(", ") || "none to apply",
    "Secrets to make": newSecrets.join(", "),
    "Secrets from the environment": Object.keys(plan.givenSecrets).join(", "),
    "Settings to set": Object.entries(plan.settings)
      .map((pair) => pair.join("="))
      .join(", "),
    Kept: deployed && "every other setting and secret",
    "Bindings to remove": deployed?.extras.join(", "),
  });

  if (database && bookmark) {
    const wrangler = wranglerIn(account.id);
    printCommands("Restore point. Restoring the database also revives agents that were revoked since:", [
      ...(deployed ? [`${wrangler} rollback ${shellWord(deployed.version)} --name ${name}`] : []),
      `${wrangler} d1 time-travel restore ${shellWord(database.name)} --bookmark ${shellWord(bookmark)}`,
    ]);
    if (newSecrets.includes("AUDIT_KEY"))
      print("\nAny audit rows sealed with an earlier AUDIT_KEY will verify only with that key.");
  }
  if (deployed || bookmark) printGains(plan.gains);
  print();
}

function printGains(gains: Gain[] | undefined): void {
  if (!gains) print("\nNot checked: wildcard grants may gain tools that are new in this release.", "yellow");
  else if (gains.length === 0) print("\nNo grant gains a tool.");
  else {
    print("\nThese grants would gain tools:", "yellow");
    printTable(gains, {
      AGENT: ({ grant }) => grant.agent,
      GRANT: ({ grant }) => grant.id,
      PATTERN: ({ grant }) => [grant.tool].flat().join(", "),
      GAINS: ({ tool }) => tool.name,
      TIER: ({ tool }) => tool.tier,
      WRITES: ({ tool }) => (tool.writes ? "yes" : "no"),
    });
  }
}

export function printSecrets(secrets: Record<string, string>): void {
  if (Object.keys(secrets).length === 0) return;
  print("\nStore these now. They are shown once, and Cloudflare cannot give them back.", "bold");
  print("Keep them even if this run fails, unless the next one shows new ones.");
  for (const [name, value] of Object.entries(secrets)) print(`  export ${name}=${value}`);
  print();
}

/** Lists only what the plane still lacks. `names` are the settings and secrets that it has. */
export function printNextSteps({ accountId, name, url }: Target, names: readonly string[]): void {
  const deploy = `plane deploy${accountId ? ` --account ${shellWord(accountId)}` : ""} --name ${name}`;
  if (!names.includes("GITHUB_APP_ID") && !names.includes("GITHUB_TOKEN")) {
    print("\nCreate a GitHub App. For an organisation, put organizations/ITS_NAME/ before settings/ in this link:");
    print(`  ${appRegistrationLink({ name, url })}`);
    printCommands("Install it on your repositories, generate its private key, and give both to the plane:", [
      `${wranglerIn(accountId)} secret put GITHUB_APP_PRIVATE_KEY --name ${name} < KEY_FILE`,
      `${deploy} --var GITHUB_APP_ID=APP_ID`,
    ]);
  }
  if (!names.includes("PLANE_REPO"))
    printCommands("Releases on GitHub are refused until the plane knows the repository that deploys it, or none:", [
      `${deploy} --repo OWNER/REPO`,
    ]);
  if (url) printCommands("Check the plane:", [`export PLANE_URL=${shellWord(url)}`, "plane doctor"]);
}
