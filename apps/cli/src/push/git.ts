import { type SpawnSyncReturns, spawnSync } from "node:child_process";
import { CliError } from "../errors.ts";

export interface GitOptions {
  input?: string;
  env?: Record<string, string>;
  cwd?: string;
}

const MAX_OUTPUT_BYTES = 256 * 2 ** 20;

function run(args: readonly string[], { input, env, cwd }: GitOptions): SpawnSyncReturns<Buffer> {
  const result = spawnSync("git", args, { input, cwd, env: { ...process.env, ...env }, maxBuffer: MAX_OUTPUT_BYTES });
  if (result.status === null) throw new CliError(`could not run git: ${result.error?.message ?? result.signal}`);
  return result;
}

export function gitBytes(args: readonly string[], options: GitOptions = {}): Buffer {
  const { status, stdout, stderr } = run(args, options);
  if (status !== 0) throw new CliError(`git ${args[0]} failed: ${stderr.toString().trim()}`);
  return stdout;
}

export function git(args: readonly string[], options: GitOptions = {}): string {
  return gitBytes(args, options).toString().replace(/\n$/, "");
}

/** For a question whose answer may be "no" or "none", which git gives as a failure. */
export function gitMaybe(args: readonly string[], options: GitOptions = {}): string | undefined {
  const { status, stdout } = run(args, options);
  return status === 0 ? stdout.toString().replace(/\n$/, "") : undefined;
}

export function commitOf(revision: string): string | undefined {
  return gitMaybe(["rev-parse", "--quiet", "--verify", "--end-of-options", `${revision}^{commit}`]);
}
