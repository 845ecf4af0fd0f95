import { EXIT } from "../errors.ts";
import { count, type JsonOption, note, print, show } from "../output.ts";
import { BUILT_IN_TOOLS } from "./built-in-tools.ts";
import { readCatalogue } from "./catalogue.ts";
import { loadConfig } from "./load.ts";
import { printProblems } from "./problems.ts";

/** The end of a message about a tool whose name is not even close to a known one. */
const UNHEARD_OF = /(matches no tool( set)?|a tool's name)$/;

export async function checkConfig(
  file: string,
  options: JsonOption & { catalogue?: string; strict?: boolean },
): Promise<void> {
  const catalogue = options.catalogue === undefined ? BUILT_IN_TOOLS : await readCatalogue(options.catalogue);
  const { name, problems, proposal } = await loadConfig(file, { catalogue });
  const warnings = problems.filter(({ severity }) => severity === "warning").length;
  const ok = proposal !== undefined && !(options.strict && warnings > 0);
  if (!ok) process.exitCode = EXIT.failed;

  show(options, { ok, problems, expectations: proposal?.expectations ?? null, rules: proposal?.rules ?? null }, () => {
    printProblems(name, problems);
    if (!options.catalogue && problems.some(({ message }) => UNHEARD_OF.test(message)))
      note("hint: offline, only the built-in tools are known; for a remote server's, give --catalogue");
    if (!proposal) return;
    if (!ok) return note(`--strict fails on ${count(warnings, "warning")}.`);
    const { grants, policies, environments, limits } = proposal.rules;
    const contents = [
      `${count(grants.length, "grant")} for ${count(new Set(grants.map(({ agent }) => agent)).size, "agent")}`,
      `${count(policies.length, "policy", "policies")} with the shipped ones`,
      count(environments.length, "environment rule"),
      count(limits.length, "limit"),
    ];
    print(`Valid: ${contents.join(", ")}. ${count(proposal.expectations, "expectation")} met.`, "green");
  });
}
