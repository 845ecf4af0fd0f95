import { matchesResource } from "@plane/policy";
import {
  type Actor,
  type Agent,
  type ApprovalItem,
  type Confirmation,
  canonicalJson,
  type Grant,
  hasAccess,
  isoTime,
  PlaneError,
  type PreviewPage,
  sha256,
  type Verdict,
} from "@plane/protocol";
import type { RuleChange, StoredApproval } from "@plane/store";
import { approvalView } from "../approval-view.ts";
import { APPROVAL_LIFETIME_MS } from "../call/hold.ts";
import { numericCursor } from "../paging.ts";
import { type Action, type Actions, changedMeanwhile, found } from "./action.ts";

/** Why this operator may not decide this request, if there is a reason. */
function obstacle(actor: Actor, { request }: StoredApproval, agent: Agent | undefined): string | null {
  if (!hasAccess(actor, "approver")) return "an auditor cannot decide requests";
  const owner = agent?.owner?.toLowerCase();
  if (owner && (owner === actor.id.toLowerCase() || owner === actor.email?.toLowerCase()))
    return "nobody decides for an agent that they own";
  const outside = request.targets.find((target) => !covers(actor, target.resource));
  return outside ? `${outside.resource} is outside the resources that you approve for` : null;
}

/** Also sound for a pattern in place of a resource: its `*` is matched only by one of the operator's. */
function covers({ resources }: Actor, resource: string): boolean {
  return resources === null || matchesResource(resources, resource);
}

/** A preview holds content, which an approver who is limited to other resources has no call to see. */
function mayRead(actor: Actor, { request }: StoredApproval): boolean {
  return request.targets.every((target) => covers(actor, target.resource));
}

const WITHHELD: PreviewPage = {
  sections: [{ kind: "text", title: "Withheld", text: "This request is outside the resources that you approve for." }],
  page: 1,
  pages: 1,
  cursor: null,
};

function toItem({ scope, actor }: Action, approval: StoredApproval, agent: Agent | undefined): ApprovalItem {
  const { notes } = approval.request;
  const summary = mayRead(actor, approval) ? approval.request.summary : `Call ${approval.tool_id}`;
  return { ...approvalView(scope, approval), summary, notes, cannot_decide: obstacle(actor, approval, agent) };
}

async function load({ plane }: Action, id: string): Promise<[StoredApproval, Agent | undefined]> {
  const approval = found(await plane.store.approvals.get(id, plane.now()), "approval");
  return [approval, await plane.store.agents.get(approval.caller)];
}

/**
 * The standing answers that approving gives. There is none for a grant that has changed since the request, or that
 * reaches further than the approver does: the approval is then for this one call.
 */
async function confirmationsFor(
  { plane, actor }: Action,
  { caller: agent, tool_id: tool, request }: StoredApproval,
): Promise<RuleChange[]> {
  const changes: RuleChange[] = [];
  for (const [grantId, digest] of Object.entries(request.confirms)) {
    const id = `confirmation_${(await sha256(canonicalJson([agent, tool, grantId]))).slice(0, 16)}`;
    const [stored, known] = await Promise.all([
      plane.store.rules.get("grant", grantId),
      plane.store.rules.get("confirmation", id),
    ]);
    if (!stored || known) continue;
    const grant: Grant = JSON.parse(stored.body);
    if (
      (await sha256(canonicalJson(grant))) !== digest ||
      ![grant.resource].flat().every((resource) => covers(actor, resource))
    )
      continue;

    const confirmation: Confirmation = {
      id,
      agent,
      tool,
      grant: grantId,
      confirmed_by: actor.id,
      confirmed_at: isoTime(plane.now()),
    };
    changes.push(
      { kind: "grant", id: grantId, agent_id: agent, before: stored.body, after: stored.body },
      { kind: "confirmation", id, agent_id: agent, before: null, after: JSON.stringify(confirmation) },
    );
  }
  return changes;
}

function alreadyClosed({ status, decided_by }: StoredApproval): PlaneError {
  const outcome =
    status === "lapsed"
      ? "has lapsed"
      : `was already ${status === "rejected" ? "rejected" : "approved"} by ${decided_by}`;
  return new PlaneError("CONFLICT", `the request ${outcome}`);
}

async function decide(
  action: Action,
  id: string,
  status: "approved" | "rejected",
  verdict: Verdict,
): Promise<ApprovalItem> {
  const { plane, actor, entry } = action;
  const [approval, agent] = await load(action, id);
  const refusal = obstacle(actor, approval, agent);
  if (refusal) throw new PlaneError("PERMISSION_DENIED", refusal, { hint: "ask another approver" });
  if (approval.status !== "pending") throw alreadyClosed(approval);

  const { caller, tool_id, fingerprint, request } = approval;
  const now = plane.now();
  const reason = verdict.reason ? plane.redactor.redact(verdict.reason) : null;
  const confirmations = status === "approved" ? await confirmationsFor(action, approval) : [];
  const confirmed = confirmations.filter((change) => change.kind === "grant").map((change) => change.id);
  const row = entry(`${status} the call of ${tool_id} by ${caller}`, {
    resource: request.resource,
    environment: request.environment,
    targets: request.targets,
    approval_id: id,
    approver: actor.id,
    fingerprint,
    arguments: { agent: caller, tool: tool_id, reason, ...(confirmed.length > 0 && { confirmed }) },
  });
  const expiresAt = now + APPROVAL_LIFETIME_MS;
  if (
    await plane.store.approvals.decide({ id, status, by: actor.id, now, expiresAt, reason, confirmations, entry: row })
  ) {
    return toItem(
      action,
      { ...approval, status, decided_by: actor.id, decided_at: now, expires_at: expiresAt, reason },
      agent,
    );
  }
  const [latest] = await load(action, id);
  throw latest.status === "pending" ? changedMeanwhile() : alreadyClosed(latest);
}

export const approvalActions: Actions<"listApprovals" | "reviewApproval" | "approve" | "reject"> = {
  approve: (action, { params, body }) => decide(action, params.id, "approved", body),
  reject: (action, { params, body }) => decide(action, params.id, "rejected", body),

  async listApprovals(action, { query }) {
    const { store, now } = action.plane;
    const { items, cursor } = await store.approvals.list(query, now());
    const agents = await store.agents.among(items.map((approval) => approval.caller));
    return { items: items.map((approval) => toItem(action, approval, agents.get(approval.caller))), cursor };
  },

  async reviewApproval(action, { params, query }) {
    const page = numericCursor(query.cursor ?? "1");
    const [[approval, agent], sections] = await Promise.all([
      load(action, params.id),
      action.plane.store.approvals.previewPage(params.id, page),
    ]);
    const { pages } = approval;
    const preview =
      pages === 0
        ? null
        : { sections: found(sections, "page"), page, pages, cursor: page < pages ? String(page + 1) : null };
    return { ...toItem(action, approval, agent), preview: mayRead(action.actor, approval) ? preview : WITHHELD };
  },
};
