import { compilePolicy, type Engine, type ToolInfo } from "@plane/policy";
import { checkEach, didYouMean, fault, type Path, type Remark } from "./problems.ts";
import type { Rules } from "./rules.ts";
import type { Expectation } from "./schema.ts";

/**
 * Puts each expectation to the engine that the plane runs, with no first use confirmed. A mistyped name would be denied
 * whatever the rules say, and so prove nothing: it is reported instead.
 */
export function runExpectations(
  expectations: readonly Expectation[],
  { grants, policies, environments }: Rules,
  tools: readonly ToolInfo[],
): Remark[] {
  const engine = compilePolicy({ grants, policies, environments, tools });
  const agents = new Set(grants.map(({ agent }) => agent));
  const byName = new Map(tools.map((tool) => [tool.name, tool]));

  return checkEach(expectations.entries(), ([index, expected]) => {
    const path = ["expect", index];
    const tool = byName.get(expected.tool);
    if (!tool) return [fault([...path, "tool"], `is not a tool's name${didYouMean(expected.tool, byName.keys())}`)];
    const declared = tool.facts ?? [];
    const stray = Object.keys(expected.facts ?? {}).find((fact) => !declared.includes(fact));
    if (stray !== undefined)
      return [fault([...path, "facts", stray], `is not a fact of ${tool.name}${didYouMean(stray, declared)}`)];

    const remarks = run(engine, expected, path);
    if (!agents.has(expected.agent)) {
      const message = "has no grant in this file, so it is denied everything";
      remarks.push({ severity: "warning", path: [...path, "agent"], message });
    }
    return remarks;
  });
}

function run(engine: Engine, expected: Expectation, path: Path): Remark[] {
  const { name, agent, tool, resource, at } = expected;
  const facts = Object.fromEntries(
    Object.entries(expected.facts ?? {}).map(([fact, values]) => [fact, values === null ? null : [values].flat()]),
  );
  const request = { agent, tool, resource, facts, now: at ? Date.parse(at) : undefined };
  const actual = engine.evaluate(request);
  const wrong = (["decision", "source", "environment"] as const).find(
    (field) => expected[field] !== undefined && expected[field] !== actual[field],
  );
  if (!wrong) return [];
  const { reason, near } = engine.explain(request);
  const miss = actual.source === "default-deny" && near.find(({ kind }) => kind === "grant");
  const why = miss ? `${reason}; nearest grant ${miss.rule.id}: ${miss.why}` : reason;
  const subject = name ? `"${name}" expects` : "expected";
  return [fault([...path, wrong], `${subject} ${expected[wrong]}, but it is ${actual[wrong]}: ${why}`)];
}
