import { checkRule, lintPolicy, matchesTool, RuleError, type ToolInfo } from "@plane/policy";
import { CONFIG_SECTIONS, type ConfigKind, type Limit, MAX_RULE_LENGTH, tierProblem } from "@plane/protocol";
import type { KnownTool } from "./catalogue.ts";
import type { Change } from "./diff.ts";
import { checkEach, didYouMean, fault, type Path, type Remark } from "./problems.ts";
import type { AnyRule, Expansion } from "./rules.ts";

/**
 * What the plane would refuse. Like the plane, it checks only the rules that change, so that one whose tool has since
 * disappeared does not block every later file.
 */
export function checkChanges(
  changes: readonly Change[],
  { rules, origins }: Expansion,
  catalogue: readonly KnownTool[],
  tools: readonly ToolInfo[],
): Remark[] {
  return checkEach(changes, ({ kind, id, after }) => {
    if (after === null) return [];
    if (kind !== "tier") return checkOne(kind, after as AnyRule, origins.get(after as AnyRule) ?? [], tools);
    const tool = catalogue.find(({ name }) => name === id);
    const names = catalogue.map(({ name }) => name);
    const problem = tool ? tierProblem(tool, rules.tiers[id] ?? 4) : `is not a tool's name${didYouMean(id, names)}`;
    return problem ? [fault(["tiers", id], problem)] : [];
  });
}

function checkOne(kind: ConfigKind, rule: AnyRule, path: Path, tools: readonly ToolInfo[]): Remark[] {
  if (JSON.stringify(rule).length > MAX_RULE_LENGTH)
    return [fault(path, `a rule may take ${MAX_RULE_LENGTH} characters; split it into several`)];
  if (kind === "limit") return checkLimit(rule as Limit, path, tools);
  try {
    checkRule(kind, rule, tools);
    return [];
  } catch (error) {
    if (!(error instanceof RuleError)) throw error;
    const { field, message } = error;
    if (field === undefined) return [fault(path, message)];
    return [fault([...path, ...field.split(/(?<=^when)\./)], message.replace(`${kind}: ${field} `, ""))];
  }
}

function checkLimit({ tool, per_minute, writes_per_hour }: Limit, path: Path, tools: readonly ToolInfo[]): Remark[] {
  if (per_minute === undefined && writes_per_hour === undefined)
    return [fault(path, "a limit sets per_minute, writes_per_hour or both")];
  if (tools.some((each) => matchesTool(tool, each))) return [];
  const names = tools.flatMap(({ name, set }) => [name, `set:${set}`]);
  return [fault([...path, "tool"], `matches no tool${didYouMean(tool, names)}`)];
}

/** What is valid but probably not meant. */
export function lint({ rules, origins }: Expansion, tools: readonly ToolInfo[]): Remark[] {
  const { grants, policies, environments } = rules;
  return lintPolicy({ grants, policies, environments, tools }).flatMap(({ kind, index, severity, message }) => {
    const [section = "grants"] = CONFIG_SECTIONS.find((each) => each[1] === kind) ?? [];
    const path = origins.get(rules[section][index] as AnyRule);
    return path ? [{ severity, path, message }] : [];
  });
}
