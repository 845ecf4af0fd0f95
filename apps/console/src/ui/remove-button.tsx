import type { ComponentChildren, VNode } from "preact";
import { DialogButton } from "./dialog.tsx";
import { FormDialog } from "./form.tsx";

interface RemoveButtonProps {
  verb?: string;
  /** Such as `grant docs-write`. */
  subject: string;
  look?: string;
  remove(): Promise<unknown>;
  /** What will follow from it. */
  children: ComponentChildren;
}

/** A destructive action, which always asks first. */
export function RemoveButton({ verb = "Remove", subject, look = "small", remove, children }: RemoveButtonProps): VNode {
  const question = (
    <FormDialog title={`${verb} ${subject}?`} submit={verb} danger onSubmit={remove}>
      <p>{children}</p>
    </FormDialog>
  );
  return (
    <DialogButton look={`risky ${look}`} subject={subject} dialog={question}>
      {verb}
    </DialogButton>
  );
}
