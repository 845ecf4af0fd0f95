import { setting } from "../../connection.ts";
import { note } from "../../output.ts";
import { ownSecret } from "../own-secret.ts";
import { LOOPBACK, type Runtime, startRuntime } from "../runtime.ts";
import { shellWord } from "../shell.ts";
import { type Demo, prepareDemo } from "./demo.ts";
import { freePort, parsePort } from "./port.ts";
import { onRunnerGone } from "./runner.ts";
import { startSandbox } from "./sandbox.ts";
import { openState, type State } from "./state.ts";
import { completeVariables, liveVariables } from "./variables.ts";
import { printWelcome } from "./welcome.ts";

const DEFAULT_PORT = "8787";
const CRON_INTERVAL_MS = 60_000;

export interface DevOptions {
  live?: boolean;
  port?: string;
}

/** Starts a local plane, which then runs until the process is told to stop. */
export async function runDev(options: DevOptions): Promise<void> {
  // Stopping is how this command ends, so it is no failure. Exiting ends workerd and frees the state.
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => process.exit(0));
  onRunnerGone(() => process.exit(0));

  const adminToken = ownSecret("ADMIN_TOKEN");
  if (options.live) ownSecret("AUDIT_KEY");
  const port = parsePort(options.port ?? setting("PORT") ?? DEFAULT_PORT) || (await freePort(0));
  const url = `http://${LOOPBACK}:${port}`;
  const state = openState(setting("PLANE_STATE_DIR") ?? ".plane", options.live ? "live" : "sandbox", url);
  // After the state, so that a second start is told about the first and not merely about its port.
  await freePort(port);
  writeLauncher(state);

  const taken = options.live ? liveVariables() : {};
  const sandbox = options.live ? undefined : await startSandbox();
  let runtime: Runtime | undefined;
  let demo: Demo | undefined;
  try {
    const variables = completeVariables(sandbox?.variables ?? taken, { state, url, adminToken });
    runtime = await startRuntime({ variables, dataFolder: state.path("data"), onLog: note });
    if (sandbox) demo = await prepareDemo(runtime.url, variables.ADMIN_TOKEN, state);
    // The real port opens last, so whoever waits for it finds the database migrated and the demo ready.
    await runtime.listen(port);
  } catch (error) {
    await Promise.allSettled([runtime?.stop(), sandbox?.stop()]);
    throw error;
  }

  const { runCrons } = runtime;
  const tick = (): Promise<void> => runCrons().catch((error: unknown) => note(`the cron failed: ${error}`));
  await tick();
  setInterval(tick, CRON_INTERVAL_MS);
  printWelcome({ url, state, demo, taken: [...Object.keys(taken), ...(adminToken ? ["ADMIN_TOKEN"] : [])].sort() });
}

/** Gives another terminal this very `plane`, on this very Node, wherever the two are installed. */
function writeLauncher(state: State): void {
  const command = [process.execPath, ...process.execArgv, ...process.argv.slice(1, 2)].map(shellWord).join(" ");
  state.write("bin/plane", `#!/bin/sh\nexec ${command} "$@"`, 0o700);
}
