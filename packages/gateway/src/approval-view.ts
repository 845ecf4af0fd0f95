import { type Approval, isoTime } from "@plane/protocol";
import type { StoredApproval } from "@plane/store";
import { approvalUrl } from "./links.ts";
import type { Scope } from "./plane.ts";

/** What an agent may know of its request. The summary and the preview can hold upstream content, so they are left out. */
export function approvalView(scope: Scope, approval: StoredApproval): Approval {
  const { id, status, caller, tool_id, fingerprint, decided_by, decided_at, reason, operation_id } = approval;
  const { user_id, resource, environment, targets, source, decision_reason, runnable } = approval.request;
  return {
    id,
    url: approvalUrl(scope, id),
    status,
    agent_id: caller,
    user_id,
    tool_id,
    resource,
    environment,
    targets,
    source,
    decision_reason,
    fingerprint,
    runnable: runnable && (status === "pending" || status === "approved"),
    created_at: isoTime(approval.created_at),
    expires_at: isoTime(approval.expires_at),
    decided_by,
    decided_at: decided_at === null ? null : isoTime(decided_at),
    reason,
    operation_id,
  };
}
