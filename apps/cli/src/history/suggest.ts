import { compilePolicy, type Engine, matchesName, type ToolInfo } from "@plane/policy";
import { type AuditRow, canonicalJson, type Environment, type Grant, type Target } from "@plane/protocol";
import { groupBy } from "../group-by.ts";
import { SeenValues } from "./seen-values.ts";

type Draft = Omit<Grant, "id">;

export interface Suggestion {
  /** Calls that ran. */
  calls: number;
  /** Those of them that no allow grant covers today. They get no grant. */
  uncovered: number;
  /** To stand in place of the agent's allow grants. */
  grants: Draft[];
  /** Its deny and approval grants, which stay: narrowing a restriction would widen what it may do. */
  kept: Grant[];
  /** Its allow grants that no call needed. */
  unused: Grant[];
}

interface Use {
  grant: Grant;
  tool: string;
  resource: string;
  environment: Environment;
  facts: Map<string, SeenValues>;
}

/** These mark danger for the shipped policies; they do not describe an agent's work. */
const UNNARROWED = ["self", "release"];
const MAX_LIST = 25;

/**
 * Every grant that it proposes is carved out of one that the agent holds, with that one's expiry and conditions, so
 * following a suggestion never gives the agent a target that it cannot reach today.
 */
export function createSuggester(
  agent: string,
  held: readonly Grant[],
  tools: readonly ToolInfo[],
): { add(row: AuditRow): void; result(): Suggestion } {
  const allowing = new Map(held.filter(({ effect = "allow" }) => effect === "allow").map((each) => [each.id, each]));
  const covering = coveringAmong([...allowing.values()], tools);
  const declared = new Map(tools.map(({ name, facts = [] }) => [name, facts.filter((f) => !UNNARROWED.includes(f))]));
  const uses = new Map<string, Use>();
  const counts = { calls: 0, uncovered: 0 };

  return {
    add({ kind, decision, resolved, tool_id: tool, targets }) {
      if (kind !== "call" || decision !== "allow" || !resolved) return;
      counts.calls++;
      let covered = true;
      for (const target of targets) {
        const grant = allowing.get(covering(agent, tool, target) ?? "");
        covered &&= grant !== undefined;
        if (!grant) continue;
        const { resource, environment } = target;
        const key = `${grant.id} ${tool} ${environment} ${resource}`;
        const use = uses.get(key) ?? {
          ...{ grant, tool, resource, environment },
          facts: new Map(declared.get(tool)?.map((fact) => [fact, new SeenValues()])),
        };
        uses.set(key, use);
        for (const [fact, seen] of use.facts) seen.add(target.facts[fact]);
      }
      if (!covered) counts.uncovered++;
    },

    result() {
      const drafts = [...uses].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, use]) => narrowed(use));
      const used = new Set([...uses.values()].map(({ grant }) => grant));
      return {
        ...counts,
        grants: (["tool", "resource"] as const).reduce(merged, drafts),
        kept: held.filter(({ id }) => !allowing.has(id)),
        unused: [...allowing.values()].filter((grant) => !used.has(grant)),
      };
    },
  };
}

/**
 * Gives the id of the grant that covers a target. The audit records a fact with too many values as unknown, so where no
 * grant covers a call that did run, conditions on its unknown facts are taken to have held.
 */
function coveringAmong(
  grants: readonly Grant[],
  tools: readonly ToolInfo[],
): (agent: string, tool: string, target: Target) => string | undefined {
  const engines = new Map<string, Engine>();
  function ignoring(facts: readonly string[]): Engine {
    const loosened = ({ when = {}, ...grant }: Grant): Grant => {
      const left = Object.entries(when).filter(([fact]) => !facts.includes(fact));
      return left.length > 0 ? { ...grant, when: Object.fromEntries(left) } : grant;
    };
    // With no policies and no tiers, the only question left is which grant covers a target.
    const engine =
      engines.get(facts.join()) ??
      compilePolicy({ grants: grants.map(loosened), policies: [], tools: tools.map((tool) => ({ ...tool, tier: 1 })) });
    engines.set(facts.join(), engine);
    return engine;
  }
  return (agent, tool, target) => {
    const ask = (facts: readonly string[]): string | undefined =>
      ignoring(facts).evaluate({ agent, tool, ...target }).rule;
    return ask([]) ?? ask(Object.keys(target.facts).filter((fact) => target.facts[fact] === null));
  };
}

function narrowed({ grant, tool, resource, environment, facts }: Use): Draft {
  const when = { ...grant.when };
  for (const [fact, { patterns }] of facts) {
    // A pattern that matches another's text matches all that the other does.
    if (patterns?.every((pattern) => matchesName(grant.when?.[fact] ?? "*", pattern))) when[fact] = patterns;
  }
  return {
    agent: grant.agent,
    tool,
    resource,
    environment_scope: environment,
    ...(Object.keys(when).length > 0 && { when }),
    ...(grant.expires_at && { expires_at: grant.expires_at }),
  };
}

/** Joins grants that differ in this field alone, which covers exactly the same calls. */
function merged(drafts: Draft[], field: "tool" | "resource"): Draft[] {
  return [...groupBy(drafts, (draft) => canonicalJson({ ...draft, [field]: null })).values()].flatMap((alike) => {
    const values = [...new Set(alike.flatMap((draft) => draft[field]))];
    return Array.from({ length: Math.ceil(values.length / MAX_LIST) }, (_, part) => {
      const some = values.slice(part * MAX_LIST, (part + 1) * MAX_LIST);
      return { ...(alike[0] as Draft), [field]: some.length === 1 ? some[0] : some };
    });
  });
}
