import type { ApprovalItem, ApprovalStatus } from "@plane/protocol";
import { operatorClient } from "../connection.ts";
import { type JsonOption, note, oneLine, print, printFields, printTable, show } from "../output.ts";
import { gather } from "../pages.ts";
import { joinSections, printNotes, printSections, printTargets } from "./preview.ts";

type Verdict = JsonOption & { reason?: string };

export async function listApprovals(
  options: JsonOption & { status: ApprovalStatus | "all"; agent?: string; limit: number },
): Promise<void> {
  const plane = operatorClient();
  const filters = { status: options.status === "all" ? undefined : options.status, agent_id: options.agent };
  const found = await gather((paging) => plane.listApprovals({ query: { ...filters, ...paging } }), options.limit + 1);
  show(options, found.slice(0, options.limit), (approvals) =>
    printTable<ApprovalItem>(
      approvals,
      {
        APPROVAL: (each) => each.id,
        STATUS: (each) => each.status,
        AGENT: (each) => each.agent_id,
        TOOL: (each) => each.tool_id,
        ENVIRONMENT: (each) => each.environment,
        EXPIRES: (each) => each.expires_at,
        SUMMARY: (each) => each.summary,
      },
      `No ${filters.status ?? "recorded"} requests.`,
    ),
  );
  if (found.length > options.limit) note("There are more: raise --limit.");
}

export async function showApproval(id: string, options: JsonOption): Promise<void> {
  const plane = operatorClient();
  const { preview, ...approval } = await plane.reviewApproval({ params: { id } });
  const parts = [...(preview?.sections ?? [])];
  for (let cursor = preview?.cursor; cursor; ) {
    const { preview: page } = await plane.reviewApproval({ params: { id }, query: { cursor } });
    parts.push(...(page?.sections ?? []));
    cursor = page?.cursor;
  }
  const sections = joinSections(parts);

  show(options, { ...approval, preview: preview && { sections } }, () => {
    print(oneLine(approval.summary), "bold");
    printFields({
      approval: approval.id,
      status: approval.status,
      agent: approval.agent_id,
      "for (unverified)": approval.user_id,
      tool: approval.tool_id,
      "held because": approval.decision_reason,
      expires: approval.expires_at,
      "decided by": approval.decided_by,
      reason: approval.reason,
      "you cannot decide": approval.status === "pending" ? approval.cannot_decide : null,
      url: approval.url,
    });
    printTargets(approval.targets);
    printNotes(approval.notes);
    if (preview) printSections(sections);
    else note("Its preview is no longer kept.");
  });
}

export async function approve(id: string, options: Verdict): Promise<void> {
  const approval = await operatorClient().approve({ params: { id }, body: { reason: options.reason } });
  show(options, approval, () => print(`Approved: ${oneLine(approval.summary)}`));
}

export async function reject(id: string, options: Verdict): Promise<void> {
  const approval = await operatorClient().reject({ params: { id }, body: { reason: options.reason } });
  show(options, approval, () => print(`Rejected: ${oneLine(approval.summary)}`));
}
