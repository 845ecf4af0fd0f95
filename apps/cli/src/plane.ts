#!/usr/bin/env node
import { Command } from "commander";
import { addHostCommands } from "./host/commands.ts";

const program = new Command("plane").description("Run, deploy and operate Tool Plane");
addHostCommands(program);
await program.parseAsync();
