import type { ErrorBody } from "@plane/protocol";
import type { VNode } from "preact";
import { Copyable } from "../ui/copyable.tsx";
import { Notice } from "../ui/notice.tsx";
import { sentence, Text } from "../ui/text.tsx";

/** What a tool lacks, and how to set it. */
export function Unavailable({ error: { message, hint }, subject }: { error: ErrorBody; subject: string }): VNode {
  const command = hint?.match(/wrangler secret put \w+$/)?.[0];
  return (
    <Notice tone="warn">
      <strong>
        <Text>{sentence(message)}</Text>
      </strong>{" "}
      {subject} cannot run. {hint && !command && <Text>{sentence(hint)}</Text>}
      {command && <Copyable>{command}</Copyable>}
    </Notice>
  );
}
