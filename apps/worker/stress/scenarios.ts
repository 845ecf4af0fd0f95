import { setTimeout as sleep } from "node:timers/promises";
import { type CallOptions, call, intend } from "./agent.ts";
import type { Agent, Intent, Reply } from "./ledger.ts";
import { admin, approve, createAgent, decide, impose, type Rule, retire } from "./operator.ts";
import { WORKERS, type World } from "./world.ts";

const AGENTS = 16;
const HANG_UP_CHANCE = 0.04;
const HANG_UP_WITHIN_MS = 80;
/** Longer than any scenario holds on to a request for approval. */
const FORGOTTEN_AFTER_MS = 10_000;

/** How often each is played. They add up to 1. */
export const MIX = {
  read: 0.43,
  write: 0.25,
  refused: 0.07,
  repeat: 0.09,
  approval: 0.05,
  careless: 0.03,
  steadyLimit: 0.03,
  burst: 0.005,
  grant: 0.01,
  restrict: 0.02,
  rotate: 0.008,
  revoke: 0.003,
  tidy: 0.002,
  cron: 0.002,
};

export type Scenarios = Record<keyof typeof MIX, () => Promise<unknown>> & { kill(downMs: number): Promise<void> };

const times = <Result>(count: number, work: (at: number) => Promise<Result>): Promise<Result[]> =>
  Promise.all(Array.from({ length: count }, (_, at) => work(at)));

/** The things that agents and operators do. In each, an intent is entitled to one write at most. */
export async function createScenarios(world: World): Promise<Scenarios> {
  const { random, pick, upstream, runtime, ledger } = world;
  let made = 0;
  const newAgent = (prefix: string): Promise<Agent> => createAgent(world, `${prefix}-${++made}`);
  const agents = await times(AGENTS, () => newAgent("agent"));
  const steady = await newAgent("tight");
  const busy = new Set<string>();

  const anyRepo = (): string => pick(["open", "open", "open", "open", "shared", "frozen", "staged", "paused"]);
  const anyWrite = (): Intent["action"] => pick(["comment", "comment", "retitle"]);
  const anyAction = (): Intent["action"] => pick(["read", anyWrite()]);

  /** A call by a client that may hang up. */
  function attempt(intent: Intent, options?: CallOptions): Promise<Reply | undefined> {
    const hangUp = random() < HANG_UP_CHANCE ? sleep(random() * HANG_UP_WITHIN_MS) : undefined;
    return call(world, intent, { hangUp, ...options });
  }

  const heldAs = (replies: (Reply | undefined)[]): string | undefined =>
    replies.find((reply) => reply?.error?.code === "APPROVAL_REQUIRED")?.error?.approval?.id;

  /** Keeps the agent under its limit of pending requests. */
  async function rejectIfHeld(...replies: (Reply | undefined)[]): Promise<void> {
    const id = heldAs(replies);
    if (id) await decide(world, id, "reject");
  }

  const once = async (agent: Agent, action: Intent["action"], repo: string, options?: CallOptions): Promise<void> =>
    rejectIfHeld(await attempt(intend(world, agent, { action, repo }), options));

  /** Races an intent against itself. If it is held, a person decides, and it races again, by repeats and by id. */
  async function race(intent: Intent): Promise<void> {
    const approvalId = heldAs(await times(2, () => attempt(intent)));
    if (!approvalId) return rejectIfHeld(await attempt(intent));
    if (random() < 0.3) await attempt(intent, { approvalId });
    await (random() < 0.8 ? approve(world, intent, approvalId) : decide(world, approvalId, "reject"));
    // A call that differs in one argument must not get in on this approval.
    if (random() < 0.3) await once(intent.agent, intent.action, intent.repo);
    await rejectIfHeld(...(await times(4, (at) => attempt(intent, at % 2 ? { approvalId } : {}))));
  }

  /** Makes a change while a write that was admitted before it is looking up its target, then tries each Worker at once. */
  async function overtake<Result>(agent: Agent, repo: string, change: () => Promise<Result>): Promise<Result> {
    const { credential } = agent;
    const intent = intend(world, agent, { action: "retitle", repo });
    let changing: Promise<Result> | undefined;
    const changeOnce = (): Promise<Result> => (changing ??= change());
    upstream.interrupt("lookup", intent.number, changeOnce);
    await rejectIfHeld(await call(world, intent));
    const result = await changeOnce();
    await Promise.all(WORKERS.map((worker) => once(agent, anyAction(), repo, { worker, credential })));
    return result;
  }

  /** Operators leave alone what another of them is changing, so that each rule has one clear history. */
  async function alone(subject: string, work: () => Promise<unknown>): Promise<void> {
    if (busy.has(subject)) return;
    busy.add(subject);
    await work();
    busy.delete(subject);
  }

  function withAgent(work: (agent: Agent) => Promise<unknown>): Promise<void> {
    const agent = pick(agents);
    return alone(agent.id, () => work(agent));
  }

  return {
    read: () => once(pick(agents), "read", anyRepo()),
    write: () => once(pick(agents), anyWrite(), anyRepo()),
    refused: () => once(pick(agents), anyAction(), "private"),
    repeat: () => race(intend(world, pick(agents), { action: anyWrite(), repo: anyRepo(), keyed: true })),
    approval: () => race(intend(world, pick(agents), { action: pick(["read", anyWrite(), anyWrite()]), repo: "live" })),
    steadyLimit: () => once(steady, anyAction(), "open"),

    /** An agent pastes a secret into its text, its user's name and the repository's. */
    async careless() {
      const agent = pick(agents);
      const secret = pick([agent.credential.token, world.secrets.GITHUB_TOKEN]);
      const repo = pick(["open", "private", "live", `live-${secret}`]);
      await race(intend(world, agent, { action: anyWrite(), repo, text: `it is ${secret}`, keyed: true }));
    },

    /** A new agent, whose windows are empty, asks for far more than its limits at one moment. */
    async burst() {
      const agent = await newAgent("tight");
      await times(36, (at) => once(agent, at < 24 ? "read" : "comment", "open"));
    },

    grant: () =>
      withAgent(async (agent) => {
        const lift = await impose(world, { effect: "grant", agent: agent.id, repo: "shared" });
        await Promise.all(WORKERS.map((worker) => once(agent, anyAction(), "shared", { worker })));
        await overtake(agent, "shared", lift);
      }),

    restrict() {
      const agent = pick(agents);
      const rule = pick<Rule>([
        { effect: "deny", repo: "frozen" },
        { effect: "approval", repo: "staged" },
        { effect: "stop", repo: "paused" },
        { effect: "stop", agent: agent.id, writesOnly: random() < 0.5 },
      ]);
      return alone(rule.repo ?? agent.id, async () => {
        const lift = await overtake(agent, rule.repo ?? "open", () => impose(world, rule));
        await lift();
      });
    },

    rotate: () => withAgent((agent) => overtake(agent, "open", () => retire(world, agent, "rotate"))),

    revoke: () =>
      withAgent(async (agent) => {
        await overtake(agent, "open", () => retire(world, agent, "revoke"));
        const successor = await newAgent("agent");
        agents[agents.indexOf(agent)] = successor;
      }),

    /** Rejects the requests whose agents never learned of them. */
    async tidy() {
      const { data } = await admin(world, "GET /admin/approvals?status=pending&limit=200");
      for (const { id, created_at } of data.items) {
        if (runtime.now() - Date.parse(created_at) > FORGOTTEN_AFTER_MS) await decide(world, id, "reject");
      }
    },

    async cron() {
      ledger.count("cron: two runs at once");
      await Promise.all(WORKERS.map(runtime.cron));
    },

    /** Strikes when a write has reached the upstream and has not been answered. Its agent then repeats it. */
    async kill(downMs) {
      const intent = intend(world, pick(agents), { action: "comment", repo: "open", keyed: true });
      let killing: Promise<void> | undefined;
      upstream.interrupt("write", intent.number, () => (killing = runtime.kill(downMs)));
      await call(world, intent);
      await killing;
      await call(world, intent);
    },
  };
}
