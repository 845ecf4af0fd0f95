import { newToken } from "@plane/protocol";
import { requireConsent } from "../../input.ts";
import { note, print } from "../../output.ts";
import { OWN_SECRETS } from "../own-secret.ts";
import { createDatabase } from "./database.ts";
import { type DeployOptions, type Request, readRequest } from "./options.ts";
import { makePlan, type Plan, requireCurrent } from "./plan.ts";
import { printNextSteps, printPlan, printSecrets } from "./report.ts";
import { configure, upload } from "./worker.ts";
import { openWrangler, type Wrangler } from "./wrangler.ts";

/** Shows the plan, asks, and carries it out. After a failure at any step, running it again carries on from there. */
export async function runDeploy(options: DeployOptions): Promise<void> {
  const request = readRequest(options);
  const wrangler = openWrangler();
  // Exiting, unlike dying of the signal, ends Wrangler and removes its folder.
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => process.exit(1));
  if (options.dryRun) return dryRun(wrangler, request);

  const mayAsk = process.stdin.isTTY === true && process.stdout.isTTY === true && !options.yes;
  const plan = await makePlan(wrangler, request, { mayAsk, checkTools: !options.skipToolCheck });
  printPlan(plan);
  if (!options.yes) {
    await requireConsent("Go ahead?", "pass --yes to go ahead");
    await requireCurrent(wrangler, plan);
  }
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
  // Shown first: however this process ends, the Worker never holds a key that nobody has seen.
  printSecrets(secrets);
  const assigned = await upload(wrangler, { ...secrets, ...plan.givenSecrets }, mayAsk);
  if (!plan.url && assigned) {
    note("Telling the plane its address, which only a first upload reveals");
    configure(wrangler, { ...target, url: assigned });
    await upload(wrangler, {}, mayAsk);
  }

  const url = plan.url ?? assigned;
  print(`\nDeployed ${name}${url ? `. The console is at ${url}/console` : ""}`, "green");
  if (plan.newSecrets.length > 0)
    print(`Store ${plan.newSecrets.join(" and ")}, shown above, if you have not yet.`, "bold");
  printNextSteps({ ...target, url }, [...(plan.deployed?.names ?? []), ...Object.keys(settings)]);
}

async function dryRun(wrangler: Wrangler, { name, account, settings }: Request): Promise<void> {
  const url = settings.PLANE_URL;
  print(`Dry run of ${name}: Cloudflare is not contacted, and no secret is made.`, "bold");
  print(`A real run would use the account ${account ?? "that Wrangler is signed in to"}, after showing its plan.\n`);
  const database = { name, uuid: "00000000-0000-0000-0000-000000000000" };
  const target = { accountId: undefined, name, database, url, settings };
  configure(wrangler, target);
  await wrangler.show(["deploy", "--dry-run"], { mayAsk: false });
  printNextSteps(target, Object.keys(settings));
}
