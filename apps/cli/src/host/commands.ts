import type { Command } from "commander";

/** The commands that run or deploy a plane. */
export function addHostCommands(_program: Command): void {}
