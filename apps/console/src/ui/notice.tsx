import { ConnectionError, PlaneError } from "@plane/client";
import { ERROR_STATUS } from "@plane/protocol";
import { CircleAlert, CircleCheck, Info, TriangleAlert } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import type { Tone } from "./badge.tsx";
import { sentence, Text } from "./text.tsx";

const ICONS = { neutral: Info, info: Info, good: CircleCheck, warn: TriangleAlert, bad: CircleAlert };

interface NoticeProps {
  tone: Tone;
  children: ComponentChildren;
  action?: ComponentChildren;
  role?: "alert" | "status";
}

export function Notice({ tone, children, action, role }: NoticeProps): VNode {
  const Icon = ICONS[tone];
  return (
    <div class={`notice ${tone}`} role={role}>
      <Icon />
      <div class="grow">{children}</div>
      {action}
    </div>
  );
}

function hintFor(error: unknown): string | undefined {
  if (error instanceof ConnectionError) return "check your connection, or reload the page if your sign-in has expired";
  return error instanceof PlaneError ? error.details.hint : undefined;
}

/** What went wrong and what to do next. Shows nothing where there is no error. */
export function Problem({ error, retry }: { error: unknown; retry?: () => void }): VNode | null {
  if (!error) return null;
  const hint = hintFor(error);
  const final = error instanceof PlaneError && [400, 403, 404].includes(ERROR_STATUS[error.code]);
  const action = retry && !final && (
    <button type="button" class="button small" onClick={retry}>
      Try again
    </button>
  );
  return (
    <Notice tone="bad" role="alert" action={action}>
      <strong>
        <Text>{sentence(error instanceof Error ? error.message : String(error))}</Text>
      </strong>
      {hint && (
        <p>
          <Text>{sentence(hint)}</Text>
        </p>
      )}
    </Notice>
  );
}
