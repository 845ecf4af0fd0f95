import type { RuleKind } from "../errors.ts";

export interface Finding {
  code: "expired" | "matches-nothing" | "shadowed" | "broad" | "narrow";
  /** A warning is most likely a mistake. A note may well be meant. */
  severity: "warning" | "note";
  kind: RuleKind;
  /** The rule's position in its list. */
  index: number;
  id?: string;
  message: string;
}

export type Remark = Pick<Finding, "code" | "severity" | "message">;

export function warning(code: Finding["code"], message: string): Remark {
  return { code, severity: "warning", message };
}

export function note(code: Finding["code"], message: string): Remark {
  return { code, severity: "note", message };
}

const MAX_NAMED_TOOLS = 3;

export function listTools(tools: readonly { name: string }[]): string {
  const named = tools.slice(0, MAX_NAMED_TOOLS).map(({ name }) => name);
  return named.join(", ") + (tools.length > named.length ? ` and ${tools.length - named.length} more` : "");
}
