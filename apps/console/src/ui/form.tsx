import { PlaneError } from "@plane/protocol";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { useAction } from "../data/use-action.ts";
import { Dialog, type DialogProps, showDialog } from "./dialog.tsx";
import { type FormValues, formValues } from "./form-values.ts";
import { Problem } from "./notice.tsx";

interface FormProps {
  submit: string;
  danger?: boolean;
  /** False for a form that only asks a question. */
  changes?: boolean;
  onSubmit(values: FormValues): Promise<unknown>;
  onCancel?(): void;
  children: ComponentChildren;
}

/** Keeps what was typed when the plane refuses it, shows why, and goes to the field at fault. */
export function Form({ submit, danger, changes, onSubmit, onCancel, children }: FormProps): VNode {
  const { busy, error, run } = useAction({ changes });
  const form = useRef<HTMLFormElement>(null);

  useEffect(() => {
    const name = error instanceof PlaneError && error.details.field?.match(/^\w+/)?.[0];
    const field = name ? form.current?.querySelector<HTMLElement>(`[name="${name}"]`) : undefined;
    field?.setAttribute("aria-invalid", "true");
    field?.focus();
    if (error) form.current?.lastElementChild?.scrollIntoView({ block: "nearest" });
    return () => field?.removeAttribute("aria-invalid");
  }, [error]);

  return (
    <form
      class="stack"
      ref={form}
      onSubmit={(event) => {
        event.preventDefault();
        const values = formValues(new FormData(event.currentTarget));
        run(() => onSubmit(values));
      }}
    >
      {children}
      <Problem error={error} />
      <div class="actions end">
        {onCancel && (
          <button type="button" class="button" onClick={onCancel}>
            Cancel
          </button>
        )}
        <button type="submit" class={danger ? "button danger" : "button primary"} aria-disabled={busy}>
          {submit}
        </button>
      </div>
    </form>
  );
}

interface FormDialogProps<Result> extends DialogProps, Pick<FormProps, "submit" | "danger"> {
  onSubmit(values: FormValues): Promise<Result>;
  /** The dialog that follows a success. Without one, it closes. */
  next?(result: Result): VNode | undefined;
}

export function FormDialog<Result>({ title, wide, onSubmit, next, ...form }: FormDialogProps<Result>): VNode {
  const open = useRef(true);
  useEffect(
    () => () => {
      open.current = false;
    },
    [],
  );

  async function send(values: FormValues): Promise<void> {
    const result = await onSubmit(values);
    // What follows may be a token, which is shown even to someone who did not wait for it.
    if (next || open.current) showDialog(next?.(result));
  }

  return (
    <Dialog title={title} wide={wide}>
      <Form {...form} onSubmit={send} onCancel={() => showDialog()} />
    </Dialog>
  );
}
