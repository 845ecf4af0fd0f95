import { newToken } from "@plane/protocol";
import { requireConsent } from "../../input.ts";
import { note, print } from "../../output.ts";
import { createDatabase } from "./database.ts";
import { type DeployOptions, type Request, readRequest } from "./options.ts";
import { makePlan, OWN_SECRETS, type Plan } from "./plan.ts";
import { printNextSteps, printPlan, printSecrets } from "./report.ts";
import { configure, upload } from "./worker.ts";
import { openWrangler, type Wrangler } from "./wrangler.ts";

/** Shows the plan, asks, and carries it out. After a failure at any step, running it again carries on from there. */
export async function runDeploy(options: DeployOptions): Promise<void> {
  const request = readRequest(options);
  const wrangler = openWrangler();
  // Exiting, unlike dying of the signal, removes Wrangler's folder and shows any secrets that were being uploaded.
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => process.exit(1));
  if (options.dryRun) return dryRun(wrangler, request);

  const mayAsk = process.stdin.isTTY === true && process.stdout.isTTY === true && !options.yes;
  const plan = await makePlan(wrangler, request, { mayAsk, checkTools: !options.skipToolCheck });
  printPlan(plan);
  if (!options.yes) await requireConsent("Go ahead?", "pass --yes to go ahead");
  await carryOut(wrangler, plan, mayAsk);
}

async function carryOut(wrangler: Wrangler, plan: Plan, mayAsk: boolean): Promise<void> {
  const { name, settings } = plan;
  if (!plan.database) note(`Creating the database ${name}`);
  const database = plan.database ?? (await createDatabase(wrangler, name));
  const target = { accountId: plan.account.id, name, database, url: plan.url, settings };
  configure(wrangler, target);
  if (plan.pendingMigrations.length > 0) {
    note(`Applying ${plan.pendingMigrations.join(", ")}`);
    await wrangler.run("d1", "migrations", "apply", database.name, "--remote");
  }

  const secrets = Object.fromEntries(plan.newSecrets.map((secret) => [secret, newToken(OWN_SECRETS[secret])]));
  // The upload can land and a later step fail. A secret that was set but never shown would lock the operator out.
  const showAnyway = (): void => printSecrets(secrets, false);
  process.on("exit", showAnyway);
  const assigned = await upload(wrangler, secrets, mayAsk);
  if (!plan.url && assigned) {
    note("Telling the plane its address, which only a first upload reveals");
    configure(wrangler, { ...target, url: assigned });
    await upload(wrangler, {}, mayAsk);
  }
  process.off("exit", showAnyway);

  const url = plan.url ?? assigned;
  print(`\nDeployed ${name}${url ? `. The console is at ${url}/console` : ""}`, "green");
  printSecrets(secrets, true);
  printNextSteps(name, url, [...(plan.deployed?.names ?? []), ...Object.keys(settings)]);
}

async function dryRun(wrangler: Wrangler, { name, account, settings }: Request): Promise<void> {
  const url = settings.PLANE_URL;
  print(`Dry run of ${name}: Cloudflare is not contacted, and no secret is made.`, "bold");
  print(`A real run would use the account ${account ?? "that Wrangler is signed in to"}, after showing its plan.\n`);
  const database = { name, uuid: "00000000-0000-0000-0000-000000000000" };
  configure(wrangler, { accountId: undefined, name, database, url, settings });
  await wrangler.show(["deploy", "--dry-run"], { mayAsk: false });
  printNextSteps(name, url, Object.keys(settings));
}
