import { type LucideIcon, X } from "lucide-preact";
import { type ComponentChildren, Fragment, type VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";

let setContent: ((content: VNode | undefined) => void) | undefined;

/** Shows a `Dialog` in place of the open one, if any. With nothing to show, closes it. */
export function showDialog(content?: VNode): void {
  setContent?.(content);
}

/** The one modal. It stands outside the pages, so a list that refreshes cannot take an open dialog with it. */
export function DialogHost(): VNode {
  const [{ content, turn }, setState] = useState<{ content?: VNode; turn: number }>({ turn: 0 });
  const element = useRef<HTMLDialogElement>(null);
  setContent = (next) => setState((before) => ({ content: next, turn: before.turn + 1 }));

  useLayoutEffect(() => showDialog(), [useLocation().url]);
  useLayoutEffect(() => {
    const dialog = element.current;
    if (!content) return dialog?.close();
    if (!dialog?.open) dialog?.showModal();
    // Never a button that acts: a key still held from the last step must not confirm this one.
    const first = dialog?.querySelector<HTMLElement>(".dialog-body :is(input, select, textarea):not(details *)");
    (first ?? dialog?.querySelector("h2"))?.focus();
  }, [content]);

  return (
    <dialog ref={element} aria-labelledby="dialog-title" onClose={() => element.current?.open || showDialog()}>
      <Fragment key={turn}>{content}</Fragment>
    </dialog>
  );
}

export interface DialogProps {
  title: string;
  wide?: boolean;
  children: ComponentChildren;
}

export function Dialog({ title, wide, children }: DialogProps): VNode {
  return (
    <div class={wide ? "dialog wide" : "dialog"}>
      <div class="dialog-head">
        <h2 id="dialog-title" class="grow" tabIndex={-1}>
          {title}
        </h2>
        <button type="button" class="button quiet icon" aria-label="Close" onClick={() => showDialog()}>
          <X />
        </button>
      </div>
      <div class="dialog-body stack">{children}</div>
    </div>
  );
}

interface DialogButtonProps {
  dialog: VNode;
  /** Classes such as `primary` and `small`. */
  look?: string;
  icon?: LucideIcon;
  /** Which thing it acts on, for those who cannot see the row that it stands in. */
  subject?: string;
  children: string;
}

export function DialogButton({ dialog, look = "", icon: Icon, subject, children }: DialogButtonProps): VNode {
  return (
    <button
      type="button"
      class={`button ${look}`}
      aria-haspopup="dialog"
      aria-label={subject && `${children} ${subject}`}
      onClick={() => showDialog(dialog)}
    >
      {Icon && <Icon />}
      {children}
    </button>
  );
}

/** The first cell of a row that opens as a dialog. The whole row answers a click. */
export function RowButton({ dialog, children }: { dialog: VNode; children: ComponentChildren }): VNode {
  return (
    <button type="button" class="row-link" aria-haspopup="dialog" onClick={() => showDialog(dialog)}>
      {children}
    </button>
  );
}
