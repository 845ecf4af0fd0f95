import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, vi } from "vitest";

/** The built command, since what it ships is part of what is tested. */
export const PLANE = join(import.meta.dirname, "../../../dist/plane.js");

/** A folder for one test file, with a name that needs quoting. It is removed after the file's tests. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "plane's test "));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Waits for an assertion to hold, for as long as a busy machine could need. */
export const until = (check) => vi.waitFor(check, { timeout: 50_000, interval: 25 });

/**
 * Starts a program in a process group of its own, with no variables but these and `PATH`. `output` is all of standard
 * output and then all of standard error, since two pipes are read in no fixed order.
 */
export function launch(program, args, { env, cwd } = {}) {
  const child = spawn(program, args, { cwd, env: { PATH: process.env.PATH, ...env }, detached: true });
  const running = { child, stdout: "", stderr: "", output: "" };
  for (const name of ["stdout", "stderr"]) {
    // The stream decodes, because a chunk can end inside a character.
    child[name].setEncoding("utf8").on("data", (text) => {
      running[name] += text;
      running.output = running.stdout + running.stderr;
    });
  }
  // A program may end before it has read all that it was given.
  child.stdin.on("error", () => {});
  running.ended = once(child, "close").then(([code]) => {
    const { stdout, stderr, output } = running;
    return { code, stdout, stderr, output };
  });
  return running;
}

export const launchPlane = (args, options) => launch(process.execPath, [PLANE, ...args], options);
export const plane = (args, options) => launchPlane(args, options).ended;
