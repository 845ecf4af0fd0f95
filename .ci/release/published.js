// Lists the packages that a release of this folder would publish, and fails if one could go to a registry of its own.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";

const manifests = ["packages", "apps"]
  .flatMap((group) => readdirSync(group).map((name) => `${group}/${name}/package.json`))
  .filter(existsSync)
  .map((path) => JSON.parse(readFileSync(path, "utf8")));

for (const { name, version, publishConfig } of manifests.filter((manifest) => !manifest.private)) {
  assert.match(name, /^@plane\//);
  assert.doesNotMatch(JSON.stringify(publishConfig ?? {}), /registry/, `${name} names a registry`);
  console.log(process.argv.includes("--with-versions") ? `${name}@${version}` : name);
}
