import { DEFAULT_POLICIES } from "@plane/policy";
import { nameOf, readText } from "../files.ts";
import { type KnownTool, toolInfos } from "./catalogue.ts";
import { checkChanges, lint } from "./checks.ts";
import { type Change, diffRules } from "./diff.ts";
import { runExpectations } from "./expectations.ts";
import { checkEach, didYouMean, fault, hasErrors, type Problem, place, type Remark } from "./problems.ts";
import { agentsNamed, expand, type Rules } from "./rules.ts";
import type { ConfigFile } from "./schema.ts";
import { readShape } from "./shape.ts";
import { parseSource, type Source, SyntaxFault } from "./source.ts";

/** The plane that a file is meant for. Offline, that is a new one. */
export interface Destination {
  catalogue: readonly KnownTool[];
  rules?: Rules;
  /** The ids of its active agents. */
  agents?: ReadonlySet<string>;
}

export interface Proposal {
  rules: Rules;
  changes: Change[];
  /** How many expectations were run. */
  expectations: number;
}

export interface Loaded {
  name: string;
  problems: Problem[];
  /** Missing if any problem is an error. */
  proposal?: Proposal;
}

const MAX_MEGABYTES = 8;
const NEW_PLANE: Rules = { grants: [], policies: [...DEFAULT_POLICIES], environments: [], limits: [], tiers: {} };

export function isJsonName(path: string): boolean {
  return /\.jsonc?$/i.test(path);
}

/** Reads a file and makes every check on it. `check`, `plan` and `apply` all come through here. */
export async function loadConfig(path: string, destination: Destination): Promise<Loaded> {
  const name = nameOf(path);
  let source: Source;
  try {
    source = parseSource(await readText(path, MAX_MEGABYTES), { json: isJsonName(path) });
  } catch (error) {
    if (!(error instanceof SyntaxFault)) throw error;
    return { name, problems: [{ severity: "error", ...error.position, field: "", message: error.message }] };
  }
  const file = readShape(source.value);
  if (Array.isArray(file)) return { name, problems: place(file, source.locate) };

  const { remarks, proposal } = await examine(file, destination);
  return { name, problems: place(remarks, source.locate), ...(!hasErrors(remarks) && { proposal }) };
}

async function examine(
  file: ConfigFile,
  { catalogue, rules: live = NEW_PLANE, agents }: Destination,
): Promise<{ remarks: Remark[]; proposal: Proposal }> {
  const expansion = await expand(file, live.policies);
  const { rules } = expansion;
  const tools = toolInfos(catalogue, rules.tiers);
  const changes = diffRules(live, rules);
  const expectations = file.expect ?? [];

  const faults = [...expansion.faults, ...checkChanges(changes, expansion, catalogue, tools)];
  const findings = faults.length ? [] : [...lint(expansion, tools), ...runExpectations(expectations, rules, tools)];
  const strangers = checkEach(agentsNamed(file), ({ agent, path }) =>
    !agents || agents.has(agent)
      ? []
      : [fault(path, `there is no active agent ${agent} (plane agents create ${agent})${didYouMean(agent, agents)}`)],
  );
  return {
    remarks: [...faults, ...findings, ...strangers],
    proposal: { rules, changes, expectations: expectations.length },
  };
}
