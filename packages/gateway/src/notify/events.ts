import { type AuditEntry, clip, HOUR_MS, isoTime, MINUTE_MS } from "@plane/protocol";
import { type ApprovalRequest, windowEnd } from "@plane/store";
import { approvalUrl, denialsUrl } from "../links.ts";
import type { Plane, Scope } from "../plane.ts";
import type { Notice } from "./notifier.ts";

/** So many denials of one agent make a run. */
export const DENIAL_RUN = 5;
const APPROVAL_NOTICES = 5;
const APPROVAL_WINDOW_MS = 10 * MINUTE_MS;

interface Requested {
  id: string;
  agent: string;
  tool: string;
  request: ApprovalRequest;
  expiresAt: number;
}

/** At most five for an agent in ten minutes, so that a loop cannot flood the channel. */
export function announceApproval(plane: Plane, scope: Scope, { id, agent, tool, request, expiresAt }: Requested): void {
  announce(plane, scope, "notices", agent, APPROVAL_WINDOW_MS, (count) => {
    if (count > APPROVAL_NOTICES) return undefined;
    const last =
      count === APPROVAL_NOTICES ? ". Its further requests in the next minutes will show only in the console" : "";
    return {
      type: "approval.requested",
      summary: `Agent ${agent} asks to call ${tool} in ${request.environment}${last}`,
      url: approvalUrl(scope, id),
      details: {
        approval_id: id,
        agent_id: agent,
        tool_id: tool,
        resource: inert(request.resource),
        environment: request.environment,
        source: request.source,
        expires_at: isoTime(expiresAt),
      },
    };
  });
}

/** At most one for an agent in an hour. */
export function announceDenial(plane: Plane, scope: Scope, { agent_id: agent }: AuditEntry): void {
  if (!agent) return;
  announce(plane, scope, "denials", agent, HOUR_MS, (count) =>
    count === DENIAL_RUN
      ? {
          type: "agent.denials",
          summary: `Agent ${agent} was denied ${count} times this hour: it lacks a grant, or has gone astray`,
          url: denialsUrl(scope, agent),
          details: { agent_id: agent, count },
        }
      : undefined,
  );
}

function announce(
  plane: Plane,
  scope: Scope,
  kind: "notices" | "denials",
  agent: string,
  windowMs: number,
  noticeFor: (count: number) => Notice | undefined,
): void {
  const { notifier, store, log, now } = plane;
  if (!notifier) return;
  const work = async (): Promise<void> => {
    const notice = noticeFor(
      await store.counters.bump(kind, { windowEnd: windowEnd(now(), windowMs), caller: agent, tool: "" }),
    );
    if (notice) await notifier.send(notice);
  };
  scope.defer(work().catch((error: unknown) => log("notification_not_sent", { error })));
}

/** Leaves nothing that a chat program could read as a mention, markup or an address with a scheme. */
function inert(name: string): string {
  return clip(name.replace(/[^\w./:-]|(?<=:)\/\//g, "?"), 200);
}
