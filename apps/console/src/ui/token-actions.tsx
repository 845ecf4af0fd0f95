import type { VNode } from "preact";
import { DialogButton } from "./dialog.tsx";
import { FormDialog } from "./form.tsx";
import { RemoveButton } from "./remove-button.tsx";
import { tokenDialog } from "./token-dialog.tsx";

type ById<Result> = (request: { params: { id: string } }) => Promise<Result>;

interface TokenActionsProps {
  id: string;
  look: string;
  rotate: ById<{ id: string; token: string }>;
  revoke: ById<unknown>;
  afterRotating: string;
  afterRevoking: string;
}

/** Rotating and revoking, for an agent or an operator. */
export function TokenActions({ id, look, rotate, revoke, afterRotating, afterRevoking }: TokenActionsProps): VNode {
  const params = { id };
  const question = (
    <FormDialog
      title={`Rotate the token of ${id}?`}
      submit="Rotate"
      danger
      onSubmit={() => rotate({ params })}
      next={tokenDialog}
    >
      <p>The present token stops working at once. {afterRotating}</p>
    </FormDialog>
  );
  return (
    <>
      <DialogButton look={look} subject={`of ${id}`} dialog={question}>
        Rotate token
      </DialogButton>
      <RemoveButton verb="Revoke" look={look} subject={id} remove={() => revoke({ params })}>
        {afterRevoking} <strong>This cannot be undone, and the id cannot be used again.</strong>
      </RemoveButton>
    </>
  );
}
