import type { OperatorClient } from "@plane/client";
import { compilePolicy } from "@plane/policy";
import { type Check, PlaneError, type Server } from "@plane/protocol";
import { count } from "../../output.ts";

/** Checks of what the database holds. One that cannot be read is a fault of its own, and hides no other. */
export async function checkStored(plane: OperatorClient): Promise<Check[]> {
  const checks = await Promise.all([
    rulesCheck(plane).catch(failed("rules")),
    plane.listServers().then(({ items }) => items.map(serverCheck), failed("servers")),
  ]);
  return checks.flat();
}

function failed(name: string): (error: Error) => Check {
  return (error) => {
    const hint = error instanceof PlaneError ? error.details.hint : undefined;
    return { name, status: "failed", detail: hint ? `${error.message}; ${hint}` : error.message };
  };
}

/** A direct edit can leave a rule unreadable, and the calls that depend on it are then refused. */
async function rulesCheck(plane: OperatorClient): Promise<Check> {
  // The plane reads its shared rules to list tools, and refuses if it cannot. Grants it reads only for their agent's calls.
  const [{ grants, policies, environments }] = await Promise.all([
    plane.getConfig(),
    plane.listCatalogue({ query: { limit: 1 } }),
  ]);
  compilePolicy({ grants, policies, environments });
  return {
    name: "rules",
    status: "ok",
    detail: `${count(grants.length, "grant")} and ${count(policies.length, "policy", "policies")} are readable`,
  };
}

/** From the cron's last reading, so that a check changes nothing. */
function serverCheck({ name, error, checked_at, accepted, waiting }: Server): Check {
  const tools = `${count(accepted, "tool")} accepted, ${waiting} waiting for review`;
  return {
    name: `mcp:${name}`,
    status: error ? "failed" : "ok",
    detail: `${error ?? tools}${checked_at ? ` (at ${checked_at})` : ""}`,
  };
}
