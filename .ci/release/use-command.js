// Run in a project that has installed @plane/cli: starts `plane dev`, makes a call, and has Wrangler check a deploy.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";

const env = { PATH: process.env.PATH, HOME: process.env.HOME, PORT: "0" };
const plane = (args, more) =>
  execFileSync("npx", ["--no", "--", "plane", ...args], { env: { ...env, ...more }, encoding: "utf8" });

const dev = spawn("npx", ["--no", "--", "plane", "dev"], { env, detached: true, stdio: ["ignore", "pipe", "inherit"] });
const closed = once(dev, "close");
try {
  let url;
  for await (const line of createInterface({ input: dev.stdout, signal: AbortSignal.timeout(60_000) })) {
    url ??= /running at (\S+)/.exec(line)?.[1];
    if (line.includes("Ctrl-C")) break;
  }
  assert.ok(url, "plane dev did not start");
  dev.stdout.resume();

  const agent = { PLANE_URL: url, PLANE_AGENT_TOKEN: readFileSync(".plane/sandbox/agent-token", "utf8") };
  const file = plane(["call", "github.get_file", "owner=acme", "repo=site", "path=README.md"], agent);
  assert.match(JSON.parse(file).content, /site/);
  assert.match(await (await fetch(`${url}/console`)).text(), /<script type="module"/);
} finally {
  if (dev.exitCode === null) process.kill(-dev.pid, "SIGINT");
  await closed;
}

assert.match(plane(["deploy", "--dry-run"]), /env\.DB/);
