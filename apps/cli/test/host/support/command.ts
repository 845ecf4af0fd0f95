import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";

/** The built command, since what it ships is part of what is tested. */
const PLANE = join(import.meta.dirname, "../../../dist/plane.js");

/** A folder for one test file, with a name that needs quoting. It is removed after the file's tests. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "plane's test "));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Starts a program in a process group of its own, with no variables but these and `PATH`. */
export function launch(program, args, { env, cwd } = {}) {
  const child = spawn(program, args, { cwd, env: { PATH: process.env.PATH, ...env }, detached: true });
  const running = { child, stdout: "", output: "" };
  child.stdout.on("data", (chunk) => (running.stdout += chunk));
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => (running.output += chunk));
  running.ended = once(child, "close").then(([code]) => ({ code, stdout: running.stdout, output: running.output }));
  return running;
}

export const launchPlane = (args, options) => launch(process.execPath, [PLANE, ...args], options);
export const plane = (args, options) => launchPlane(args, options).ended;
