import { matchesName } from "@plane/policy";
import {
  type AgentRoutes,
  isoTime,
  MAX_WAIT_SECONDS,
  PlaneError,
  type RouteData,
  type RouteInput,
  type Skill,
} from "@plane/protocol";
import { BUILTIN_SKILLS, type Tool } from "@plane/registry";
import { approvalView } from "./approval-view.ts";
import { judgeAgain } from "./call/replay.ts";
import { identifyAgent } from "./identify.ts";
import { isCallable } from "./listing.ts";
import { pageOf } from "./paging.ts";
import type { Plane, Scope } from "./plane.ts";
import { sleep } from "./sleep.ts";

type Read = Exclude<keyof AgentRoutes, "callTool" | "runApproval">;

/** All that an identified agent can read. Each method answers for that agent alone, and throws a `PlaneError` to refuse. */
export type AgentApi = { id: string } & {
  [Name in Read]: (input: RouteInput<AgentRoutes[Name]>) => Promise<RouteData<AgentRoutes[Name]>>;
};

const FIRST_POLL_MS = 100;
/** Keeps a full wait within the 50 queries that a request may make on the free plan. */
const SLOWEST_POLL_MS = 750;

export async function openAgentApi(plane: Plane, scope: Scope, token: string | undefined): Promise<AgentApi> {
  const { store, now } = plane;
  const admitted = await identifyAgent(plane, scope, token);
  const agent = admitted.admission.caller;
  const rules = admitted.rules();
  const { catalogue } = rules;
  const callable = (tool: Tool | undefined): tool is Tool =>
    tool !== undefined && isCallable(rules, agent, tool, now());
  const toolsOf = (skill: Skill): (Tool | undefined)[] => skill.tool_names.map((name) => catalogue.registry.get(name));
  const skills = (): Skill[] => BUILTIN_SKILLS.filter((skill) => toolsOf(skill).every(callable));

  return {
    id: agent,

    async listTools({ query: { query, ...paging } }) {
      const tools = query?.trim()
        ? catalogue.search(query, callable)
        : catalogue.registry.tools.filter((tool) => !tool.entry.deferred && callable(tool));
      return pageOf(tools, paging, catalogue.listing);
    },

    listSkills: async () => ({ items: skills(), cursor: null }),

    async getSkill({ params }) {
      const skill = skills().find(({ name }) => name === params.name);
      if (!skill) throw new PlaneError("NOT_FOUND", "there is no such skill whose tools this agent may call");
      return { ...skill, tools: toolsOf(skill).filter(callable).map(catalogue.listing) };
    },

    getPolicy: async () => ({
      grants: rules.grants,
      policies: rules.shared.policies.filter((policy) => matchesName(policy.agent, agent)),
      environments: rules.shared.environments,
      tools: catalogue.infos,
      confirmations: rules.confirmations,
    }),

    async getApproval({ params, query }) {
      let leftMs = Math.min(query.wait, MAX_WAIT_SECONDS) * 1000;
      for (let pollMs = FIRST_POLL_MS; ; pollMs = Math.min(pollMs * 1.5, SLOWEST_POLL_MS)) {
        const approval = await store.approvals.get(params.id, now());
        if (approval?.caller !== agent) throw new PlaneError("NOT_FOUND", "this agent has no such approval");
        if (approval.status !== "pending" || leftMs <= 0) return approvalView(scope, approval);
        await sleep(Math.min(pollMs, leftMs));
        leftMs -= pollMs;
      }
    },

    async getOperation({ params }) {
      const operation = await store.operations.get(agent, params.id);
      if (!operation) throw new PlaneError("NOT_FOUND", "this agent has no such operation");
      const { id, tool_id, status, approval_id, started_at, finished_at, result } = operation;
      return {
        id,
        tool_id,
        status,
        approval_id,
        started_at: isoTime(started_at),
        finished_at: finished_at === null ? null : isoTime(finished_at),
        result: judgeAgain(rules, agent, operation, now()).allowed ? result : null,
      };
    },
  };
}
