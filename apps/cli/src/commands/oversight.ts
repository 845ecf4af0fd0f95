import { type Command, Option } from "commander";
import { command, EFFECT_NAMES, ENVIRONMENT_NAMES, group, lazily, pastTime, wholeNumber } from "./declare.ts";

const approvals = lazily(() => import("../operate/approvals.ts"));
const stops = lazily(() => import("../operate/stops.ts"));
const auditList = lazily(() => import("../audit/list.ts"));
const auditExport = lazily(() => import("../audit/export.ts"));
const auditVerify = lazily(() => import("../audit/verify.ts"));

export function addApprovalCommands(program: Command): void {
  const parent = group(program, "approvals", "Review, approve and reject held calls");
  const statuses = ["pending", "approved", "rejected", "spent", "lapsed", "all"];
  command(parent, "list", "List requests for approval, newest first", true)
    .addOption(new Option("--status <status>", "which requests").choices(statuses).default("pending"))
    .option("--agent <agent>", "only this agent's")
    .option("--limit <count>", "at most this many", wholeNumber, 100)
    .action(approvals("listApprovals"));
  command(parent, "show <approval>", "Show a request with its whole diff").action(approvals("showApproval"));
  command(parent, "approve <approval>", "Let this one call run, once; at a terminal, show it and ask first")
    .option("-y, --yes", "do not show it or ask")
    .option("--reason <text>", "kept in the audit")
    .action(approvals("approve"));
  command(parent, "reject <approval>", "Refuse this call")
    .option("--reason <text>", "told to the agent, and kept in the audit")
    .action(approvals("reject"));
}

export function addStopCommands(program: Command): void {
  const scoped = (name: string, description: string): Command =>
    command(program, name, description)
      .option("--agent <pattern>", "only these agents")
      .option("--tool <pattern>", "only these tools")
      .option("--resource <pattern>", "only these resources")
      .option("--writes-only", "only writes");
  scoped("stop", "Stop every agent's calls at once, or those in a scope")
    .option("--reason <text>", "kept with the stop")
    .option("--list", "list the stops in force, and stop nothing")
    .action(stops("stop"));
  scoped("resume [stop]", "Lift a stop by its id or its exact scope; with neither, lift them all").action(
    stops("resume"),
  );
}

function withFilters(parent: Command): Command {
  return parent
    .optionsGroup("Filters:")
    .option("--since <time>", "from this time, such as 24h, 7d or 2030-01-31", pastTime)
    .option("--until <time>", "before this time", pastTime)
    .option("--agent <agent>")
    .option("--tool <tool>")
    .option("--resource <resource>")
    .addOption(new Option("--environment <name>").choices(ENVIRONMENT_NAMES))
    .addOption(new Option("--decision <decision>").choices(EFFECT_NAMES))
    .addOption(new Option("--status <status>").choices(["success", "error", "denied", "pending", "unknown"]))
    .addOption(new Option("--kind <kind>").choices(["call", "dry-run", "manual", "admin", "system"]))
    .option("--error-code <code>")
    .option("--user <user>", "whom the agent said it acted for")
    .option("--operator <operator>")
    .option("--approver <operator>")
    .option("--approval <id>")
    .option("--operation <id>")
    .option("--fingerprint <fingerprint>");
}

export function addAuditCommands(program: Command): void {
  const parent = group(program, "audit", "Search, follow, export and verify the audit");
  withFilters(
    command(parent, "list", "List rows, newest first", true)
      .option("--limit <count>", "at most this many; with --follow, how many to start with", wholeNumber, 50)
      .addOption(new Option("-f, --follow", "print rows as they come; with --json, as JSON Lines").conflicts("until")),
  ).action(auditList("listAudit"));
  command(parent, "show", "Show one row in full")
    .argument("<seq>", "the row's number", wholeNumber)
    .action(auditList("showAuditRow"));
  withFilters(
    parent
      .command("export")
      .description("Write rows, oldest first")
      .addOption(new Option("--format <format>", "jsonl unless --out ends in .csv").choices(["jsonl", "csv"]))
      .option("-o, --out <file>", "write here, not to standard output")
      .option("--after <seq>", "only rows after this one", wholeNumber),
  ).action(auditExport("exportAudit"));
  command(parent, "verify [file]", "Check the seals with AUDIT_KEY: live, or in a JSON Lines export (- to read input)")
    .option("--checkpoint <seq:seal>", "one kept elsewhere, which shows a cut tail")
    .option("--from <seq:seal>", "trust the rows up to this checkpoint, and check those after it")
    .action(auditVerify("verifyAudit"));
}
