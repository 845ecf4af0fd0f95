#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import manifest from "../package.json" with { type: "json" };
import { addAgentCommands, addGrantCommands, addOperatorCommands } from "./commands/access.ts";
import { addCallCommands, addToolCommands } from "./commands/calls.ts";
import { addConfigCommands } from "./commands/config.ts";
import { refuseEmptyValues } from "./commands/declare.ts";
import { addApprovalCommands, addAuditCommands, addStopCommands } from "./commands/oversight.ts";
import { addServerCommands } from "./commands/servers.ts";
import { EXIT } from "./errors.ts";
import { addHostCommands } from "./host/commands.ts";

// A reader that has seen enough, such as `head`, must not stop a change halfway or alter the exit code.
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE" && error.code !== "ECONNRESET") throw error;
  });
}

const SETTINGS = `
Environment:
  PLANE_URL             the plane's address
  PLANE_OPERATOR_TOKEN  an operator's own token; without it, ADMIN_TOKEN
  PLANE_AGENT_TOKEN     an agent's token, for call, push and tools
  AUDIT_KEY             for audit verify

Exit codes:
  0 done, 1 refused or failed, 2 wrong usage, 3 held for approval,
  4 unreachable or outcome unknown, 5 changes (config plan --exit-code)`;

// Commands are declared up front and import their work when they run, so that `plane` starts quickly.
const program = new Command("plane")
  .description("Run, deploy and operate Tool Plane")
  .version(manifest.version)
  .addHelpText("after", SETTINGS)
  .enablePositionalOptions()
  .exitOverride();

const GROUPS = {
  "Run a plane:": [addHostCommands],
  "Decide who may do what:": [
    addAgentCommands,
    addOperatorCommands,
    addGrantCommands,
    addConfigCommands,
    addServerCommands,
  ],
  "Oversee calls:": [addApprovalCommands, addAuditCommands, addStopCommands],
  "Use tools:": [addToolCommands, addCallCommands],
};
for (const [heading, adders] of Object.entries(GROUPS)) {
  program.commandsGroup(heading);
  for (const add of adders) add(program);
}

let json = false;
program.hook("preAction", (_, command) => {
  json = command.opts().json === true;
  refuseEmptyValues(command);
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? EXIT.ok : EXIT.usage;
  else (await import("./failure.ts")).reportFailure(error, json);
}
