import { type Command, Option } from "commander";
import { collect, command, ENVIRONMENT_NAMES, group, lazily } from "./declare.ts";

const tools = lazily(() => import("../operate/tools.ts"));
const call = lazily(() => import("../operate/call.ts"));
const push = lazily(() => import("../push/push.ts"));

export function addToolCommands(program: Command): void {
  const parent = group(program, "tools", "List tools, and show their arguments");
  const asAgent = ["--as-agent", "as PLANE_AGENT_TOKEN sees them; the default without an operator's token"] as const;
  command(parent, "list [words...]", "List tools, or search them", true)
    .option(...asAgent)
    .action(tools("listTools"));
  command(parent, "show <tool>", "Show a tool with its arguments")
    .option(...asAgent)
    .action(tools("showTool"));
  command(parent, "sets", "List the tool sets that rules can name").action(tools("listToolSets"));
}

export function addCallCommands(program: Command): void {
  const agentOnly = ["dryRun", "wait", "environment", "idempotencyKey", "user"];
  command(program, "call", "Call a tool as an agent, or run it by hand as an admin")
    .argument("<tool>")
    .argument("[name=value...]", "arguments; the tool's schema says which are numbers, booleans or JSON lists")
    .option("--args <json>", "the arguments as a JSON object")
    .addOption(new Option("--args-file <file>", "the same from a file, or - for standard input").conflicts("args"))
    .option("--file <name=file>", "one argument's text from a file, or - for standard input; repeatable", collect)
    .addOption(new Option("--dry-run", "give the decision and change nothing").conflicts(["wait", "environment"]))
    .option("--wait", "if the call is held, wait for the decision and repeat it")
    .addOption(new Option("--environment <name>", "refuse unless the call is in this one").choices(ENVIRONMENT_NAMES))
    .option("--idempotency-key <key>", "makes it safe to run the command again")
    .option("--user <user>", "whom the agent acts for, for the audit")
    .addOption(new Option("--manual", "as an admin: show a preview and its fingerprint").conflicts(agentOnly))
    .addOption(new Option("--fingerprint <fingerprint>", "run what was previewed, once").implies({ manual: true }))
    .addHelpText("after", "\nExample:\n  plane call github.get_issue owner=acme repo=site number=7")
    .action(call("callTool"));

  command(program, "push [paths...]", "Commit this checkout's changes to GitHub, through the plane")
    .option("-m, --message <text>", "the messages of the local commits if left out")
    .option("--branch <name>", "the checked-out branch's name if left out")
    .option("--remote <name>", "the git remote that the checkout came from", "origin")
    .option("--repo <owner/repo>", "read from the remote's address if left out")
    .option("--base <commit>", "where the branch stands on GitHub, if the checkout cannot tell")
    .option("--create", "create the branch if it does not exist")
    .option("--wait", "if the commit is held, wait for the decision")
    .option("--dry-run", "list the changes, give the decision and change nothing")
    .option("--user <user>", "whom the agent acts for, for the audit")
    .action(push("push"));
}
