import { createAgentClient, createOperatorClient, type OperatorClient } from "@plane/client";
import type { NewGrant } from "@plane/protocol";
import { gather } from "../../pages.ts";
import { OWNER, REPOS } from "./sandbox.ts";
import type { State } from "./state.ts";

export const AGENT_TOKEN_FILE = "agent-token";

const AGENT = "demo-agent";
const resource = `${OWNER}/${REPOS.granted}`;

const GRANTS: Record<string, NewGrant> = {
  read: { tool: "github.get_file", resource, environment_scope: "*" },
  propose: {
    tool: ["github.create_branch", "github.commit_files", "github.create_pull_request"],
    resource,
    environment_scope: "development",
    when: { branch: ["agent/*"] },
  },
  merge: { tool: "github.merge_pull_request", resource, environment_scope: "*" },
};

export interface Demo {
  agent: string;
  /** An emergency stop from an earlier run is in force. Lifting one is never done for the operator. */
  stopped: boolean;
}

/** The sandbox forgets and D1 does not. This restores what the tour needs, whatever earlier runs did to the agent. */
export async function prepareDemo(url: string, adminToken: string, state: State): Promise<Demo> {
  const plane = createOperatorClient({ url, token: adminToken });
  const agent = await activeAgent(plane, url, state);
  const params = { id: agent };

  const held = await gather((query) => plane.listGrants({ params, query }));
  for (const [name, grant] of Object.entries(GRANTS)) {
    const id = `${agent}-${name}`;
    if (!held.some((each) => each.id === id)) await plane.createGrant({ params, body: { id, ...grant } });
  }

  const stale = await plane.listApprovals({ query: { status: "pending", agent_id: agent } });
  for (const { id } of stale.items)
    await plane.reject({ params: { id }, body: { reason: "The sandbox has restarted since this was asked." } });

  return { agent, stopped: (await plane.listStops()).items.length > 0 };
}

/** A revoked agent stays revoked, so it gets a numbered successor. A token that still works is kept. */
async function activeAgent(plane: OperatorClient, url: string, state: State): Promise<string> {
  const agents = await gather((paging) => plane.listAgents({ query: { prefix: AGENT, ...paging } }));
  for (let number = 1; ; number++) {
    const id = number === 1 ? AGENT : `${AGENT}-${number}`;
    const agent = agents.find((each) => each.id === id);
    if (agent?.status === "revoked") continue;
    if (agent && (await signsIn(url, state.read(AGENT_TOKEN_FILE)))) return id;
    const { token } = await (agent ? plane.rotateAgent({ params: { id } }) : plane.createAgent({ body: { id } }));
    state.write(AGENT_TOKEN_FILE, token);
    return id;
  }
}

async function signsIn(url: string, token: string | undefined): Promise<boolean> {
  if (!token) return false;
  return createAgentClient({ url, token })
    .getPolicy()
    .then(
      () => true,
      () => false,
    );
}
