import { matchesName, matchesResource, matchesTool } from "@plane/policy";
import { clip, type EnvironmentRule, type Grant, PlaneError, sha256 } from "@plane/protocol";
import { PermissionTier } from "@plane/registry";
import type { RuleChange, StoredRule } from "@plane/store";
import type { Plane } from "../plane.ts";

const MAX_LISTED = 200;
const MAX_DESCRIBED = 10;

/** Whether a selector could match some tool of the server, whatever its tools come to be called. */
function mayMatch(selector: string, server: string, set: string): boolean {
  if (selector.startsWith("set:")) return matchesTool(selector, { name: "", set });
  // A name has exactly one dot. A pattern without one must reach it with a star.
  const [provider = "", tool] = selector.split(".");
  if (tool !== undefined) return matchesName(provider, server);
  return selector.includes("*") && server.startsWith(selector.slice(0, selector.indexOf("*")));
}

/** The rules that would loosen or set something for a server's tools, though written before it was registered. */
async function coveringRules({ store, remote, now }: Plane, server: string): Promise<StoredRule[]> {
  const { resource, toolSet } = remote.ruleNames(server);
  const [near, leftOver] = await Promise.all([store.servers.rulesNear(resource), store.servers.toolRules(server)]);
  const covering = near.filter(({ body }) => {
    const rule: Partial<Grant & EnvironmentRule> = JSON.parse(body);
    if (rule.effect === "deny" || rule.environment === "production") return false;
    if (rule.expires_at && Date.parse(rule.expires_at) <= now()) return false;
    const selectors = [rule.tool ?? "*"].flat();
    return matchesResource(rule.resource ?? "*", resource) && selectors.some((each) => mayMatch(each, server, toolSet));
  });
  return [...leftOver, ...covering];
}

function describe({ kind, id, agent_id, body }: StoredRule): string {
  const { tool = "*", resource, environment, tier } = JSON.parse(body);
  if (kind === "tier") return `tier ${tier} for ${id}`;
  const reach = clip(resource ? `${tool} on ${resource}` : tool);
  return `${kind} ${id} (${agent_id ? `${agent_id}: ${reach}` : `${reach} is ${environment}`})`;
}

/** Refuses a name that existing rules cover, unless the operator has been shown them all. Gives how many there are. */
export async function refuseIfCovered(plane: Plane, server: string, shown: readonly string[] = []): Promise<number> {
  const rules = await coveringRules(plane, server);
  const ids = rules.map(({ id }) => id);
  // Stands for them all where they are too many to name, and changes if they do.
  const all = `all-${ids.length}-${(await sha256(JSON.stringify(ids))).slice(0, 16)}`;
  const acknowledged = new Set(shown);
  if (acknowledged.has(all) || ids.every((id) => acknowledged.has(id))) return rules.length;

  const many = rules.length > MAX_DESCRIBED;
  const described = rules.slice(0, MAX_DESCRIBED).map(describe);
  if (many) described.push(`and ${rules.length - MAX_DESCRIBED} more`);
  throw new PlaneError("CONFLICT", `existing rules would cover the tools of ${server}: ${described.join("; ")}`, {
    field: "covered_by",
    hint: `narrow those rules, or agree to them by repeating the request with covered_by: ${many ? all : ids.join(", ")}`,
    covered_by: many ? [...ids.slice(0, MAX_LISTED), all] : ids,
  });
}

/**
 * Removes trust that was put in definitions which are being replaced: the confirmations of the tools that are `replaced`,
 * and any tier below the default of those that are `fresh`. A stricter tier stays.
 */
export async function withdrawTrust(
  { store }: Plane,
  server: string,
  { replaced, fresh }: Record<"replaced" | "fresh", (tool: string) => boolean>,
): Promise<RuleChange[]> {
  return (await store.servers.toolRules(server)).flatMap(({ body, ...rule }) => {
    const { tool, tier } = JSON.parse(body);
    const goes = rule.kind === "tier" ? tier < PermissionTier.ALWAYS_CONFIRM && fresh(rule.id) : replaced(tool);
    return goes ? { ...rule, before: body, after: null } : [];
  });
}
