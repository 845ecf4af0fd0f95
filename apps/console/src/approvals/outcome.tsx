import type { ApprovalItem, ApprovalStatus } from "@plane/protocol";
import type { VNode } from "preact";
import { auditLink } from "../data/links.ts";
import type { Labels } from "../ui/badge.tsx";
import { Notice } from "../ui/notice.tsx";
import { Text } from "../ui/text.tsx";
import { Ago } from "../ui/time.tsx";

export const STATUSES: Labels<ApprovalStatus> = {
  pending: ["Waiting", "warn"],
  approved: ["Approved", "good"],
  spent: ["Approved and used", "good"],
  rejected: ["Rejected", "bad"],
  lapsed: ["Lapsed", "neutral"],
};

const AFTERWARDS: Partial<Record<ApprovalStatus, string>> = {
  approved: "The agent may now make this exact call, once.",
  spent: "The agent has made the call.",
  lapsed: "The request has since lapsed, and nothing ran.",
};

/** What became of a request that is no longer waiting, whoever decided it. */
export function Outcome({ request }: { request: ApprovalItem }): VNode {
  const { id, status, decided_by, decided_at, reason } = request;
  return (
    <Notice tone={STATUSES[status][1]} action={<a href={auditLink({ approval_id: id })}>Audit trail</a>}>
      {decided_by && decided_at ? (
        <>
          <strong>
            {status === "rejected" ? "Rejected" : status === "lapsed" ? "Decided" : "Approved"} by{" "}
            <Text>{decided_by}</Text>
          </strong>{" "}
          <Ago at={decided_at} />. {AFTERWARDS[status]}
        </>
      ) : (
        <>
          <strong>Lapsed</strong> without an answer. Nothing ran.
        </>
      )}
      {reason && (
        <p>
          Reason: <Text>{reason}</Text>
        </p>
      )}
    </Notice>
  );
}
