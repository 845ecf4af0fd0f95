import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createOperatorClient } from "@plane/client";
import { expect } from "vitest";
import { launch, launchPlane, PLANE, until } from "./command.ts";

/** Runs `plane dev` on a free port until it has printed its welcome. `through` is a script that starts it. */
export async function startDev(stateFolder, { args = [], env = {}, through } = {}) {
  const options = { env: { PORT: "0", PLANE_STATE_DIR: stateFolder, ...env } };
  const running = through
    ? launch(process.execPath, [through, process.execPath, PLANE, "dev", ...args], options)
    : launchPlane(["dev", ...args], options);
  const { child } = running;
  await until(() => expect(running.stdout.includes("Ctrl-C") || child.exitCode !== null, running.output).toBe(true));
  if (child.exitCode !== null) throw new Error((await running.ended).output);

  const url = /running at (\S+)/.exec(running.stdout)[1];
  const file = (name) => join(stateFolder, args.includes("--live") ? "live" : "sandbox", name);
  const adminToken = env.ADMIN_TOKEN ?? readFileSync(file("admin-token"), "utf8").trim();
  const commands = running.stdout.match(/(?<=^ {2})\S.*/gm);
  return {
    url,
    file,
    adminToken,
    commands,
    pid: child.pid,
    output: () => running.output,
    operator: createOperatorClient({ url, token: adminToken }),
    /** Pastes lines into one shell, and gives each one's exit code and output. */
    async paste(lines) {
      const script = lines.map((line) => `${line}\necho "@@$?@@"`).join("\n");
      const { stdout } = await launch("sh", ["-c", `exec 2>&1\n${script}`]).ended;
      return [...stdout.matchAll(/(.*?)@@(\d+)@@\n/gs)].map(([, output, code]) => ({ code: Number(code), output }));
    },
    /** Signals the whole process group, as Ctrl-C does. */
    stop(signal = "SIGINT") {
      if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid, signal);
      return running.ended;
    },
    ended: running.ended,
  };
}
