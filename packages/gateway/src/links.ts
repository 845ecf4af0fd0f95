import type { Scope } from "./plane.ts";

export function approvalUrl({ baseUrl }: Scope, id: string): string {
  return `${baseUrl}/console/approvals/${id}`;
}

export function denialsUrl({ baseUrl }: Scope, agent: string): string {
  return `${baseUrl}/console/audit?${new URLSearchParams({ agent_id: agent, status: "denied" })}`;
}
