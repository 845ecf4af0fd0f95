import type { Command } from "commander";

/** The commands that run or deploy a plane. */
export function addHostCommands(program: Command): void {
  program
    .command("dev")
    .description("Run a plane on this machine, with a GitHub sandbox and a demo agent")
    .option("--live", "take real credentials from the environment, and add no sandbox or demo data")
    .option("--port <number>", "the port on 127.0.0.1; 0 picks a free one (default: PORT, or 8787)")
    .action(async (options) => (await import("./dev/run.ts")).runDev(options));
}
