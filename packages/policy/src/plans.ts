import { type Catalogue, toCatalogue } from "./catalogue.ts";
import { DEFAULT_POLICIES } from "./defaults.ts";
import { matchesName, matchesTool, SET_PREFIX, toList } from "./patterns.ts";
import { byPrecedence, type Matcher, type Rule, toClassifier, toRule } from "./rules.ts";
import type { Confirmation, Environment, Rules, Tier, ToolInfo } from "./types.ts";

/** What is known of a tool, whoever calls it. */
export interface ToolProfile {
  readonly name: string;
  /** Undefined for a tool that is missing from the catalogue. Without a catalogue, every tool is tier 1. */
  readonly tier: Tier | undefined;
  /** Undefined without a catalogue, when a tool may have any fact. */
  readonly facts: readonly string[] | undefined;
  readonly environment: Environment;
  /** Environment rules that may raise one of its targets. */
  readonly raising: readonly Matcher[];
  /** Those of them that may also lower one. */
  readonly lowering: readonly Matcher[];
}

/** The rules that bear on one agent's use of one tool, each list in order of precedence. */
export interface Plan {
  readonly tool: ToolProfile;
  readonly denies: readonly Rule[];
  /** Grants that allow or hold. */
  readonly permits: readonly Rule[];
  /** Policies and grants that demand approval. */
  readonly holds: readonly Rule[];
  /** For a tier 2 tool, the allow grants that name it exactly or under which a person has confirmed it. */
  readonly confirmed: readonly Rule[];
  /** Whether any of these expires, so that the clock has to be read. */
  readonly timed: boolean;
}

interface Agent {
  readonly grants: Rule[];
  readonly confirmations: Confirmation[];
  readonly plans: Map<string, Plan>;
}

const NONE: readonly never[] = [];
const MAX_KEPT_NAME_LENGTH = 256;

/** Holds checked rules, and sorts out the few that bear on an agent and a tool when the pair is first asked about. */
export class Planner {
  readonly #agents = new Map<string, Agent>();
  readonly #policies: readonly Rule[];
  readonly #classifiers: readonly Matcher[];
  readonly #catalogue: Catalogue | undefined;
  /** Callers choose the tool names, so the plans that are kept are bounded by the size of the rules. */
  readonly #capacity: number;
  #kept = 0;

  constructor({ grants, policies = DEFAULT_POLICIES, environments = NONE, tools, confirmations = NONE }: Rules) {
    for (const grant of grants) {
      let agent = this.#agents.get(grant.agent);
      if (!agent) {
        agent = { grants: [], confirmations: [], plans: new Map() };
        this.#agents.set(grant.agent, agent);
      }
      agent.grants.push(toRule("grant", grant));
    }
    for (const confirmation of confirmations) {
      this.#agents.get(confirmation.agent)?.confirmations.push({ ...confirmation });
    }
    this.#policies = policies.filter((policy) => policy.enabled !== false).map((policy) => toRule("policy", policy));
    this.#classifiers = environments.map(toClassifier);
    this.#catalogue = tools && toCatalogue(tools);
    this.#capacity = 4096 + 8 * grants.length + (tools?.length ?? 0);
  }

  plan(agentName: string, toolName: string): Plan {
    const agent = this.#agents.get(agentName);
    return agent?.plans.get(toolName) ?? this.#keep(agent, this.#build(agentName, agent, toolName));
  }

  /** Every enabled policy, and the agent's own grants. */
  rulesFor(agentName: string): Rule[] {
    return [...this.#policies, ...(this.#agents.get(agentName)?.grants ?? NONE)].sort(byPrecedence);
  }

  profile(name: string): ToolProfile {
    const info = this.#catalogue?.get(name);
    const raising = this.#classifiers.filter((rule) => this.mayRestrict(rule, name));
    return {
      name,
      tier: this.#catalogue ? info?.tier : 1,
      facts: this.#catalogue && (info?.facts ?? NONE),
      environment: info?.environment ?? "production",
      raising,
      lowering: raising.filter((rule) => this.#mayPermit(rule, name)),
    };
  }

  /** Without a catalogue nobody knows a set's members, so a restriction on a set applies to every tool. */
  mayRestrict(rule: Matcher, name: string): boolean {
    if (this.selects(rule, name)) return true;
    return !this.#catalogue && toList(rule.tools).some((selector) => selector.startsWith(SET_PREFIX));
  }

  selects(rule: Matcher, name: string): boolean {
    return matchesTool(rule.tools, this.#catalogue?.get(name) ?? { name });
  }

  /** A fact that the tool does not declare can still restrict it, but can never permit. */
  #mayPermit(rule: Matcher, name: string): boolean {
    const info: ToolInfo | undefined = this.#catalogue?.get(name);
    const declared = !this.#catalogue || rule.conditions.every(({ fact }) => info?.facts?.includes(fact));
    return declared && this.selects(rule, name);
  }

  #build(agentName: string, agent: Agent | undefined, name: string): Plan {
    const tool = this.profile(name);
    const rules = [
      ...this.#policies.filter((policy) => matchesName(policy.agents, agentName) && this.mayRestrict(policy, name)),
      ...(agent?.grants ?? NONE).filter((grant) => this.mayRestrict(grant, name)),
    ].sort(byPrecedence);
    const permits = rules.filter(
      (rule) => rule.kind === "grant" && rule.effect !== "deny" && this.#mayPermit(rule, name),
    );
    const isConfirmed = (grant: Rule): boolean =>
      toList(grant.tools).some((selector) => selector === name && !selector.includes("*")) ||
      (agent?.confirmations.some((given) => given.tool === name && given.grant === grant.id) ?? false);
    return {
      tool,
      denies: rules.filter((rule) => rule.effect === "deny"),
      permits,
      holds: rules.filter((rule) => rule.effect === "require_approval"),
      confirmed: tool.tier === 2 ? permits.filter((grant) => grant.effect === "allow" && isConfirmed(grant)) : NONE,
      timed: rules.some((rule) => rule.expiresAt !== undefined),
    };
  }

  #keep(agent: Agent | undefined, plan: Plan): Plan {
    const { name, tier } = plan.tool;
    if (!agent || tier === undefined || name.length > MAX_KEPT_NAME_LENGTH) return plan;
    if (++this.#kept > this.#capacity) {
      for (const { plans } of this.#agents.values()) plans.clear();
      this.#kept = 1;
    }
    agent.plans.set(name, plan);
    return plan;
  }
}
