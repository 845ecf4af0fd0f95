// What the agents, the operators and the upstream saw, written down outside the plane. The checks judge by this.
// Times are `performance.now()` in the one process that plays them all, except those named `plane...`.

/** The two writes look their target up first, so that a change of the rules can overtake them. */
export const TOOLS = {
  read: "github.get_issue",
  comment: "github.add_comment",
  retitle: "github.update_pull_request",
} as const;

/** Every agent has a grant for these repositories for as long as it lives. */
export const STANDING_GRANTS = ["open", "live*", "frozen", "staged", "paused"];
/** These are in production throughout. */
export const isLive = (repo: string): boolean => repo.startsWith("live");

/** The limits of agents named `tight-*`. The others have none to speak of. */
export const TIGHT = { per_minute: 12, writes_per_hour: 5 };

export interface Credential {
  token: string;
  /** When an operator first asked to rotate or revoke it, and when that returned. */
  doubtedAt: number;
  deadAt: number;
}

export interface Agent {
  id: string;
  credential: Credential;
}

/** One thing that an agent wants done once, however many calls that takes. */
export interface Intent {
  /** Sent as the or pull request's number, by which the upstream's log and the audit name it. */
  number: number;
  agent: Agent;
  action: keyof typeof TOOLS;
  repo: string;
  text: string;
  key?: string | undefined;
  /** When an operator first asked to approve it. */
  approvedAt: number;
  calls: Call[];
}

export interface Reply {
  ok: boolean;
  // biome-ignore lint/suspicious/noExplicitAny: the checks take nothing from the product, its types included
  data?: any;
  replayed?: boolean;
  operation_id?: string;
  error?: { code: string; message: string; operation_id?: string; approval?: { id: string } };
}

export interface Call {
  /** Sent as the user, by which its audit row names it. */
  id: string;
  intent: Intent;
  door: string;
  credential: Credential;
  sentAt: number;
  planeSentAt: number;
  endedAt: number;
  /** `OK`, `REPLAYED`, an error's code, or in lower case why no reply came. */
  outcome: string;
  operationId?: string | undefined;
  /** The number of the intent that a successful reply spoke of. */
  answeredFor?: number | undefined;
}

/** A line of the upstream's own log. */
export interface Exchange {
  kind: "read" | "lookup" | "write";
  number: number;
  repo: string;
  /** For a lookup, when it was answered. Otherwise, when it arrived. */
  at: number;
  planeAt: number;
}

/** A rule that came and went. Between asking and the answer, it may or may not have been in force. */
export interface Spell {
  effect: "grant" | "deny" | "approval" | "stop";
  agent?: string;
  repo?: string;
  writesOnly?: boolean;
  askedAt: number;
  inForceAt: number;
  liftAskedAt: number;
  liftedAt: number;
}

export interface Ledger {
  intents: Map<number, Intent>;
  calls: Call[];
  exchanges: Exchange[];
  spells: Spell[];
  logs: string[];
  notifications: string[];
  /** How often each fault was injected and each thing was done. */
  counts: Record<string, number>;
  count(what: string): void;
}

export const NEVER = Number.POSITIVE_INFINITY;

export function createLedger(): Ledger {
  const counts: Record<string, number> = {};
  const count = (what: string): void => {
    counts[what] = (counts[what] ?? 0) + 1;
  };
  return { intents: new Map(), calls: [], exchanges: [], spells: [], logs: [], notifications: [], counts, count };
}
