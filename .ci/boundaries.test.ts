import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, it } from "vitest";

const root = join(import.meta.dirname, "..");
const copy = mkdtempSync(join(tmpdir(), "plane-boundaries-"));
afterAll(() => rmSync(copy, { recursive: true, force: true }));

// Each of the two can resolve the other, so a refusal is the boundary's and not a missing dependency's.
cpSync(join(root, ".dependency-cruiser.js"), join(copy, ".dependency-cruiser.js"));
cpSync(join(root, "package.json"), join(copy, "package.json"));
mkdirSync(join(copy, "node_modules/@plane"), { recursive: true });
for (const name of ["redact", "secrets"]) {
  for (const part of ["package.json", "src"])
    cpSync(join(root, "packages", name, part), join(copy, "packages", name, part), { recursive: true });
  symlinkSync(join(copy, "packages", name), join(copy, "node_modules/@plane", name));
}

/** Runs the boundary half of `pnpm lint` with this line added to @plane/redact. */
function lintWith(line) {
  writeFileSync(join(copy, "packages/redact/src/added.ts"), line);
  const command = JSON.parse(readFileSync(join(root, "package.json"), "utf8")).scripts.lint.match(/depcruise.*/)[0];
  mkdirSync(join(copy, "apps/none/src"), { recursive: true });
  const env = { ...process.env, PATH: `${join(root, "node_modules/.bin")}:${process.env.PATH}`, NO_COLOR: "1" };
  return spawnSync(command, { cwd: copy, env, shell: true, encoding: "utf8" });
}

describe("the boundary check", () => {
  it("passes the packages as they are, with @plane/secrets importing @plane/redact", () => {
    expect(lintWith('export { redact } from "./index.ts";')).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("no dependency violations"),
    });
  });

  it.each([
    ["by name", 'export { createSecrets } from "@plane/secrets";'],
    ["for a type only", 'import type { Secrets } from "@plane/secrets";\nexport type Held = Secrets;'],
    ["by a relative path", 'export { createSecrets } from "../../secrets/src/index.ts";'],
  ])("fails when @plane/redact imports @plane/secrets %s", (_, line) => {
    const { status, stdout } = lintWith(line);

    expect(stdout).toMatch(/package-boundary: packages\/redact\/src\/added\.ts → packages\/secrets\/src\/index\.ts/);
    expect(status).not.toBe(0);
  });
});
