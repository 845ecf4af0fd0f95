import { joinSections, type PreviewPage } from "@plane/protocol";
import { ChevronsDown } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { plane } from "../data/plane.ts";
import { useAction } from "../data/use-action.ts";
import { Sections } from "../preview/sections.tsx";
import { useReached } from "../preview/use-reached.ts";
import { Notice, Problem } from "../ui/notice.tsx";

/** Having been scrolled past counts as reached. Lying behind the bar with the buttons does not. */
const READ_AREA = "1000000px 0px -72px 0px";

function End({ onReached }: { onReached(): void }): VNode {
  const [element, reached] = useReached(READ_AREA);
  useEffect(() => {
    if (reached) onReached();
  }, [reached]);
  return (
    <div ref={element} class="preview-end">
      End of the preview
    </div>
  );
}

/** Calls `onEnd` once every part has been fetched and the last line has been on screen. */
export function PagedPreview({ id, first, onEnd }: { id: string; first: PreviewPage; onEnd(): void }): VNode {
  const [shown, setShown] = useState(first);
  const sections = useMemo(() => joinSections(shown.sections), [shown]);
  const { busy, error, run } = useAction({ changes: false });
  const { page, pages, cursor } = shown;

  async function showNext(cursor: string): Promise<void> {
    const { preview } = await plane.reviewApproval({ params: { id }, query: { cursor } });
    if (!preview) throw new Error("the rest of the preview is no longer kept");
    setShown({ ...preview, sections: [...sections, ...preview.sections] });
  }

  return (
    <section class="stack" aria-labelledby="effect">
      <h2 id="effect">
        What it will do{" "}
        {pages > 1 && <span class="muted">({cursor ? `${page} of ${pages}` : `all ${pages}`} parts shown)</span>}
      </h2>
      <Sections sections={sections} />
      <Problem error={error} />
      {cursor ? (
        <Notice
          tone="warn"
          action={
            <button type="button" class="button" aria-disabled={busy} onClick={() => run(() => showNext(cursor))}>
              <ChevronsDown />
              Show part {page + 1} of {pages}
            </button>
          }
        >
          <strong>This is not all of it.</strong>
        </Notice>
      ) : (
        <End onReached={onEnd} />
      )}
    </section>
  );
}
