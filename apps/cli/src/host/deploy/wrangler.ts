import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { stripVTControlCharacters } from "node:util";
import { CliError } from "../../errors.ts";

const BIN = join(dirname(createRequire(import.meta.url).resolve("wrangler/package.json")), "bin/wrangler.js");

const OVERRIDES = {
  WRANGLER_SEND_METRICS: "false",
  WRANGLER_SEND_ERROR_REPORTS: "false",
  WRANGLER_HIDE_BANNER: "true",
  WRANGLER_NO_SKILLS_UPDATE_PROMPTS: "true",
  // Each of these would send the upload somewhere other than the plan says, garble Wrangler's answers, or log the upload.
  CLOUDFLARE_ACCOUNT_ID: undefined,
  CF_ACCOUNT_ID: undefined,
  CLOUDFLARE_ENV: undefined,
  WRANGLER_CI_OVERRIDE_NAME: undefined,
  WRANGLER_LOG: undefined,
};

export class WranglerError extends CliError {
  /** Everything that Wrangler printed, unless that went straight to the terminal. */
  readonly output: string;

  constructor(args: readonly string[], output: string) {
    const command = args.slice(0, 2).filter((word) => !word.startsWith("-"));
    super(`wrangler ${command.join(" ")} failed${output && `:\n${output}`}`);
    this.output = output;
  }
}

export interface Wrangler {
  path(name: string): string;
  /** Writes a file that only this user can read, and that goes when the command ends. Gives its path. */
  write(name: string, content: object): string;
  /** Runs a command that asks nothing, and gives what it printed. */
  run(...args: string[]): Promise<string>;
  json<Answer>(...args: string[]): Promise<Answer>;
  /** Runs a command on this terminal. Wrangler asks its own questions only if `mayAsk`. */
  show(args: string[], options: { mayAsk: boolean; env?: NodeJS.ProcessEnv }): Promise<void>;
}

/** Wrangler works in an empty folder, so no configuration or `.env` file that happens to be nearby has any say. */
export function openWrangler(): Wrangler {
  const cwd = mkdtempSync(join(tmpdir(), "plane-deploy-"));
  const running = new AbortController();
  process.on("exit", () => {
    // A Wrangler left behind would go on changing the account after this command had said that it stopped.
    running.abort();
    rmSync(cwd, { recursive: true, force: true });
  });
  const { signal } = running;
  const env = { ...process.env, ...OVERRIDES };
  const path = (name: string): string => join(cwd, name);

  function write(name: string, content: object): string {
    writeFileSync(path(name), JSON.stringify(content), { mode: 0o600 });
    return path(name);
  }

  async function run(...args: string[]): Promise<string> {
    const child = spawn(process.execPath, [BIN, ...args], { cwd, env, signal, stdio: ["ignore", "pipe", "pipe"] });
    const [out, err, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
    if (code !== 0) throw new WranglerError(args, stripVTControlCharacters(err + out).trim());
    return out;
  }

  // Wrangler would otherwise look for a configuration in the folders above.
  write("wrangler.json", {});
  return {
    path,
    write,
    run,
    json: async (...args) => JSON.parse(await run(...args, "--json")),
    async show(args, options) {
      const child = spawn(process.execPath, [BIN, ...args], {
        cwd,
        signal,
        env: { ...env, ...options.env },
        stdio: [options.mayAsk ? "inherit" : "ignore", "inherit", "inherit"],
      });
      const [code] = await once(child, "close");
      if (code !== 0) throw new WranglerError(args, "");
    },
  };
}
