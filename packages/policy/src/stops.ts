import { matchesName, matchesResource, matchesTool, type NamedTool } from "./patterns.ts";

/** An emergency stop. Each field narrows it; with none, it stops everything. */
export interface Stop {
  agent?: string | undefined;
  tool?: string | undefined;
  resource?: string | undefined;
  writes_only?: boolean | undefined;
}

/** The first stop that covers a call. One with a `resource` covers it if any of the call's resources matches. */
export function findStop<T extends Stop>(
  stops: readonly T[],
  call: { agent: string; tool: NamedTool; writes: boolean; resources: readonly string[] },
): T | undefined {
  return stops.find(
    ({ agent, tool, resource, writes_only }) =>
      (call.writes || !writes_only) &&
      (agent == null || matchesName(agent, call.agent)) &&
      (tool == null || matchesTool(tool, call.tool)) &&
      (resource == null || call.resources.some((each) => matchesResource(resource, each))),
  );
}
