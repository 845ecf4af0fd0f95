import { ENVIRONMENTS, type Grant, type Request, type ToolInfo } from "../src/index.ts";

const PROVIDERS = ["github", "cloudflare", "linear"];
const VERBS = ["get", "list", "create", "update", "delete"];
const NOUNS = ["issue", "pull_request", "deployment", "record"];

export const TOOLS: readonly ToolInfo[] = Object.freeze(
  PROVIDERS.flatMap((provider) =>
    VERBS.flatMap((verb) =>
      NOUNS.map((noun): ToolInfo => ({ name: `${provider}.${verb}_${noun}`, tier: 1, facts: ["self"] })),
    ),
  ),
);

export interface Workload {
  grants: Grant[];
  /** JSON text, so that every round is given strings that nothing has hashed or compared yet. */
  requests: string[];
}

/**
 * Half of the grants have a pattern, in the tool, the resource or both, and one in twenty denies.
 * Two requests in three are aimed at one of the agent's grants; the rest are for any tool on any resource.
 */
export function generate(agents: number, grantsEach: number, requestCount: number): Workload {
  let state = 1;
  const below = (limit: number): number => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
  const pick = <T>(items: readonly T[]): T => items[below(items.length)] as T;
  const anyCall = (agent: string): Request => ({
    agent,
    tool: pick(TOOLS).name,
    resource: `team-${below(Math.max(20, grantsEach / 2))}/service-${below(50)}`,
    environment: pick(ENVIRONMENTS),
  });

  const aims = Array.from({ length: agents * grantsEach }, (_, index) => anyCall(`build-agent-${index % agents}`));
  const grants = aims.map(({ agent, tool, resource, environment }, index): Grant => {
    const form = below(6);
    return {
      id: `grant-${index}`,
      agent,
      tool: form < 2 ? tool.replace(pick([/(?<=_).*/, /(?<=\.).*/]), "*") : tool,
      resource: form === 1 || form === 2 ? resource.replace(/(?<=\/).*/, "*") : resource,
      environment_scope: pick(["*", environment ?? "*"] as const),
      effect: below(20) === 0 ? "deny" : "allow",
    };
  });
  const requests = Array.from({ length: requestCount }, () => {
    const aim = pick(aims);
    return JSON.stringify(below(3) === 0 ? anyCall(aim.agent) : aim);
  });
  return { grants: JSON.parse(JSON.stringify(grants)), requests };
}
