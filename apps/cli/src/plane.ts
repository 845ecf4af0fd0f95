#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import { EXIT } from "./errors.ts";
import { addHostCommands } from "./host/commands.ts";

// A reader that has seen enough, such as `head`, must not stop a change halfway or alter the exit code.
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") throw error;
  });
}

// Commands are declared up front and import their work when they run, so that `plane` starts quickly.
const program = new Command("plane").description("Run, deploy and operate Tool Plane").exitOverride();
addHostCommands(program);

let json = false;
program.hook("preAction", (_, command) => {
  json = command.opts().json === true;
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? EXIT.ok : EXIT.usage;
  else (await import("./failure.ts")).reportFailure(error, json);
}
