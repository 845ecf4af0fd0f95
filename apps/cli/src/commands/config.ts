import { type Command, Option } from "commander";
import { command, group, lazily, pastTime, wholeNumber } from "./declare.ts";

const write = lazily(() => import("../config/write.ts"));
const check = lazily(() => import("../config/check-command.ts"));
const change = lazily(() => import("../config/plan-command.ts"));
const suggest = lazily(() => import("../history/suggest-command.ts"));

const FILE = ["[file]", "YAML or JSON, or - for standard input", "plane.yaml"] as const;

const SCHEMA_HELP = `
Save it as plane.schema.json, and start the file with:
  # yaml-language-server: $schema=plane.schema.json
or, in JSON, with:
  "$schema": "plane.schema.json"`;

const since = (): Option =>
  new Option("--since <time>", "how much history to read").argParser(pastTime).default(pastTime("30d"), "30d");

export function addConfigCommands(program: Command): void {
  const parent = group(program, "config", "Keep every rule in one file: export, check, plan and apply it");
  parent
    .command("init")
    .description("Write a starter file for a team of coding agents")
    .argument("[file]", "where, or - for standard output", "plane.yaml")
    .action(write("writeStarter"));
  command(parent, "export", "Print the live rules as a file")
    .option("-o, --out <file>", "write here, as JSON if its name ends in .json")
    .option("--force", "replace the file if it exists")
    .action(write("exportConfig"));
  parent
    .command("schema")
    .description("Print the file's JSON Schema, for editors")
    .addHelpText("after", SCHEMA_HELP)
    .action(write("printSchema"));

  command(parent, "check", "Check a file and run its expectations, offline")
    .argument(...FILE)
    .option("--catalogue <file>", "the output of `plane tools --json`, for rules that name remote servers' tools")
    .option("--strict", "fail on warnings too")
    .action(check("checkConfig"));

  const planning = (name: string, description: string): Command =>
    command(parent, name, description)
      .argument(...FILE)
      .addOption(since())
      .option("--no-replay", "do not replay the history");
  planning("plan", "Show what a file would change, and replay the audit history under it")
    .option("-o, --out <file>", "save the plan, for `apply --plan`")
    .option("--exit-code", "exit with 5 if anything would change")
    .action(change("planConfig"));
  planning("apply", "Replace the live rules with a file's, atomically")
    .option("--plan <file>", "apply only what this saved plan showed, without asking")
    .addOption(
      new Option("--if-version <version>", "apply only if the live rules still have this version, without asking")
        .argParser(wholeNumber)
        .conflicts("plan"),
    )
    .option("-y, --yes", "apply without asking")
    .action(change("applyConfig"));

  command(program, "suggest <agent>", "Propose the narrowest grants that cover what an agent did")
    .addOption(since())
    .action(suggest("suggestGrants"));
}
