import { resolve } from "node:path";
import type { OperatorClient } from "@plane/client";
import { PlaneError, parseJson } from "@plane/protocol";
import * as z from "zod";
import { operatorClient, planeUrl } from "../connection.ts";
import { CliError, EXIT, usageError } from "../errors.ts";
import { nameOf, readText, writeWhole } from "../files.ts";
import { requireConsent } from "../input.ts";
import { count, type JsonOption, note, print, safeJson, show } from "../output.ts";
import { readLive } from "./live.ts";
import { loadConfig } from "./load.ts";
import { makePlan, type Plan } from "./plan.ts";
import { printPlan } from "./print-plan.ts";
import { type Problem, printProblems } from "./problems.ts";
import type { Rules } from "./rules.ts";

type Options = JsonOption & { since: string; replay: boolean };

/** What `apply` needs of a saved plan. The changes are saved beside it, for people to read. */
const SavedPlan = z.object({ url: z.string(), version: z.int(), digest: z.string() });

const address = (): string => new URL(planeUrl()).origin;

/** If the file has errors it reports them, and gives nothing. */
async function planFile(
  plane: OperatorClient,
  file: string,
  options: Options,
): Promise<{ plan: Plan; rules: Rules; problems: Problem[] } | undefined> {
  const live = await readLive(plane);
  const { name, problems, proposal } = await loadConfig(file, live);
  if (!options.json) printProblems(name, problems);
  if (!proposal) {
    process.exitCode = EXIT.failed;
    show(options, { ok: false, problems }, () => note("Nothing was changed."));
    return undefined;
  }
  const plan = await makePlan(plane, live, proposal, options.replay ? options.since : undefined);
  return { plan, rules: proposal.rules, problems };
}

export async function planConfig(file: string, options: Options & { out?: string; exitCode?: boolean }): Promise<void> {
  if (options.out !== undefined && resolve(options.out) === resolve(file))
    throw usageError("--out would replace the rules with the plan", "save it elsewhere, as in --out plan.json");
  const planned = await planFile(operatorClient(), file, options);
  if (!planned) return;
  const result = { ok: true, url: address(), ...planned.plan, problems: planned.problems };
  if (options.out !== undefined) await writeWhole(options.out, [`${safeJson(result, 2)}\n`], { replace: true });
  if (options.exitCode && result.changes.length > 0) process.exitCode = EXIT.differs;
  show(options, result, printPlan);
}

export async function applyConfig(
  file: string,
  options: Options & { plan?: string; ifVersion?: number; yes?: boolean },
): Promise<void> {
  const plane = operatorClient();
  const saved = options.plan === undefined ? undefined : await readSavedPlan(options.plan);
  const version = saved?.version ?? options.ifVersion;
  // Whoever gives a plan or its version has already seen the replay.
  const planned = await planFile(plane, file, { ...options, replay: options.replay && version === undefined });
  if (!planned) return;
  const { plan, rules, problems } = planned;

  if (version !== undefined && version !== plan.version)
    throw stale(`the live rules have changed since the plan: they are at version ${plan.version}, not ${version}`);
  if (saved && saved.digest !== plan.digest) throw stale(`the rules in ${nameOf(file)} have changed since the plan`);
  if (!options.json) printPlan(plan);
  if (plan.changes.length === 0) return show(options, { ok: true, applied: false, ...plan, problems }, () => {});

  const changes = count(plan.changes.length, "change");
  if (version === undefined && !options.yes)
    await requireConsent(`Apply ${changes}?`, "add --yes, or give a saved plan with --plan", options);
  // The plane compares the version in the transaction that makes the change, which covers the time spent reading this.
  const applied = await plane.replaceConfig({ body: { ...rules, version: plan.version } });
  show(options, { ok: true, applied: true, ...plan, version: applied.version, problems }, () =>
    print(`Applied ${changes}. The rules are at version ${applied.version}.`),
  );
}

function stale(message: string): PlaneError {
  return new PlaneError("CONFLICT", message, { hint: "nothing was changed: plan again" });
}

async function readSavedPlan(path: string): Promise<z.infer<typeof SavedPlan>> {
  const { data: saved } = SavedPlan.safeParse(parseJson(await readText(path, 64), nameOf(path)));
  if (!saved)
    throw new CliError(`${nameOf(path)} is not a saved plan`, { hint: "save one: plane config plan --out FILE" });
  if (saved.url !== address()) throw stale(`the plan was made for ${saved.url}, not ${address()}`);
  return saved;
}
