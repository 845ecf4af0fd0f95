import type { ApprovalItem } from "@plane/protocol";
import { Check, X } from "lucide-preact";
import type { VNode } from "preact";
import { plane } from "../data/plane.ts";
import { useAction } from "../data/use-action.ts";
import { DialogButton } from "../ui/dialog.tsx";
import { TextArea } from "../ui/fields.tsx";
import { FormDialog } from "../ui/form.tsx";
import { badField, type FormValues } from "../ui/form-values.ts";
import { Notice, Problem } from "../ui/notice.tsx";
import { sentence, Text } from "../ui/text.tsx";
import { Outcome } from "./outcome.tsx";

function RejectDialog({ id }: { id: string }): VNode {
  async function reject(values: FormValues): Promise<void> {
    const reason = values.text("reason");
    if (!reason) throw badField("reason", "give a reason");
    await plane.reject({ params: { id }, body: { reason } });
  }
  return (
    <FormDialog title="Reject this request" submit="Reject" danger onSubmit={reject}>
      <TextArea
        name="reason"
        label="Reason"
        required
        prose
        maxLength={1000}
        hint="The agent reads this, so say what it should change."
      />
    </FormDialog>
  );
}

/** Rejecting is always open to an approver. Approving waits until they have been shown everything. */
export function Decision({ request, readToEnd }: { request: ApprovalItem; readToEnd: boolean }): VNode {
  const { id, status, cannot_decide, notes } = request;
  const { busy, error, run } = useAction();
  const pending = status === "pending";
  const scope = notes.length > 0 ? "Mind the note at the top." : "Approving allows this exact call, once.";

  return (
    <div class="decision stack">
      <Problem error={error} />
      <div role="status">
        {!pending && <Outcome request={request} />}
        {pending && cannot_decide && (
          <Notice tone="info">
            <strong>You cannot decide this request.</strong> <Text>{sentence(cannot_decide)}</Text>
          </Notice>
        )}
      </div>
      {pending && !cannot_decide && (
        <div class="verdict">
          <p id="verdict-hint" class="muted grow">
            {readToEnd ? scope : "Read to the end of the preview to approve."}
          </p>
          <DialogButton look="large" icon={X} dialog={<RejectDialog id={id} />}>
            Reject
          </DialogButton>
          <button
            type="button"
            class="button large primary"
            disabled={!readToEnd}
            aria-disabled={busy || !readToEnd}
            aria-describedby="verdict-hint"
            onClick={() => run(() => plane.approve({ params: { id }, body: {} }))}
          >
            <Check />
            Approve
          </button>
        </div>
      )}
    </div>
  );
}
