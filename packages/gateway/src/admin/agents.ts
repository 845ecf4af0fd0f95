import { type Agent, invalidField, isoTime, newToken, PlaneError, sha256 } from "@plane/protocol";
import { type Action, type Actions, found } from "./action.ts";

export async function requireAgent({ plane }: Action, id: string): Promise<Agent> {
  return found(await plane.store.agents.get(id), "agent");
}

export function revoked(what: "agent" | "operator", id: string): PlaneError {
  return new PlaneError("CONFLICT", `the ${what} ${id} is revoked`, {
    hint: `revoking is final: create a new ${what} with another id`,
  });
}

export const agentActions: Actions<"listAgents" | "getAgent" | "createAgent" | "rotateAgent" | "revokeAgent"> = {
  listAgents: ({ plane }, { query }) => plane.store.agents.list(query),
  getAgent: (action, { params }) => requireAgent(action, params.id),

  async createAgent({ plane, entry }, { body }) {
    const { id, owner = null } = body;
    const expiresAt = body.expires_at === undefined ? undefined : Date.parse(body.expires_at);
    if (expiresAt !== undefined && expiresAt <= plane.now())
      throw invalidField("INVALID_REQUEST", ["expires_at"], "is in the past");

    const agent: Agent = {
      id,
      owner,
      status: "active",
      created_at: isoTime(plane.now()),
      rotated_at: null,
      expires_at: expiresAt ? isoTime(expiresAt) : null,
    };
    const token = newToken("agent");
    const row = entry(`created the agent ${id}`, { resource: `agent:${id}`, arguments: body });
    if (await plane.store.agents.create(agent, await sha256(token), row)) return { ...agent, token };
    throw new PlaneError("CONFLICT", `the id ${id} is taken`, {
      hint: `for a new token, rotate it: POST /admin/agents/${id}/rotate`,
    });
  },

  async rotateAgent(action, { params }) {
    const { plane, entry } = action;
    const agent = await requireAgent(action, params.id);
    const token = newToken("agent");
    const now = plane.now();
    const row = entry(`replaced the token of the agent ${agent.id}`, { resource: `agent:${agent.id}` });
    if (!(await plane.store.agents.rotate(agent.id, await sha256(token), now, row))) throw revoked("agent", agent.id);
    return { ...agent, rotated_at: isoTime(now), token };
  },

  async revokeAgent(action, { params }) {
    const agent = await requireAgent(action, params.id);
    await action.plane.store.agents.revoke(
      agent.id,
      action.entry(`revoked the agent ${agent.id}`, { resource: `agent:${agent.id}` }),
    );
    return { ...agent, status: "revoked" };
  },
};
