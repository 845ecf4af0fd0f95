import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import type { Loaded } from "../data/use-load.ts";
import { Problem } from "./notice.tsx";

export function Loading(): VNode {
  return (
    <div class="loading" role="status" aria-label="Loading">
      <span />
      <span />
      <span />
    </div>
  );
}

interface EmptyProps {
  icon: LucideIcon;
  title: string;
  children?: ComponentChildren;
}

export function Empty({ icon: Icon, title, children }: EmptyProps): VNode {
  return (
    <div class="empty">
      <Icon />
      <strong>{title}</strong>
      {children && <p>{children}</p>}
    </div>
  );
}

interface AwaitProps<Data> {
  loaded: Loaded<Data>;
  children: (data: Data) => ComponentChildren;
}

/** Data that could not be refreshed stays on screen, under the error that says so. */
export function Await<Data>({ loaded: { data, error, reload }, children }: AwaitProps<Data>): VNode {
  return (
    <>
      <Problem error={error} retry={reload} />
      {data === undefined ? !error && <Loading /> : children(data)}
    </>
  );
}
