import type { ComponentChildren, VNode } from "preact";
import { Text } from "./text.tsx";

/** The first cell of a row: a name, and under it the start of a description. */
export function NameCell({ about, children }: { about?: string | undefined; children: ComponentChildren }): VNode {
  return (
    <div class="lines">
      {children}
      {about && (
        <small class="muted clamp">
          <Text>{about}</Text>
        </small>
      )}
    </div>
  );
}
