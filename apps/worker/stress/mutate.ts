import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build, type Options } from "tsup";
import config from "../tsup.config.ts";
import { MUTANTS, type Mutant } from "./mutants.ts";
import { type StressOptions, stress } from "./run.ts";

const repository = join(import.meta.dirname, "../../..");

function mutatedSource({ name, file, from, to }: Mutant): string {
  const parts = readFileSync(join(repository, file), "utf8").split(from);
  if (parts.length !== 2) throw new Error(`mutant ${name}: ${file} has "${from}" ${parts.length - 1} times, not once`);
  return parts.join(to);
}

/** Builds the Worker as usual, except that the bundler is handed other text for one file. */
async function buildMutant(mutant: Mutant, outDir: string): Promise<string> {
  let applied = false;
  const mutation: NonNullable<Options["esbuildPlugins"]>[number] = {
    name: "mutation",
    setup: (bundler) =>
      bundler.onLoad({ filter: /\.ts$/ }, ({ path }) => {
        if (path !== join(repository, mutant.file)) return undefined;
        applied = true;
        return { contents: mutatedSource(mutant), loader: "ts" };
      }),
  };
  await build({ ...config, config: false, silent: true, sourcemap: false, outDir, esbuildPlugins: [mutation] });
  if (!applied) throw new Error(`mutant ${mutant.name}: ${mutant.file} is not in the bundle`);
  return join(outDir, "worker.js");
}

/** Stresses each mutant, or those named. True if every one was caught by the check that is meant to catch it. */
export async function tryMutants(options: StressOptions, names: string[]): Promise<boolean> {
  const unknown = names.filter((name) => !MUTANTS.some((mutant) => mutant.name === name));
  if (unknown.length > 0) throw new Error(`there is no mutant named ${unknown.join(" or ")}`);
  const mutants = MUTANTS.filter(({ name }) => names.length === 0 || names.includes(name));
  // Before any time is spent, fail on one that no longer applies.
  for (const mutant of mutants) mutatedSource(mutant);

  const outDir = mkdtempSync(join(tmpdir(), "plane-mutant-"));
  let caught = 0;
  try {
    for (const mutant of mutants) {
      const { findings } = await stress({ ...options, bundle: await buildMutant(mutant, outDir) });
      const found = findings[mutant.check].filter((finding) => finding.includes(mutant.finding ?? ""));
      if (found.length > 0) caught++;
      const verdict = found.length > 0 ? "caught  " : "SURVIVED";
      console.log(`${verdict}  ${mutant.name.padEnd(24)}${mutant.check} (${found.length})  ${found[0] ?? ""}`);
    }
  } finally {
    rmSync(outDir, { recursive: true, force: true });
  }
  console.log(`\n${caught} of ${mutants.length} mutants were caught`);
  return caught === mutants.length;
}
