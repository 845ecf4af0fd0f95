import { type Catalogue, toCatalogue } from "./catalogue.ts";
import { DEFAULT_POLICIES } from "./defaults.ts";
import { NameIndex } from "./name-index.ts";
import { byPrecedence, type Matcher, type Rule, RuleCompiler } from "./rules.ts";
import { type Shortlist, toShortlist } from "./shortlist.ts";
import { mayPermit, mayRestrict, type Tool, unlistedTool } from "./tools.ts";
import type { Confirmation, Rules } from "./types.ts";

/** A tool and the shared rules that select it. */
export interface ToolProfile extends Tool {
  /** Its place in each agent's `byTool`. Undefined if nothing is kept for it. */
  readonly slot: number | undefined;
  /** Deny policies, for any agent, in order of precedence. */
  readonly denies: readonly Rule[];
  /** Approval policies, likewise. */
  readonly holds: readonly Rule[];
  /** Environment rules that may raise one of its targets. */
  readonly raising: readonly Matcher[];
  /** Those of them that may also lower one. */
  readonly lowering: readonly Matcher[];
}

/** The rules that bear on one agent's use of one tool. */
export interface Plan {
  readonly agent: string;
  readonly tool: ToolProfile;
  /** Each allow grant here may permit this tool; each other grant may at least restrict it. */
  readonly shortlist: Shortlist;
  readonly confirmations: readonly Confirmation[];
}

interface Agent {
  readonly byTool: (Shortlist | undefined)[];
  readonly confirmations: Confirmation[];
  readonly grants: Rule[];
  /** Tools that select the same grants share a shortlist, so a wildcard over a large catalogue stays small. */
  readonly bySelection: Map<string, Shortlist>;
}

const NONE: readonly never[] = [];
const NO_GRANTS = toShortlist([]);

// Without a catalogue the callers choose the tool names, so what is kept about them is bounded.
const MAX_UNLISTED_TOOLS = 1024;
const MAX_UNLISTED_NAME_LENGTH = 256;

/** Holds checked rules, and sorts out the few that bear on an agent and a tool when the pair is first asked about. */
export class Planner {
  readonly #agents = new NameIndex<Agent>();
  readonly #everyAgent: Agent[] = [];
  readonly #policies: readonly Rule[];
  readonly #classifiers: readonly Matcher[];
  readonly #catalogue: Catalogue | undefined;
  #profiles = new NameIndex<ToolProfile>();
  #slotsUsed = 0;

  constructor({ grants, policies = DEFAULT_POLICIES, environments = NONE, tools, confirmations = NONE }: Rules) {
    const compiler = new RuleCompiler();
    for (const grant of grants) {
      const agent = this.#agents.get(grant.agent) ?? this.#addAgent(grant.agent);
      agent.grants.push(compiler.rule("grant", grant));
    }
    for (const confirmation of confirmations) {
      this.#agents.get(confirmation.agent)?.confirmations.push({ ...confirmation });
    }
    const enabled = policies.filter((policy) => policy.enabled !== false);
    this.#policies = enabled.map((policy) => compiler.rule("policy", policy)).sort(byPrecedence);
    this.#classifiers = environments.map((rule) => compiler.classifier(rule));
    this.#catalogue = tools && toCatalogue(tools);
  }

  plan(agentName: string, toolName: string): Plan {
    const agent = this.#agents.get(agentName);
    const tool = this.profile(toolName);
    const kept = tool.slot === undefined ? undefined : agent?.byTool[tool.slot];
    const shortlist = kept ?? (agent ? shortlistFor(agent, tool) : NO_GRANTS);
    return { agent: agentName, tool, shortlist, confirmations: agent?.confirmations ?? NONE };
  }

  profile(name: string): ToolProfile {
    return this.#profiles.get(name) ?? this.#addProfile(name);
  }

  /** Every enabled policy, and the agent's own grants. */
  rulesFor(agentName: string): Rule[] {
    return [...this.#policies, ...(this.#agents.get(agentName)?.grants ?? NONE)].sort(byPrecedence);
  }

  #addAgent(name: string): Agent {
    const agent: Agent = { byTool: [], confirmations: [], grants: [], bySelection: new Map() };
    this.#agents.set(name, agent);
    this.#everyAgent.push(agent);
    return agent;
  }

  #addProfile(name: string): ToolProfile {
    const tool = this.#catalogue?.get(name) ?? unlistedTool(name, this.#catalogue !== undefined);
    const kept = this.#catalogue ? tool.tier !== undefined : name.length <= MAX_UNLISTED_NAME_LENGTH;
    if (kept && !this.#catalogue && this.#slotsUsed === MAX_UNLISTED_TOOLS) this.#forgetTools();

    const policies = this.#policies.filter((policy) => mayRestrict(policy, tool));
    const raising = this.#classifiers.filter((rule) => mayRestrict(rule, tool));
    const profile: ToolProfile = {
      name: tool.name,
      set: tool.set,
      tier: tool.tier,
      facts: tool.facts,
      environment: tool.environment,
      slot: kept ? this.#slotsUsed++ : undefined,
      denies: policies.filter((policy) => policy.effect === "deny"),
      holds: policies.filter((policy) => policy.effect === "require_approval"),
      raising,
      lowering: raising.filter((rule) => mayPermit(rule, tool)),
    };
    if (kept) this.#profiles.set(name, profile);
    return profile;
  }

  #forgetTools(): void {
    this.#profiles = new NameIndex();
    this.#slotsUsed = 0;
    for (const agent of this.#everyAgent) {
      agent.byTool.length = 0;
      agent.bySelection.clear();
    }
  }
}

function shortlistFor(agent: Agent, tool: ToolProfile): Shortlist {
  let key = "";
  const selected = agent.grants.filter((grant, position) => {
    const applies = grant.effect === "allow" ? mayPermit(grant, tool) : mayRestrict(grant, tool);
    if (applies) key += `${position},`;
    return applies;
  });
  if (tool.slot === undefined) return toShortlist(selected);
  const shortlist = key === "" ? NO_GRANTS : (agent.bySelection.get(key) ?? toShortlist(selected));
  agent.bySelection.set(key, shortlist);
  agent.byTool[tool.slot] = shortlist;
  return shortlist;
}
