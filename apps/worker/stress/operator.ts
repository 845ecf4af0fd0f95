import { setTimeout as sleep } from "node:timers/promises";
import { envelopeIn } from "./agent.ts";
import {
  type Agent,
  type Credential,
  type Intent,
  NEVER,
  type Reply,
  type Spell,
  STANDING_GRANTS,
  TIGHT,
  TOOLS,
} from "./ledger.ts";
import { WORKERS, type World } from "./world.ts";

const MAX_TRIES = 50;
const EVERY_TOOL = { tool: Object.values(TOOLS), environment_scope: "*" };

/**
 * Repeats a request until it has surely taken effect. `done` matches the code that a repeat gets if an earlier try had
 * committed and only its reply was lost.
 */
export async function admin(world: World, route: string, body?: object, done?: RegExp): Promise<Reply> {
  const [method = "", path = ""] = route.split(" ");
  const headers = { authorization: `Bearer ${world.secrets.ADMIN_TOKEN}` };
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const { text } = await world.runtime.send(world.pick(WORKERS), { method, path, headers, body });
    if (text !== undefined) {
      world.planted.search(`the reply to ${route}`, text);
      const reply = envelopeIn(text);
      if (reply.ok || done?.test(reply.error?.code ?? "")) return reply;
      if (reply.error?.code !== "STORE_UNAVAILABLE") throw new Error(`${route}: ${text}`);
    }
    await sleep(10);
  }
  throw new Error(`${route} failed ${MAX_TRIES} times`);
}

export async function setStandingRules(world: World): Promise<void> {
  await admin(world, "POST /admin/limits", { agent: "*", tool: "*", per_minute: 1e9, writes_per_hour: 1e9 });
  await admin(world, "POST /admin/limits", { agent: "tight-*", tool: "*", ...TIGHT });
  await admin(world, "POST /admin/environments", { resource: "acme/live*", environment: "production" });
}

function credentialOf({ planted }: World, { data }: Reply): Credential {
  planted.plant("an agent's token", data.token.replace("plane_agent_", ""));
  return { token: data.token, doubtedAt: NEVER, deadAt: NEVER };
}

export async function createAgent(world: World, id: string): Promise<Agent> {
  const created = await admin(world, "POST /admin/agents", { id }, /CONFLICT/);
  const credential = credentialOf(world, created.ok ? created : await admin(world, `POST /admin/agents/${id}/rotate`));
  const resource = STANDING_GRANTS.map((repo) => `acme/${repo}`);
  await admin(world, `POST /admin/agents/${id}/grants`, { ...EVERY_TOOL, resource });
  return { id, credential };
}

export async function retire(world: World, agent: Agent, how: "rotate" | "revoke"): Promise<void> {
  const { credential, id } = agent;
  credential.doubtedAt = performance.now();
  const reply = await admin(world, how === "rotate" ? `POST /admin/agents/${id}/rotate` : `DELETE /admin/agents/${id}`);
  credential.deadAt = performance.now();
  if (how === "rotate") agent.credential = credentialOf(world, reply);
  world.ledger.count(`operator: ${how}`);
}

export async function approve(world: World, intent: Intent, approvalId: string): Promise<void> {
  await admin(world, `GET /admin/approvals/${approvalId}`, undefined, /NOT_FOUND/);
  intent.approvedAt = Math.min(intent.approvedAt, performance.now());
  await decide(world, approvalId, "approve");
}

/** Does nothing if the request has been decided, or has gone with its agent. */
export async function decide(world: World, approvalId: string, verdict: "approve" | "reject"): Promise<void> {
  const { ok } = await admin(world, `POST /admin/approvals/${approvalId}/${verdict}`, {}, /CONFLICT|NOT_FOUND/);
  if (ok) world.ledger.count(`operator: ${verdict}`);
}

export type Rule = Pick<Spell, "effect" | "agent" | "repo" | "writesOnly">;

/** Puts a rule in force, and gives the way to lift it. */
export async function impose(world: World, rule: Rule): Promise<() => Promise<void>> {
  const { ledger } = world;
  const spell = { ...rule, askedAt: performance.now(), inForceAt: NEVER, liftAskedAt: NEVER, liftedAt: NEVER };
  const id = `rule-${ledger.spells.push(spell)}`;
  const { agent, writesOnly: writes_only } = rule;
  const resource = rule.repo && `acme/${rule.repo}`;
  const [route, body, undo] = (
    {
      grant: [`/admin/agents/${agent}/grants`, { id, ...EVERY_TOOL, resource }, `DELETE /admin/grants/${id}`],
      deny: [
        "/admin/policies",
        { id, ...EVERY_TOOL, resource, agent: "*", effect: "deny" },
        `DELETE /admin/policies/${id}`,
      ],
      approval: [
        "/admin/environments",
        { id, resource, environment: "production" },
        `DELETE /admin/environments/${id}`,
      ],
      stop: ["/admin/stop", { agent, resource, writes_only }, "POST /admin/resume"],
    } as const
  )[rule.effect];

  await admin(world, `POST ${route}`, body);
  spell.inForceAt = performance.now();
  ledger.count(`operator: ${rule.effect} rule`);
  return async () => {
    spell.liftAskedAt = performance.now();
    await admin(world, undo, rule.effect === "stop" ? body : undefined, /NOT_FOUND/);
    spell.liftedAt = performance.now();
  };
}
