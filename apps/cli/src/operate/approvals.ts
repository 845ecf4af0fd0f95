import type { OperatorClient } from "@plane/client";
import { type ApprovalItem, type ApprovalStatus, joinSections, type PreviewSection } from "@plane/protocol";
import { operatorClient } from "../connection.ts";
import { requireConsent } from "../input.ts";
import { type JsonOption, note, oneLine, print, printFields, printTable, show } from "../output.ts";
import { gather } from "../pages.ts";
import { printNotes, printSections, printTargets } from "./preview.ts";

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

/** A request with every page of its preview. */
type Whole = ApprovalItem & { preview: { sections: PreviewSection[] } | null };

async function readWhole(plane: OperatorClient, id: string): Promise<Whole> {
  const { preview, ...approval } = await plane.reviewApproval({ params: { id } });
  const parts = [...(preview?.sections ?? [])];
  for (let cursor = preview?.cursor; cursor; ) {
    const { preview: page } = await plane.reviewApproval({ params: { id }, query: { cursor } });
    if (!page) return { ...approval, preview: null };
    parts.push(...page.sections);
    cursor = page.cursor;
  }
  return { ...approval, preview: preview && { sections: joinSections(parts) } };
}

function printWhole(approval: Whole): void {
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
  if (approval.preview) printSections(approval.preview.sections);
  else note("Its preview is no longer kept.");
  // Last, so that a long preview cannot push them off the screen.
  print();
  printTargets(approval.targets);
  printNotes(approval.notes);
}

export async function showApproval(id: string, options: JsonOption): Promise<void> {
  show(options, await readWhole(operatorClient(), id), printWhole);
}

/** A person at a terminal is shown the request first: the id may have come from the agent, with any story around it. */
export async function approve(id: string, options: Verdict & { yes?: boolean }): Promise<void> {
  const plane = operatorClient();
  if (process.stdin.isTTY && !options.yes) {
    const request = await readWhole(plane, id);
    if (request.status === "pending" && !request.cannot_decide) {
      if (!options.json) printWhole(request);
      await requireConsent("Approve this call?", "add --yes", options);
    }
  }
  const approval = await plane.approve({ params: { id }, body: { reason: options.reason } });
  show(options, approval, () => print(`Approved: ${oneLine(approval.summary)}`));
}

export async function reject(id: string, options: Verdict): Promise<void> {
  const approval = await operatorClient().reject({ params: { id }, body: { reason: options.reason } });
  show(options, approval, () => print(`Rejected: ${oneLine(approval.summary)}`));
}
