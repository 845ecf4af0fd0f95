import { readFileSync } from "node:fs";

const POLL_MS = 250;

/**
 * npm starts a command through `sh`, which on Debian and Ubuntu dies of a signal without passing it on. So stopping
 * `npx pnpm start` shows here only as a shorter line of ancestors. A plane that a shell put in the background outlives it.
 */
export function onRunnerGone(stop: () => void): void {
  const depth = runnerDepth(process.ppid);
  if (depth > 0) setInterval(() => runnerDepth(process.ppid) < depth && stop(), POLL_MS).unref();
}

/** How far up the outermost npm or pnpm is, with nothing but their like and `sh` between. 0 for none, or without /proc. */
function runnerDepth(pid: number): number {
  const [, name, parent] = /^\d+ \((sh|p?npm)\b.*\) \S (\d+)/.exec(statOf(pid)) ?? [];
  if (!name) return 0;
  const above = runnerDepth(Number(parent));
  return above === 0 && name === "sh" ? 0 : above + 1;
}

function statOf(pid: number): string {
  try {
    return readFileSync(`/proc/${pid}/stat`, "utf8");
  } catch {
    return "";
  }
}
