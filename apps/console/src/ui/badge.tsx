import type { Effect, Environment } from "@plane/protocol";
import type { ComponentChildren, VNode } from "preact";

export type Tone = "neutral" | "good" | "warn" | "bad" | "info";

/** What each value of a closed set is called, and its colour. The colour never carries the meaning alone. */
export type Labels<Value extends string | number> = Record<Value, readonly [label: string, tone: Tone]>;

export function Badge({ tone = "neutral", children }: { tone?: Tone; children: ComponentChildren }): VNode {
  return <span class={`badge ${tone}`}>{children}</span>;
}

export function Label<Value extends string | number>({ of, value }: { of: Labels<Value>; value: Value }): VNode {
  const [label, tone] = of[value] ?? [String(value), "neutral"];
  return <Badge tone={tone}>{label}</Badge>;
}

/** The labels as the options of a `Select`. */
export function optionsOf(labels: Labels<string>): Record<string, string> {
  return Object.fromEntries(Object.entries(labels).map(([value, [label]]) => [value, label]));
}

export const EFFECTS: Labels<Effect> = {
  allow: ["Allow", "good"],
  require_approval: ["Needs approval", "warn"],
  deny: ["Deny", "bad"],
};

export function EnvironmentBadge({ value }: { value: Environment }): VNode {
  return <span class={`badge environment ${value}`}>{value}</span>;
}
