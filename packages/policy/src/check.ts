import { quote, RuleError, type RuleKind } from "./errors.ts";
import { suggest } from "./nearest.ts";
import { matchesTool, SET_PREFIX, toList } from "./patterns.ts";
import type { EnvironmentRule, ToolInfo } from "./types.ts";
import { assertRule } from "./validate.ts";

/** As copied from a browser or a git remote. A restriction on one would look in force, and match nothing. */
const ADDRESS = /:\/\/|^git@|^[\w-]+\.[\w.-]+\/|\.git$|\/$/;

/**
 * The check before a rule is saved. Throws a `RuleError` for all that `compilePolicy` would refuse in one rule, for a
 * resource written as an address and, given `tools`, for a selector or a `when` that could never match.
 */
export function checkRule(kind: RuleKind, rule: unknown, tools?: readonly ToolInfo[]): void {
  assertRule(rule, { kind });
  if (toList(rule.resource).some((resource) => ADDRESS.test(resource))) {
    throw new RuleError({ kind }, "resource", "is an address; write it as owner/repo, worker:NAME or zone:example.com");
  }
  const [misfit] = tools ? misfits(rule, tools) : [];
  if (misfit) throw new RuleError({ kind }, misfit.field, misfit.problem);
}

/** The ways in which a well-formed rule does not fit the catalogue. */
export function* misfits(
  rule: Pick<EnvironmentRule, "tool" | "when">,
  tools: readonly ToolInfo[],
): Generator<{ field: string; problem: string }> {
  const selectors = toList(rule.tool ?? "*");
  const selected = tools.filter((tool) => matchesTool(selectors, tool));
  for (const selector of selectors) {
    if (rule.tool === undefined || selected.some((tool) => matchesTool(selector, tool))) continue;
    yield { field: "tool", problem: `${quote(selector)} matches no ${describeMissing(selector, tools)}` };
  }

  const facts = Object.keys(rule.when ?? {});
  if (selected.length === 0 || facts.length === 0) return;
  const declared = new Set(selected.flatMap((tool) => tool.facts ?? []));
  for (const fact of facts) {
    const field = `when.${fact}`;
    const lacking = selected.find((tool) => selectors.includes(tool.name) && !tool.facts?.includes(fact));
    if (lacking) {
      const hint = suggest(fact, lacking.facts ?? []);
      yield { field, problem: `is not a fact that ${lacking.name} declares${hint}` };
    } else if (!declared.has(fact)) {
      yield { field, problem: `is not a fact that any of the rule's tools declares${suggest(fact, declared)}` };
    }
  }
  const together = selected.some((tool) => facts.every((fact) => tool.facts?.includes(fact)));
  if (!together && facts.every((fact) => declared.has(fact))) {
    yield { field: "when", problem: "names facts that none of the rule's tools declares together" };
  }
}

function describeMissing(selector: string, tools: readonly ToolInfo[]): string {
  const sets = new Set(tools.flatMap((tool) => (tool.set === undefined ? [] : SET_PREFIX + tool.set)));
  if (selector.startsWith(SET_PREFIX)) return `tool set${suggest(selector, sets)}`;
  const names = tools.map((tool) => tool.name);
  // For a pattern, suggest a pattern: each name cut to as many words as were typed.
  const words = selector.split(/[._]/).length - 1;
  const stems = selector.endsWith("*") ? names.map((name) => `${name.split(/(?<=[._])/, words).join("")}*`) : [];
  return `tool${suggest(selector, new Set([...stems, ...names, ...sets]))}`;
}
