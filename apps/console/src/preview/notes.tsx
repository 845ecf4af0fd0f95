import type { VNode } from "preact";
import { Notice } from "../ui/notice.tsx";
import { Text } from "../ui/text.tsx";

/** What the plane wants a person to know before they say yes. */
export function Notes({ notes }: { notes: readonly string[] }): VNode {
  return (
    <>
      {notes.map((note) => (
        <Notice key={note} tone="warn">
          <Text>{note}</Text>
        </Notice>
      ))}
    </>
  );
}
