import type { OperatorClient } from "@plane/client";
import type { Confirmation } from "@plane/policy";
import type { Config, Grant } from "@plane/protocol";
import { gather } from "../pages.ts";
import type { Destination } from "./load.ts";

export interface Live extends Destination {
  rules: Config;
  agents: ReadonlySet<string>;
}

const AT_ONCE = 8;

export async function readLive(plane: OperatorClient): Promise<Live> {
  const [rules, catalogue, agents] = await Promise.all([
    plane.getConfig(),
    gather((query) => plane.listCatalogue({ query })),
    gather((query) => plane.listAgents({ query })),
  ]);
  return { rules, catalogue, agents: new Set(agents.filter(({ status }) => status === "active").map(({ id }) => id)) };
}

/** The first uses that people have confirmed under these grants. Only a wildcard or a set ever needs one. */
export async function readConfirmations(plane: OperatorClient, grants: readonly Grant[]): Promise<Confirmation[]> {
  const open = grants.filter(({ tool }) => [tool].flat().some((selector) => /\*|^set:/.test(selector)));
  const waiting = [...new Set(open.map(({ agent }) => agent))];
  const found: Confirmation[] = [];
  while (waiting.length > 0) {
    const lists = waiting
      .splice(0, AT_ONCE)
      .map((id) => gather((query) => plane.listConfirmations({ params: { id }, query })));
    for (const { agent, tool, grant } of (await Promise.all(lists)).flat()) found.push({ agent, tool, grant });
  }
  return found;
}
