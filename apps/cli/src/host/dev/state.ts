import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { CliError } from "../../errors.ts";

/** The two never share a folder, so a demo agent or grant cannot meet a real credential. */
export type Mode = "sandbox" | "live";

/** A local plane's folder, which only its owner can read. */
export interface State {
  path(name: string): string;
  read(name: string): string | undefined;
  write(name: string, text: string, mode?: number): void;
  /** What the file holds, once it has been made if it was missing. */
  keep(name: string, make: () => string): string;
}

/** Opens the folder for this process alone, until it exits. */
export function openState(root: string, mode: Mode, url: string): State {
  const folder = resolve(root, mode);
  const state: State = {
    path: (name) => join(folder, name),
    read: (name) => (existsSync(state.path(name)) && readFileSync(state.path(name), "utf8").trim()) || undefined,
    write: (name, text, mode = 0o600) => writeFileSync(state.path(name), `${text}\n`, { mode }),
    keep(name, make) {
      const kept = state.read(name);
      // Writing it again would empty the file first, and a full disk would then lose the only copy of a key.
      if (kept) return kept;
      const value = make();
      state.write(name, value);
      return value;
    },
  };
  try {
    mkdirSync(state.path("bin"), { recursive: true, mode: 0o700 });
    state.write(".gitignore", "*");
  } catch (cause) {
    throw new CliError(`cannot write to ${folder} (${(cause as NodeJS.ErrnoException).code})`, {
      hint: "set PLANE_STATE_DIR to a folder that you can write to",
      cause,
    });
  }
  lock(state, url);
  return state;
}

function lock(state: State, url: string): void {
  const path = state.path("lock");
  const [pid, holderUrl] = state.read("lock")?.split(" ") ?? [];
  if (pid && !isRunning(Number(pid))) rmSync(path, { force: true });
  try {
    writeFileSync(path, `${process.pid} ${url}\n`, { flag: "wx" });
  } catch (cause) {
    const holder = pid ? ` at ${holderUrl} (process ${pid})` : "";
    throw new CliError(`a plane is already running on this state${holder}`, {
      hint: `use that one, stop it, or set PLANE_STATE_DIR and PORT for a second. If none is running, delete ${path}`,
      cause,
    });
  }
  process.on("exit", () => rmSync(path, { force: true }));
}

function isRunning(pid: number): boolean {
  try {
    // In a container each start may get the same id as the one that was killed.
    return pid !== process.pid && process.kill(pid, 0);
  } catch {
    return false;
  }
}
