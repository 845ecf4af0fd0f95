import type { RuleKind } from "../errors.ts";

export interface Finding {
  code: "expired" | "matches-nothing" | "shadowed" | "broad";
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
