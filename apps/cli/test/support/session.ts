import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect } from "vitest";
import { startGithub } from "../../../worker/test/github/support/github.ts";
import { createRepository } from "../../../worker/test/github/support/repository.ts";
import { startPlane } from "../../../worker/test/support/plane.ts";
import { launch, launchPlane, PLANE, scratchFolder } from "../host/support/command.ts";

export { until } from "../host/support/command.ts";

/** Anything that a terminal could act on: C0 and C1 controls but newline and tab, and the controls of direction. */
export const CONTROL = /(?![\n\t])[\p{Cc}\p{Bidi_Control}]/u;
export const HOSTILE = "\u001b[2J\u009b31m\u202egnp\r\u0007";

/** The built command in a folder of its own, with these variables. The last argument may be `{ env, cwd, input }`. */
export function commandWith(variables) {
  const folder = scratchFolder();

  function start(...args) {
    const { env, cwd = folder, input } = typeof args.at(-1) === "object" ? args.pop() : {};
    const running = launchPlane(args, { cwd, env: { ...variables, ...env } });
    running.child.stdin.end(input);
    return running;
  }
  const run = (...args) => start(...args).ended;

  async function must(...args) {
    const { code, stdout, output } = await run(...args);
    expect(code, output).toBe(0);
    return stdout;
  }

  /** What it printed with `--json`, whatever its exit code. */
  async function json(...args) {
    const options = typeof args.at(-1) === "object" ? args.pop() : {};
    return JSON.parse((await run(...args, "--json", options)).stdout);
  }

  /** As a person at a terminal of 60 columns, who types `answer` if asked. The arguments are plain words. */
  function atTerminal(answer, ...args) {
    const env = { ...variables, NO_COLOR: "1", NODE: process.execPath, PLANE };
    const command = `stty cols 60 rows 24; "$NODE" "$PLANE" ${args.join(" ")}`;
    const running = launch("script", ["-qec", command, "/dev/null"], { cwd: folder, env });
    running.child.stdout.on("data", function answerOnce() {
      if (!running.stdout.includes("[y/N]")) return;
      running.child.stdout.off("data", answerOnce);
      running.child.stdin.write(`${answer}\n`);
    });
    return running.ended;
  }

  function write(name, content) {
    const path = join(folder, name);
    writeFileSync(path, typeof content === "string" || Buffer.isBuffer(content) ? content : JSON.stringify(content));
    return path;
  }
  return { folder, start, run, must, json, atTerminal, write };
}

/** For one test file: the Worker, an emulated GitHub that has acme/site, and the command as the admin. */
export async function startSession(env = {}) {
  const github = await startGithub();
  const plane = await startPlane({ env: { ...github.env, ...env } });
  afterAll(() => Promise.all([plane.stop(), github.stop()]));
  await plane.unlimited();
  const site = await createRepository(github, { "docs/a.md": "old\n" }, "site");
  const cli = commandWith({ PLANE_URL: plane.url, ADMIN_TOKEN: plane.adminToken, AUDIT_KEY: plane.env.AUDIT_KEY });
  return { github, plane, site, cli };
}

export const asAgent = ({ token }, options) => ({ ...options, env: { ADMIN_TOKEN: "", PLANE_AGENT_TOKEN: token } });
