import { type Command, Option } from "commander";
import { collect, command, lazily } from "../commands/declare.ts";
import { usageError } from "../errors.ts";

const dev = lazily(() => import("./dev/run.ts"));
const deploy = lazily(() => import("./deploy/run.ts"));
const doctor = lazily(() => import("./doctor/run.ts"));

/** The commands that run, deploy or check a plane. */
export function addHostCommands(program: Command): void {
  program
    .command("dev")
    .description("Run a plane on this machine, with a GitHub sandbox and a demo agent")
    .option("--live", "take real credentials from the environment, and add no sandbox or demo data")
    .option("--port <number>", "the port on 127.0.0.1; 0 picks a free one (default: PORT, or 8787)")
    .hook("preAction", requireCurrentNode)
    .action(dev("runDev"));

  program
    .command("deploy")
    .description("Deploy a plane to Cloudflare, or upgrade the one that is there")
    .option("--name <name>", "the Worker's name, and a new database's (default: tool-plane)")
    .option("--account <id>", "the account's id or name (default: CLOUDFLARE_ACCOUNT_ID, or your only account)")
    .option("--repo <owner/repo>", "the repository that deploys this plane, or none (PLANE_REPO)")
    .option("--url <address>", "the plane's address on a domain of your own; turns workers.dev off (PLANE_URL)")
    .option("--var <NAME=VALUE>", "set a setting that is not secret; may be repeated", collect)
    .option(
      "--keep-audit-key",
      "give a Worker that has no AUDIT_KEY the exported one, to carry on its database's audit",
    )
    .addOption(
      new Option("--new-audit-key", "make it one instead, though rows were sealed with another").conflicts(
        "keepAuditKey",
      ),
    )
    .option("--skip-tool-check", "upgrade without asking the running plane which tools its grants would gain")
    .option("--dry-run", "check the upload without signing in or changing anything")
    .option("-y, --yes", "go ahead without asking")
    .hook("preAction", requireCurrentNode)
    .action(deploy("runDeploy"));

  command(program, "doctor", "Check a running plane: migrations, secrets, credentials, rules and space").action(
    doctor("runDoctor"),
  );
}

/** Wrangler and Miniflare need it, and npm installs them on an older Node all the same. */
function requireCurrentNode(): void {
  if (process.versions.node.localeCompare("22.19", "en", { numeric: true }) < 0)
    throw usageError(
      `this command needs Node 22.19 or later, and this is ${process.versions.node}`,
      "upgrade Node, or add the node package to this project and run the command with npx",
    );
}
