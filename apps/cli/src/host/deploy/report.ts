import { print, printFields, printTable } from "../../output.ts";
import { appRegistrationLink } from "../github-app.ts";
import { printCommands, shellWord } from "../shell.ts";
import type { Gain } from "./gains.ts";
import type { Plan } from "./plan.ts";
import { usesWorkersDev } from "./worker.ts";

export function printPlan(plan: Plan): void {
  const { account, name, deployed, database, bookmark, url, newSecrets } = plan;
  print(deployed ? `Upgrade ${name}\n` : `Deploy ${name} for the first time\n`, "bold");
  printFields({
    Account: `${account.name} (${account.id})`,
    Address: usesWorkersDev(url) ? (url ?? "on workers.dev") : `${url}, with workers.dev turned off`,
    Database: database ? `${database.name} (${database.uuid})` : `${name}, to be created`,
    Migrations: plan.pendingMigrations.join(", ") || "none to apply",
    "Secrets to make": newSecrets.join(", "),
    "Settings to set": Object.entries(plan.settings)
      .map((pair) => pair.join("="))
      .join(", "),
    Kept: deployed && "every other setting and secret",
  });

  if (database && bookmark) {
    printCommands("Restore point. Restoring the database also revives agents that were revoked since:", [
      ...(deployed ? [`npx wrangler rollback ${shellWord(deployed.version)} --name ${name}`] : []),
      `npx wrangler d1 time-travel restore ${shellWord(database.name)} --bookmark ${shellWord(bookmark)}`,
    ]);
    if (newSecrets.includes("AUDIT_KEY"))
      print("\nThis database has been used. Audit rows sealed with an earlier AUDIT_KEY verify only with that key.");
  }
  if (deployed) printGains(plan.gains);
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

export function printSecrets(secrets: Record<string, string>, uploaded: boolean): void {
  if (Object.keys(secrets).length === 0) return;
  print("\nStore these now. They are shown once, and Cloudflare cannot give them back.", "bold");
  if (!uploaded) print("The Worker may already have them. If it does not, the next run makes and shows new ones.");
  for (const [name, value] of Object.entries(secrets)) print(`  export ${name}=${value}`);
}

/** Lists only what the plane still lacks. `names` are the settings and secrets that it has. */
export function printNextSteps(name: string, url: string | undefined, names: readonly string[]): void {
  if (!names.includes("GITHUB_APP_ID") && !names.includes("GITHUB_TOKEN")) {
    print("\nCreate a GitHub App. For an organisation, put organizations/ITS_NAME/ before settings/ in this link:");
    print(`  ${appRegistrationLink({ name, url })}`);
    printCommands("Install it on your repositories, generate its private key, and give both to the plane:", [
      `npx wrangler secret put GITHUB_APP_PRIVATE_KEY --name ${name} < KEY_FILE`,
      `plane deploy --name ${name} --var GITHUB_APP_ID=APP_ID`,
    ]);
  }
  if (!names.includes("PLANE_REPO"))
    printCommands("Releases on GitHub are refused until the plane knows the repository that deploys it, or none:", [
      `plane deploy --name ${name} --repo OWNER/REPO`,
    ]);
  if (url) printCommands("Check the plane:", [`export PLANE_URL=${shellWord(url)}`, "plane doctor"]);
}
