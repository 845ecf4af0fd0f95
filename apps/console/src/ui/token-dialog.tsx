import type { VNode } from "preact";
import { Copyable } from "./copyable.tsx";
import { Dialog, showDialog } from "./dialog.tsx";
import { Notice } from "./notice.tsx";

/** The only place where a token is shown. Nothing keeps it once this closes. */
export function tokenDialog({ id, token }: { id: string; token: string }): VNode {
  return (
    <Dialog title={`Token for ${id}`}>
      <Notice tone="warn">Copy it now. The plane keeps only its hash, so it cannot be shown again.</Notice>
      <Copyable>{token}</Copyable>
      <div class="actions end">
        <button type="button" class="button primary" onClick={() => showDialog()}>
          I have saved it
        </button>
      </div>
    </Dialog>
  );
}
