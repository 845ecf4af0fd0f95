export const ENVIRONMENTS = ["development", "staging", "production"] as const;
export type Environment = (typeof ENVIRONMENTS)[number];

export type Effect = "allow" | "require_approval" | "deny";
export type Tier = 1 | 2 | 3 | 4;

/** One pattern or several. `*` matches any run of characters; everything else is literal. */
export type Patterns = string | readonly string[];
export type EnvironmentScope = Environment | "*" | readonly Environment[];

/** Patterns by fact name. Every key must hold. */
export type When = Readonly<Record<string, Patterns>>;

/** What a tool derived about a target. `null` is "could not be derived"; an empty list is "known to be none". */
export type Facts = Readonly<Record<string, readonly string[] | null>>;

export interface Grant {
  id?: string;
  /** Exactly one agent: never a pattern. */
  agent: string;
  /** Tool names, patterns or `set:<name>`. */
  tool: Patterns;
  resource: Patterns;
  environment_scope: EnvironmentScope;
  effect?: Effect;
  when?: When;
  /** ISO 8601, with a time zone. */
  expires_at?: string;
}

/** An organisation-wide rule. It can only restrict. */
export interface Policy {
  id: string;
  description?: string;
  effect: "deny" | "require_approval";
  agent: Patterns;
  tool: Patterns;
  resource: Patterns;
  environment_scope: EnvironmentScope;
  /** Lower is named first among equals. It never changes the answer. */
  priority?: number;
  enabled?: boolean;
  when?: When;
}

export interface EnvironmentRule {
  id: string;
  resource: Patterns;
  tool?: Patterns;
  when?: When;
  environment: Environment;
}

/** What a decision needs to know about a tool. */
export interface ToolInfo {
  name: string;
  set?: string;
  tier: Tier;
  /** The facts that the tool declares. None if left out. */
  facts?: readonly string[];
  /** The environment of a target that no rule classifies. `production` if left out. */
  environment?: Environment;
}

/** A person's standing answer for a tier 2 tool under one wildcard or set grant. */
export interface Confirmation {
  agent: string;
  tool: string;
  /** The grant's id. */
  grant: string;
}

export interface Rules {
  grants: readonly Grant[];
  /** `DEFAULT_POLICIES` if left out. */
  policies?: readonly Policy[];
  environments?: readonly EnvironmentRule[];
  /** With a catalogue, unknown tools are denied and tiers apply. A frozen array is indexed only once. */
  tools?: readonly ToolInfo[];
  confirmations?: readonly Confirmation[];
}

export interface Target {
  resource: string;
  facts?: Facts;
}

export interface Request {
  agent: string;
  tool: string;
  resource: string;
  /** Classified by the environment rules if left out. */
  environment?: Environment;
  facts?: Facts;
  /** Epoch milliseconds or a date. The clock if left out. */
  now?: number | Date;
}

export type Source = "agent-grant" | `policy:${string}` | "default-deny" | "registry";

export interface Decision {
  decision: Effect;
  source: Source;
  /** The id of the grant or policy responsible, if it has one. */
  rule?: string;
  environment: Environment;
  /** Set when the tool's tier, or its absence from the catalogue, is the cause. */
  cause?: "unknown-tool" | "confirm-once" | "always-confirm" | "manual-only";
}

/** A call that touches one or more targets. */
export interface Call {
  agent: string;
  tool: string;
  targets: readonly Target[];
  now?: number | Date;
  /** An operator's own run: needs no grant, approval or tier, and is stopped only by deny policies. */
  manual?: boolean;
}

export interface ClassifiedTarget {
  resource: string;
  facts: Facts;
  environment: Environment;
}

/** The strictest answer over a call's targets. `environment` is the strictest of theirs. */
export interface CallDecision extends Decision {
  /** The resource that drew this answer. */
  resource: string;
  /** One sentence that ends in `[source]`. */
  reason: string;
  targets: ClassifiedTarget[];
  /** Ids of the wildcard or set grants for which approving this call is a standing answer. */
  confirms: string[];
}

export interface Explanation extends Decision {
  /** One sentence that ends in `[source]`. */
  reason: string;
  /** Rules that almost matched, and what kept each from it. */
  near: { kind: "grant" | "policy"; rule: Grant | Policy; why: string }[];
}

export interface Engine {
  evaluate(request: Request): Decision;
  explain(request: Request): Explanation;
  /** Classifies every target and decides on all of them. No target at all is a deny. */
  decide(call: Call): CallDecision;
  /**
   * Answers before anything has been looked up: a deny if one is certain, otherwise `undefined`.
   * Each target's facts are a lower bound: the values given are certain, and more values or facts may follow.
   * Leave out a fact that is not known yet: `null` is final. With a catalogue, only declared facts may follow.
   * With no targets it asks whether the agent could call this tool anywhere.
   */
  screen(call: Call): CallDecision | undefined;
  classify(tool: string, target: Target): Environment;
}
